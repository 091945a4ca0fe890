package text

import (
	"regexp"
	"slices"
	"strings"
)

var (
	editRequest = regexp.MustCompile(`(?i)^\W*(?:(?:please|can you|could you|now) )*` + anyOf(
		`proofread|rewrite|rephrase|reword|paraphrase|translate|shorten|refactor`,
		`(?:fix|correct|edit|polish|improve|simplify|debug|make) (?:this|these|it|the following|the above)`,
		`(?:fix|correct) (?:the |my )?(?:grammar|spelling|typos?)`,
	) + `\b`)
	// setApart matches text that follows a colon or a line break, or stands in quotes.
	setApart  = regexp.MustCompile(`[:\n]\s*\S|["“].+["”]`)
	codeFence = regexp.MustCompile("(?s)```(\\w*)(.*?)```")
	codeLine  = regexp.MustCompile(`(?m)(?:[;{}]|\):)\s*$|^\s*(?:def|func|import|return|const|SELECT|Traceback) `)
)

// AsksForEdit reports whether a message opens or closes by asking to fix, reword or translate a text that it holds.
func AsksForEdit(message string) bool {
	lastLine := message[strings.LastIndexByte(message, '\n')+1:]
	return (editRequest.MatchString(message) || editRequest.MatchString(lastLine)) && setApart.MatchString(message)
}

// WithoutCode removes a message's fenced blocks of code. Blocks of prose or data stay.
func WithoutCode(message string) string {
	return codeFence.ReplaceAllStringFunc(message, func(block string) string {
		parts := codeFence.FindStringSubmatch(block)
		data := slices.Contains([]string{"json", "csv", "xml", "yaml", "text", "txt", "markdown", "md"}, strings.ToLower(parts[1]))
		if data || parts[1] == "" && !IsCode(parts[2]) {
			return block
		}
		return ""
	})
}

// IsCode reports whether a paragraph reads like a program.
func IsCode(paragraph string) bool {
	paragraph = strings.TrimSpace(paragraph)
	return paragraph != "" && !isJSON(paragraph) && 3*len(codeLine.FindAllStringIndex(paragraph, -1)) > strings.Count(paragraph, "\n")+1
}
