package providers

import (
	"regexp"
	"strings"
	"unicode"
)

var (
	// stretch is about a sentence. It only has to be cut the same way each time.
	stretch  = regexp.MustCompile(`(?s).+?(?:[.!?]\s|[\n。！？]|$)`)
	goesOnIn = regexp.MustCompile(`^[a-zA-Z\d]`)
)

// Spread divides a new text among the parts that the old one was in, of which there must be one.
// Each keeps those of its sentences that are left, and the last takes all the rest, since frameworks show only that one.
func Spread(text string, old []string) []string {
	parts := make([]string, len(old))
	for i, part := range old[:len(old)-1] {
		rest := text
		for _, sentence := range stretch.FindAllString(part, -1) {
			after, found := strings.CutPrefix(strings.TrimLeftFunc(rest, unicode.IsSpace), strings.TrimSpace(sentence))
			if found && strings.TrimSpace(sentence) != "" && strings.TrimSpace(after) != "" && !goesOnIn.MatchString(after) {
				rest = after
			}
		}
		parts[i], text = text[:len(text)-len(rest)], strings.TrimLeftFunc(rest, unicode.IsSpace)
	}
	parts[len(old)-1] = text
	return parts
}
