package text

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
)

const sourceNouns = `(?:context|passage|document|doc|article|source|excerpt|snippet|text|data|` +
	`knowledge|reference|information|fact|result|background|transcript|evidence)s?`

var (
	// heading matches what introduces or encloses a passage: "Context:", "## Sources", "<doc id=1>", a fence or a rule.
	heading = regexp.MustCompile(`(?im)^[#*\[ \t]*(?:\w+ ){0,2}` + sourceNouns + `(?:[*\] \t]*:[* \t]*|[*\] \t]*\r?$)|` +
		`</?\w*` + sourceNouns + `\b[^<>\n]*>|^[ \t]*(?:` + "```" + `\w*|"""|-{3,}|={3,})[ \t]*\r?$`)
	mentionsSource = regexp.MustCompile(`(?i)\b(?:based on|according to|using|use|from|given|read|with|summari[sz]e) ` +
		`(?:only )?(?:the|this|these) (?:\w+ ){0,3}` +
		sourceNouns + `\b|\b` + sourceNouns + `\s*\d*[*\]]*\s*[:>]|(?m)^#+ .*` + sourceNouns)
	askLabel = regexp.MustCompile(`(?im)^[#* \t]*(?:user )?(?:question|query|q|task|request|instructions?)` +
		`(?:[* \t]*:[* \t]*|[* \t]*\r?$)|</?(?:question|query)>`)
	answerCue   = regexp.MustCompile(`(?i)(?:^|\n)[#* \t]*(?:\w+ )?(?:answer|summary|response|output|a)[* \t]*:\s*$`)
	instruction = regexp.MustCompile(`(?i)^[\W\d]*` + anyOf(
		`you(?:'re| are| will| must| should)`, `your (?:task|job|role|goal|name|answers?|responses?)`,
		`please`, `do not`, `don't`, `never`, `always`,
		`answer`, `summari[sz]e`, `write`, `use`, `using (?:only|the)`, `based on`, `given the`, `according to the `+sourceNouns,
		`respond`, `reply`, `be`, `keep`, `explain`, `describe`, `tell me`, `give`, `list`,
		`act as`, `briefly`, `only`, `cite`, `avoid`, `follow`, `read`,
		`if (?:you|the (?:user|answer|question|`+sourceNouns+`))`, `(?:here|below) (?:is|are)`,
		`(?:the )?`+sourceNouns+` (?:\w+ )?(?:is|are) below`,
	) + `\b`)
	interrogative = regexp.MustCompile(`\?\W*$`)
)

// Pasted is a message taken apart.
type Pasted struct {
	// Asks are its questions and instructions, and Passages the rest.
	Asks, Passages []string
	// Apart is true if the passages stand in paragraphs of their own.
	Apart bool
}

// Unpaste separates what a message asks from the passages that were pasted into it.
func Unpaste(message string) Pasted {
	pasted := Pasted{Apart: true}
	message = answerCue.ReplaceAllString(message, "")
	if labels := askLabel.FindAllStringIndex(message, -1); len(labels) > 0 {
		// A label's question is the first paragraph after it.
		before := message[:labels[0][0]]
		after := Paragraphs(heading.ReplaceAllString(askLabel.ReplaceAllString(message[labels[0][0]:], "\n\n"), "\n\n"))
		if len(after) > 0 {
			pasted.Asks, message = after[:1:1], before+"\n\n"+strings.Join(after[1:], "\n\n")
		}
	}
	// A request opens or closes a message. Between the two, even a question is part of a passage.
	blocks := Paragraphs(heading.ReplaceAllString(message, "\n\n"))
	first, last := trimAsks(blocks, func(block string) bool { return !isPassage(block) })
	if len(pasted.Asks) == 0 && last-first == len(blocks) && len(blocks) > 1 {
		if isQuery(blocks[last-1]) {
			last--
		} else if isQuery(blocks[0]) {
			first++
		}
	}
	pasted.Asks = slices.Concat(blocks[:first], pasted.Asks, blocks[last:])
	pasted.Passages = blocks[first:last]
	if len(pasted.Asks) == 0 {
		sentences := Sentences(strings.Join(blocks, "\n\n"))
		first, last = trimAsks(sentences, isAsk)
		pasted.Asks = Paragraphs(strings.Join(sentences[:first], ""), strings.Join(sentences[last:], ""))
		pasted.Passages, pasted.Apart = Paragraphs(strings.Join(sentences[first:last], "")), false
	}
	return pasted
}

// trimAsks returns the range of parts that is left when asks are taken off both ends.
func trimAsks(parts []string, ask func(string) bool) (first, last int) {
	last = len(parts)
	for first < last && ask(parts[first]) {
		first++
	}
	for first < last && ask(parts[last-1]) {
		last--
	}
	return first, last
}

func isJSON(block string) bool {
	return strings.ContainsAny(block[:1], "{[") && json.Valid([]byte(block))
}

func isAsk(sentence string) bool {
	return instruction.MatchString(sentence) || interrogative.MatchString(sentence)
}

// isQuery recognises what people type into a search box: a few words with no full stop.
func isQuery(block string) bool {
	return len(strings.Fields(block)) <= 20 && !strings.ContainsAny(block[len(block)-1:], `.!"}]`) && !strings.Contains(block, "\n")
}

// isPassage reports whether a paragraph is there to state things, not to ask or instruct.
func isPassage(block string) bool {
	const shortBytes = 300
	stated := 0
	sentences := Sentences(block)
	for _, sentence := range sentences {
		if !isAsk(sentence) {
			stated += len(sentence)
		}
	}
	switch {
	case isJSON(block) || stated > 0 && mentionsSource.MatchString(block):
		return true
	case len(block) < shortBytes && isAsk(sentences[len(sentences)-1]):
		return false
	}
	return 2*stated >= len(block)
}
