package text

import "regexp"

var (
	// asks matches a question, with or without its mark, and a sentence that is left to be completed.
	asks = regexp.MustCompile(`(?i)\?|^\W*(?:(?:in|on|at|by|for|from|with|through) )?(?:who|whom|whose|what|when|where|which|why|how)\b|` +
		`^\W*(?:name (?:the|an?|one|two|three)|give (?:an?y?|the) (?:year|name)|is|are|was|were|does|did)\b|\bwhich\b[^.!]*$|` +
		`\b(?:is|are|was|were|called|by|of|as|to|in|from)\s*$`)
	// asksForWork matches an order, which may hold a question or end as one to be completed does.
	asksForWork = regexp.MustCompile(`(?i)^\W*(?:write|draft|compose|create|generate|make|build|design|plan|explain|describe|show|` +
		`help|suggest|recommend|summari[sz]e|translate|fix|compare|convert|calculate|solve|imagine|pretend|act)\b`)
	// titled matches a quotation or a capitalised word within a sentence. Either may be a title, in which "my" and "you" are not personal.
	titled = regexp.MustCompile(`["“].*["”]|\s['‘].*['’]|\s(?:My|Me|You|Your|We|Our|Please)\b`)
	// asksForCredit matches a question about who made a work, whose title follows in any case.
	asksForCredit = regexp.MustCompile(`(?i)^\W*who (?:\w+ly )?(?:sang|sings?|sung|wrote|writes|plays|played|directed|produced|recorded)\b`)
	// personal matches a question about the user or put to the assistant. "You" and "we" alone often mean anyone.
	personal = regexp.MustCompile(`(?i)\b(?:me|my|our|your|please)\b|\b(?:do|can|could|would|will|am|if|shall|should) i\b|^\W*i\b|` +
		`(?:^\W*|[.,!] )(?:can|could|would|will|do|did|are|have) you\b|\bare you\b|\byou (?:think|recommend|suggest)\b|\bshould\b`)
	advice = regexp.MustCompile(`(?i)\b(?:tips|advice|ideas|suggestions|recommendations|best way)\b|^\W*how (?:to|can you)\b`)
	// amount matches a number that is no year or ordinal. A question with two of them sets a sum, unless it asks for a name.
	amount      = regexp.MustCompile(`(?:^|[\s($€£])(?:\d{1,3}|\d{5,})(?:[.,]\d+)*[k%]?(?:$|[\s,.?)])`)
	asksForName = regexp.MustCompile(`(?i)\b(?:who|whose|where|which|name)\b`)
)

// IsFactQuestion reports whether s asks about the world, not for advice, a sum or a piece of work. In doubt it says no.
func IsFactQuestion(s string) bool {
	const longest = 400
	if len(s) > longest || !asks.MatchString(s) || asksForWork.MatchString(s) || advice.MatchString(s) {
		return false
	}
	isSum := len(amount.FindAllString(s, 2)) == 2 && !asksForName.MatchString(s)
	isPersonal := personal.MatchString(titled.ReplaceAllString(s, "")) && !asksForCredit.MatchString(s)
	return !isSum && !isPersonal
}
