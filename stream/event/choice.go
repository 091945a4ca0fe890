package event

import (
	"fmt"
	"regexp"
)

// ChoiceID is the id of one of a response's choices, counted from 0.
func ChoiceID(response string, choice int) string {
	if choice == 0 || response == "" {
		return response
	}
	return fmt.Sprintf("%s#%d", response, choice)
}

var choiceSuffix = regexp.MustCompile(`#[1-9]\d{0,2}$`)

// ResponseID undoes ChoiceID.
func ResponseID(choice string) string { return choiceSuffix.ReplaceAllString(choice, "") }
