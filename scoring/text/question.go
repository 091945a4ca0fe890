package text

import "regexp"

var (
	asks     = regexp.MustCompile(`(?i)\?|^\W*(?:(?:in|on|at|by|for|from|with) )?(?:who|whom|whose|what|when|where|which|how many|how much)\b`)
	personal = regexp.MustCompile(`(?i)\b(?:me|my|we|our|you|your|should|please)\b|\b(?:do|can|could|would|will|am|if|shall) i\b|^\W*i\b`)
	advice   = regexp.MustCompile(`(?i)\b(?:tips|advice|ideas|suggestions|recommendations|best way)\b`)
	// amount matches a number that is no year or ordinal. A question with two of them sets a sum.
	amount = regexp.MustCompile(`(?:^|[\s($€£])(?:\d{1,3}|\d{5,})(?:[.,]\d+)*[k%]?(?:$|[\s,.?)])`)
)

// IsFactQuestion reports whether s asks about the world, not for advice, a sum or a piece of work. In doubt it says no.
func IsFactQuestion(s string) bool {
	const longest = 400
	return len(s) <= longest && asks.MatchString(s) && !personal.MatchString(s) && !advice.MatchString(s) &&
		len(amount.FindAllString(s, 2)) < 2
}
