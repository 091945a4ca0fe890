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
	listOfLinks = `(?:\**(?:` + sourceWord + `|references?|see(?: also)?|via|from)[:* ]+)?(?:` + markdownLink + `(?:[,; ]| and )*)+`
)

var (
	anyLink = regexp.MustCompile(`!?\[(` + linkLabel + `)\]` + linkTarget)
	// citingLink matches links in brackets of their own, and one that is labelled as a source or by a number.
	citingLink = regexp.MustCompile(`(?i)\s*(?:\(` + listOfLinks + `\)|\[` + listOfLinks + `\]|` +
		`\[\[?\^?(?:(?:` + sourceWord + `|reference|citation)[ _:#-]*\d{0,3}|\d{1,3})\]?\]` + linkTarget + `)`)
	onlyLinks = regexp.MustCompile(`(?i)^` + listOfLinks + `\.?$`)
	// sendsReader matches a sentence that tells the reader to follow a link, and so claims that its address is right.
	sendsReader = regexp.MustCompile(`(?i)^(?:please |just |you can )?(?:see|visit|go to|click|open|download|follow)\b`)
)

// withoutCitingLinks removes the addresses that a statement cites, since evidence seldom holds its own address.
// A link that is part of the sentence leaves its words. follows says that there is an earlier statement for bare links to belong to.
func withoutCitingLinks(s string, follows bool) string {
	if !strings.Contains(s, "](") {
		return s
	}
	s = strings.TrimSpace(citingLink.ReplaceAllString(s, ""))
	switch bare := onlyLinks.MatchString(s); {
	case bare && follows:
		return ""
	case bare || sendsReader.MatchString(s):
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
