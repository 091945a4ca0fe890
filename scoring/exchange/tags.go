package exchange

import (
	"regexp"
	"slices"
	"sort"
	"strings"
	"unicode"
)

var (
	closedReasoning = regexp.MustCompile(`(?is)<(?:think|thinking|thought|reasoning)>(.*?)</(?:think|thinking|thought|reasoning)>`)
	reasoningTag    = regexp.MustCompile(`(?i)</?(?:think|thinking|thought|reasoning)>`)
	codeSpan        = regexp.MustCompile("(?s)```.*?```|`[^`\n]*`")

	// These match the two sides of a tag that stands where a word would.
	afterWord      = regexp.MustCompile(`[\pL\pN,:;*] +$`)
	afterSpace     = regexp.MustCompile(`(?:^|\s)$`)
	afterOpening   = regexp.MustCompile(`["'“‘«(*]$`)
	beforeClosing  = regexp.MustCompile(`^["'”’»)*]+(?:[\s.,;:!?]|$)`)
	sentenceGoesOn = regexp.MustCompile(`^(?: +\p{Ll}|[.,;:!?)])`)
	lineBreak      = regexp.MustCompile(`^[ \t\r]*\n`)
)

// reasoningIn returns the ranges of a response that are reasoning, in order: a closed block anywhere, an opening one that was cut off,
// or what precedes a closing tag whose opening tag the chat template supplied. Tags that the answer only mentions mark nothing.
func reasoningIn(response string) (hidden [][]int) {
	const mostPlaceholderWords = 3
	tags := reasoningTag.FindAllStringIndex(response, -1)
	if tags == nil {
		return nil
	}
	code := codeSpan.FindAllStringIndex(response, -1)
	inCode := func(offset int) bool {
		i := sort.Search(len(code), func(i int) bool { return code[i][1] > offset })
		return i < len(code) && code[i][0] < offset
	}
	if tag := loneClosingTag(response, tags, inCode); tag != nil {
		hidden = append(hidden, []int{0, tag[1]})
	}
	first := len(response) - len(strings.TrimLeftFunc(response, unicode.IsSpace))
	blocks := closedReasoning.FindAllStringSubmatchIndex(response, -1)
	if blocks == nil && tags[0][0] == first && response[first+1] != '/' {
		return [][]int{{0, len(response)}}
	}
	return append(hidden, slices.DeleteFunc(blocks, func(block []int) bool {
		placeholder := len(strings.Fields(response[block[2]:block[3]])) <= mostPlaceholderWords
		return block[0] != first && (inCode(block[0]) || placeholder && standsAsWord(response, block))
	})...)
}

func loneClosingTag(response string, tags [][]int, inCode func(offset int) bool) []int {
	for _, tag := range tags {
		if response[tag[0]+1] != '/' {
			break
		}
		if !inCode(tag[0]) && !standsAsWord(response, tag) {
			return tag
		}
	}
	return nil
}

// EndOfUnmarkedReasoning returns the closing tag of reasoning that begins a response with no opening one, if there is such.
func EndOfUnmarkedReasoning(response string) string {
	hidden := reasoningIn(response)
	if len(hidden) == 0 || !strings.HasPrefix(reasoningTag.FindString(response), "</") || hidden[0][0] != 0 {
		return ""
	}
	return response[strings.LastIndexByte(response[:hidden[0][1]], '<'):hidden[0][1]]
}

// standsAsWord reports whether a range of the response is quoted, or is part of a sentence.
func standsAsWord(response string, at []int) bool {
	const nearBytes = 16
	before, after := response[max(at[0]-nearBytes, 0):at[0]], response[at[1]:min(at[1]+nearBytes, len(response))]
	return afterOpening.MatchString(before) && beforeClosing.MatchString(after) ||
		afterWord.MatchString(before) && !lineBreak.MatchString(after) ||
		afterSpace.MatchString(before) && sentenceGoesOn.MatchString(after)
}
