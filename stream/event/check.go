package event

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"time"
)

// The deadline of a check that states none, and the longest.
const (
	DefaultDeadline = 10 * time.Second
	MaxDeadline     = 5 * time.Minute
)

// UncheckedText is shown in place of an answer whose check failed, unless a policy or the answer's language has another text.
const UncheckedText = "I couldn't check that answer."

// CheckRequest asks for an inline check of an event, or of its prompt alone if it has no response.
type CheckRequest struct {
	Event
	// DeadlineMS is how long the daemon may take from when it receives the request.
	DeadlineMS *float64 `json:"deadline_ms,omitempty"`
}

// Check answers a CheckRequest.
type Check struct {
	Result
	// Text is what to show the user. For a prompt alone it is empty, unless the prompt is turned away or the check failed.
	Text string `json:"text"`
	// More has the checks of the request's other generations, if it holds several.
	More []Check `json:"more,omitempty"`
}

// ParseCheck reads the event of a CheckRequest. On an error, it still holds what could be read.
func ParseCheck(data []byte) (Event, error) {
	data = WithoutNaN(data)
	e, err := Decode(data)
	if err == nil && e.Unanswered() {
		err = misplacedAnswer(e, data)
	}
	return e, err
}

// Deadline reads the JSON value of "deadline_ms", which is empty if a request has none.
func Deadline(value []byte) (time.Duration, error) {
	milliseconds := float64(DefaultDeadline.Milliseconds())
	isNumber := len(value) == 0 || json.Unmarshal(value, &milliseconds) == nil
	if !isNumber || milliseconds < 0 || milliseconds > float64(MaxDeadline.Milliseconds()) {
		return 0, fmt.Errorf(`"deadline_ms" must be a number between 0 and %d`, MaxDeadline.Milliseconds())
	}
	return time.Duration(milliseconds * float64(time.Millisecond)), nil
}

// answerName matches misspellings of "response", and other names for it.
var answerName = regexp.MustCompile(`(?i)^(?:.*[_ ])?(?:r[respon]{4,7}[sce]{1,3}|resp|` +
	`answers?|output|completion|reply|text|content|choices|message)\s*$`)

// misplacedAnswer returns an error if a request with no response seems to hold one elsewhere, which would then go unchecked.
// Other unknown fields, such as a user's id, are ignored as they are in any event.
func misplacedAnswer(e Event, data []byte) error {
	const advice = `the check has no "response", and %s: put the answer in "response", or leave it out to check a prompt alone`
	if n := len(e.Messages); n > 0 && e.Prompt == "" && strings.EqualFold(e.Messages[n-1].Role, "assistant") {
		return fmt.Errorf(advice, "its last message is the assistant's")
	}
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(data, &fields); err != nil {
		return Explain(err)
	}
	known := map[string]bool{}
	for _, field := range reflect.VisibleFields(reflect.TypeFor[CheckRequest]()) {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		known[name] = true
	}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		prose := fields[name][0] == '"' && bytes.ContainsRune(fields[name], ' ')
		if !known[strings.ToLower(name)] && (prose || answerName.MatchString(name)) {
			return fmt.Errorf(advice, fmt.Sprintf("the unknown field %.40q", name))
		}
	}
	return nil
}
