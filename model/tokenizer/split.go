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

// stage is a normalizer or a pre-tokenizer of tokenizer.json.
type stage struct {
	Type             string
	Normalizers      []stage
	PreTokenizers    []stage
	Pattern          struct{ Regex, String string }
	Content          string
	Prepend          string
	Behavior         string
	Invert           bool
	Split            *bool
	PrependScheme    string `json:"prepend_scheme"`
	IndividualDigits bool   `json:"individual_digits"`
	AddPrefixSpace   bool   `json:"add_prefix_space"`
	UseRegex         bool   `json:"use_regex"`
}

// pipeline is what happens to text before its words are merged.
type pipeline struct {
	normalizer
	splitters []splitter
	byteLevel bool
}

// add appends a stage, and refuses any that the supported families don't use.
func (p *pipeline) add(s stage) error {
	switch {
	case s.Type == "Sequence":
		for _, inner := range append(s.Normalizers, s.PreTokenizers...) {
			if err := p.add(inner); err != nil {
				return err
			}
		}
	case s.Type == "NFC":
		p.compose = true
	case s.Type == "Prepend" && s.Prepend == spaceSign:
		p.leadingSpace = everySection
	case s.Type == "Metaspace" && s.Split != nil && !*s.Split:
		p.leadingSpace = map[string]spacing{"first": firstUnspacedSection, "always": everyUnspacedSection}[s.PrependScheme]
	case s.Type == "Digits" && s.IndividualDigits:
		p.splitters = append(p.splitters, splitDigits)
	case s.Type == "ByteLevel" && !s.AddPrefixSpace:
		if p.byteLevel = true; s.UseRegex {
			p.splitters = append(p.splitters, splitAround(byteLevelWords))
		}
	case s.Type == "Split" && s.Behavior == "Isolated" && !s.Invert && s.Pattern.Regex != "":
		pattern, err := regexp2.Compile(s.Pattern.Regex)
		if err != nil {
			return err
		}
		p.splitters = append(p.splitters, splitAround(pattern))
	case s.Type == "", s.Type == "Replace" && s.Pattern.String == " " && s.Content == spaceSign:
		// The vocabulary is read with plain spaces instead.
	default:
		return fmt.Errorf("the step %q is not supported with these settings", s.Type)
	}
	return nil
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

func splitAround(pattern *regexp2.Regexp) splitter {
	return func(text string) []int {
		var ends []int
		end, runes := 0, 0
		// Matching fails only on a time limit, and none is set.
		for match, _ := pattern.FindStringMatch(text); match != nil; match, _ = pattern.FindNextMatch(match) {
			for _, edge := range []int{match.RuneIndex, match.RuneIndex + match.RuneLength} {
				for ; runes < edge; runes++ {
					_, size := utf8.DecodeRuneInString(text[end:])
					end += size
				}
				ends = append(ends, end)
			}
		}
		return append(ends, len(text))
	}
}
