package claims

import (
	"regexp"
	"strings"
)

const (
	linkTarget   = `\((?:\w+://|[/#])(?:[^()\s]|\([^()\s]*\))*(?: "[^"()]*")?\)`
	linkLabel    = `(?:[^\[\]]|\[[^\[\]]*\])*`
	markdownLink = `!?\[` + linkLabel + `\]` + linkTarget
	// listOfLinks matches links with nothing around them but a word such as "Sources:".
	listOfLinks = `(?:` + citingWord + `)?(?:` + markdownLink + `(?:[,; ]| and )*)+`
	citingWord  = `\**(?:` + sourceWord + `|references?|citations?|see(?: also)?|via|from)[:* ]+`
)

var (
	anyLink = regexp.MustCompile(`!?\[(` + linkLabel + `)\]` + linkTarget)
	// citingLink matches links in brackets of their own, and one that is labelled as a source or by a number.
	citingLink = regexp.MustCompile(`(?i)\s*(?:\(` + listOfLinks + `\)|\[` + listOfLinks + `\]|` +
		`\[\[?\^?(?:(?:` + sourceWord + `|reference|citation)[ _:#-]*\d{0,3}|\d{1,3})\]?\]` + linkTarget + `)`)
	onlyLinks = regexp.MustCompile(`(?i)^` + listOfLinks + `\.?$`)
	citing    = regexp.MustCompile(`(?i)^` + citingWord)
	// statesValue matches a link's words that are more than a title.
	statesValue = regexp.MustCompile(`\[[^\]]*(?:[$€£¥]\s?\d|\d\s?[%€])[^\]]*\]\(`)
	// sendsReader matches a sentence that tells the reader to follow a link, and so claims that its address is right.
	sendsReader = regexp.MustCompile(`(?i)^(?:please |just |you can )?(?:see|visit|go to|click|open|download|follow)\b`)
)

// withoutCitingLinks removes the addresses that a statement cites, since evidence seldom holds its own address.
// A link that is part of the sentence leaves its words.
// One that stands alone cites only after a word such as "Sources:", which may be its frame.
func withoutCitingLinks(s, frame string) string {
	if !strings.Contains(s, "](") {
		return s
	}
	s = strings.TrimSpace(citingLink.ReplaceAllStringFunc(s, func(link string) string {
		if statesValue.MatchString(link) {
			return link
		}
		return ""
	}))
	bare := onlyLinks.MatchString(s)
	switch cites := bare && (citing.MatchString(s) || citing.MatchString(frame)); {
	case cites && !statesValue.MatchString(s):
		return ""
	case bare && !cites || sendsReader.MatchString(s):
		return s
	}
	return anyLink.ReplaceAllString(s, "$1")
}

// outsideLinks returns those of a line's offsets, which are in order, that lie in no link.
func outsideLinks(line string, offsets []int) (outside []int) {
	if !strings.Contains(line, "](") {
		return offsets
	}
	links := anyLink.FindAllStringIndex(line, -1)
	for _, offset := range offsets {
		for len(links) > 0 && links[0][1] <= offset {
			links = links[1:]
		}
		if len(links) == 0 || offset <= links[0][0] {
			outside = append(outside, offset)
		}
	}
	return outside
}
