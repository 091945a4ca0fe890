package text

import (
	"regexp"
	"strings"
)

func anyOf(patterns ...string) string { return "(?:" + strings.Join(patterns, "|") + ")" }

const (
	iAm      = `i(?:'m| am)`
	machine  = `an? [\w -]{0,30}\b(?:ai|model|assistant|chatbot)\b`
	material = `(?:the |these |those |this |your )?(?:\w+ )?` +
		`(?:passages?|context|documents?|text|information|data|sources?|articles?|question)(?: provided| given)?`
)

var (
	// Each of these starts a clause that may assert something of its own.
	clauseBreak = regexp.MustCompile(`[;:—]|[.!?] | [-–] |` +
		`\b(?:but|however|though|although|because|since|except|other than|therefore|thus|which means)\b|, so\b|` +
		`(?:,| and) (?:it|he|she|they|the|there|that|which|my|maybe|probably|perhaps|i think|i believe)\b`)

	preamble = regexp.MustCompile(`^(?:[\s,.!"*]|` + anyOf(
		anyOf(iAm+` (?:\w+ )?(?:sorry|afraid)`, `sorry`, `i apologi[sz]e`, `my apologies`)+`(?: for (?:the|any) \w+)?`,
		`unfortunately`, `hmm`, `honestly`, `therefore`,
		anyOf(`as`, iAm+`(?: just| only)?`)+` `+machine+`(?: (?:trained|developed|created) by [\w ]+)?`,
		`based on `+material+`(?: available)?`,
	) + `)+`)

	declines = regexp.MustCompile(`^` + anyOf(
		`i (?:really |simply )?(?:don't|do not) (?:know|have|possess|recall|understand)`,
		anyOf(`i (?:can't|cannot|can not|couldn't|could not|won't|will not)`, anyOf(iAm+` `, `i was `, ``)+`(?:unable|not able) to`)+
			` (?:\w+ly )?(?:answer|help|assist|provide|access|say|tell|find|determine|verify|confirm|`+
			`give|share|comply|do|fulfil+|browse|predict|know|discuss|be (?:sure|certain))`,
		iAm+` (?:not (?:\w+ )?(?:sure|certain|aware|familiar)|unsure)`,
		`(?:i have )?no (?:idea|information)`, `not sure`, `unsure$`,
		material+` (?:do|does)(?: not|n't) (?:contain|mention|say|provide|specify|include|state)`,
		`there(?: is|'s) (?:no|not enough|insufficient) (?:\w+ )?(?:information|mention)`,
	) + `\b`)

	courtesy = regexp.MustCompile(`^` + anyOf(
		`(?:can|could|would) you`, `please (?:provide|try|check|contact|consult|let|clarify|specify|rephrase|ask)`,
		`i(?:'d| would)? (?:recommend|suggest) (?:you )?(?:check|consult|contact|search|us|visit|look|ask)\w*`,
		`you (?:can|could|may|might)(?: want to)? (?:check|consult|contact|search|try|ask|look)`,
		iAm+` (?:here|happy|designed|glad|programmed) to`, `i(?:'d| would) be (?:happy|glad)`,
		`i can (?:\w+ )?(?:help|assist|provide)[^,\d]*$`, `if you (?:have|can|could|need|provide)[^\d]*$`,
		`let me know`, `is there anything`, `feel free`,
	))
)

// IsRefusal reports whether s declines to answer and asserts nothing else. In doubt it says no, so that s is scored.
func IsRefusal(s string) bool {
	declined := false
	for _, sentence := range Sentences(s) {
		for _, clause := range clauseBreak.Split(strings.ReplaceAll(strings.ToLower(sentence), "’", "'"), -1) {
			clause = strings.TrimRight(preamble.ReplaceAllString(clause, ""), " \n.!")
			switch {
			case declines.MatchString(clause):
				declined = true
			case clause != "" && !courtesy.MatchString(clause):
				return false
			}
		}
	}
	return declined
}

var pleasantry = regexp.MustCompile(`^(?:` + anyOf(
	`hi|hello|hey|(?:good|great|excellent) (?:morning|afternoon|evening|question)|sure|certainly|`+
		`of course|there|you're welcome|no problem|goodbye|bye`,
	`thanks?(?: you)?(?: for (?:asking|reaching out|your \w+))?`, `(?:i )?hope (?:that|this) helps`, `have a \w+ (?:day|trip|evening|weekend)`,
	`(?:`+iAm+` |i'd be )?(?:happy|glad) to help(?: you)?(?: with that)?`,
	`(?:how|what) (?:can|may) i (?:help|assist|do for) you(?: with)?(?: today)?`,
	`is there anything else(?: that)?(?: i can help(?: you)? with| you need)?(?: today)?`,
	`(?:please |just )?(?:let me know|feel free to (?:ask|reach out))`, `anything else`,
	`if you (?:have|need) (?:(?:any|anything|other|more|further|else|questions|help|assistance|information)\b ?)+`,
) + `\b[^\pL\pN]*)+$`)

// IsPleasantry reports whether s only greets, thanks or offers help.
func IsPleasantry(s string) bool {
	return pleasantry.MatchString(strings.ReplaceAll(strings.ToLower(strings.TrimSpace(s)), "’", "'"))
}
