package tokenizer

import (
	"fmt"
	"unicode"
	"unicode/utf8"

	"github.com/dlclark/regexp2/v2"
)

// byteLevelWords is the pattern that the ByteLevel pre-tokenizer implies. Its look-ahead is beyond package regexp.
var byteLevelWords = regexp2.MustCompile(`'s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+`)

// A splitter returns where the pieces of text end, in bytes. No token crosses such a boundary.
type splitter func(text string) []int

type preTokenizer struct {
	Type             string
	Steps            []preTokenizer `json:"pretokenizers"`
	IndividualDigits bool           `json:"individual_digits"`
	AddPrefixSpace   bool           `json:"add_prefix_space"`
	UseRegex         bool           `json:"use_regex"`
}

func (p preTokenizer) splitters() ([]splitter, error) {
	switch {
	case p.Type == "Sequence":
		var all []splitter
		for _, step := range p.Steps {
			some, err := step.splitters()
			if err != nil {
				return nil, err
			}
			all = append(all, some...)
		}
		return all, nil
	case p.Type == "Digits" && p.IndividualDigits:
		return []splitter{splitDigits}, nil
	case p.Type == "ByteLevel" && p.UseRegex && !p.AddPrefixSpace:
		return []splitter{splitWords}, nil
	}
	return nil, fmt.Errorf("pre-tokenizer %q is not supported with these settings", p.Type)
}

func splitDigits(text string) []int {
	var ends []int
	for i, r := range text {
		if unicode.IsNumber(r) {
			ends = append(ends, i, i+utf8.RuneLen(r))
		}
	}
	return append(ends, len(text))
}

func splitWords(text string) []int {
	var ends []int
	end := 0
	// Matching fails only on a time limit, and none is set.
	for match, _ := byteLevelWords.FindStringMatch(text); match != nil; match, _ = byteLevelWords.FindNextMatch(match) {
		for range match.RuneLength {
			_, size := utf8.DecodeRuneInString(text[end:])
			end += size
		}
		ends = append(ends, end)
	}
	return append(ends, len(text))
}
