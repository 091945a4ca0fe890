package tokenizer

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// spacing says which sections of a text, between control tokens, are given a leading space.
type spacing int

const (
	noSection spacing = iota
	firstUnspacedSection
	everyUnspacedSection
	everySection
)

type normalizer struct {
	compose      bool
	leadingSpace spacing
}

// normalize returns the text to split, and for each of its bytes where that ends in section. sources is nil if nothing changed.
func (n normalizer) normalize(section string, first bool) (text string, sources []int) {
	unspaced := !strings.HasPrefix(section, " ") && !strings.HasPrefix(section, spaceSign)
	lead := section != "" && (n.leadingSpace == everySection ||
		unspaced && (n.leadingSpace == everyUnspacedSection || first && n.leadingSpace == firstUnspacedSection))
	if !lead && (!n.compose || norm.NFC.IsNormalString(section)) {
		return section, nil
	}
	var normal strings.Builder
	if lead {
		normal.WriteByte(' ')
		sources = append(sources, 0)
	}
	for start := 0; start < len(section); {
		end, segment := len(section), section[start:]
		if n.compose {
			end = start + norm.NFC.NextBoundaryInString(segment, true)
			segment = norm.NFC.String(section[start:end])
		}
		for i := 1; i < len(segment); i++ {
			sources = append(sources, min(start+i, end))
		}
		normal.WriteString(segment)
		sources, start = append(sources, end), end
	}
	return normal.String(), sources
}
