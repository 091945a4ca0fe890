package exchange

import (
	"regexp"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"
)

var onlyToolCalls = regexp.MustCompile(`^(?:<tool_call>[^<]*</tool_call>\s*)+$`)

// Placement says where in the response each byte of the answer came from.
type Placement struct {
	response string
	parts    []part
}

// part is a stretch that begins at start in the response and at offset in the answer.
type part struct{ offset, start int }

// WithoutReasoning returns what the user was meant to read of a response, trimmed.
func WithoutReasoning(response string) (string, Placement) {
	hidden := reasoningIn(response)
	placement := Placement{response: response}
	var answer strings.Builder
	start := 0
	for _, at := range append(hidden, []int{len(response), len(response)}) {
		shown := response[start:at[0]]
		if answer.Len() == 0 {
			shown = strings.TrimLeftFunc(shown, unicode.IsSpace)
		}
		if shown != "" {
			placement.parts = append(placement.parts, part{answer.Len(), at[0] - len(shown)})
			answer.WriteString(shown)
		}
		start = at[1]
	}
	return strings.TrimRightFunc(answer.String(), unicode.IsSpace), placement
}

// Bytes undoes CodePoints: it returns a function from a stretch of the response, in code points, to the same in bytes of the answer.
func (p Placement) Bytes() func(start, end int) (int, int) {
	var offsets []int
	for offset := range p.response {
		offsets = append(offsets, offset)
	}
	offsets = append(offsets, len(p.response))
	inAnswer := func(codePoint int) (offset int) {
		at := offsets[min(max(codePoint, 0), len(offsets)-1)]
		for _, part := range p.parts {
			if at < part.start {
				return min(offset, part.offset)
			}
			offset = part.offset + at - part.start
		}
		return offset
	}
	return func(start, end int) (int, int) { return inAnswer(start), inAnswer(end) }
}

// blankReasoning puts a space for each character of a response's reasoning, so that the rest keeps its place.
func blankReasoning(response string) string {
	var blanked strings.Builder
	start := 0
	for _, at := range reasoningIn(response) {
		blanked.WriteString(response[start:at[0]] + strings.Repeat(" ", utf8.RuneCountInString(response[at[0]:at[1]])))
		start = at[1]
	}
	return blanked.String() + response[start:]
}

// Shown is a response as its reader should see it: unchanged, unless it holds reasoning.
func Shown(response string) string {
	if answer, _ := WithoutReasoning(response); len(answer) < len(strings.TrimSpace(response)) {
		return answer
	}
	return response
}

// Offset returns where in the response a byte of the answer is. The answer must not be empty.
func (p Placement) Offset(inAnswer int) int {
	from := p.parts[sort.Search(len(p.parts), func(i int) bool { return p.parts[i].offset > inAnswer })-1]
	return from.start + inAnswer - from.offset
}

// CodePoints returns a function from a range of the answer's bytes to the code points of the response that it touches.
func (p Placement) CodePoints() func(start, end int) (int, int) {
	containing := make([]int32, len(p.response))
	count := int32(-1)
	for i := range containing {
		if utf8.RuneStart(p.response[i]) {
			count++
		}
		containing[i] = count
	}
	return func(start, end int) (int, int) {
		return int(containing[p.Offset(start)]), int(containing[p.Offset(end-1)]) + 1
	}
}
