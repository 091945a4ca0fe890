// Package judge writes the question that a language model is asked about an answer's uncertain claims, reads its reply,
// and weighs its verdicts. It makes no call: package alerts/judging does.
package judge

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"regexp"

	"candor/scoring/exchange"
	"candor/stream/event"
)

// Instructions is the system message of every question.
//
//go:embed instructions.txt
var Instructions string

// Schema is the JSON schema of a reply. The verdict comes last, so that the model has reasoned by then.
//
//go:embed schema.json
var Schema string

// IsUncertain reports whether a claim with this risk goes to the judge. docs/judge.md says how the bounds were chosen.
func IsUncertain(risk float64) bool { return risk >= 0.3 && risk <= 0.98 }

// MaxClaims is the most that one question asks about.
const MaxClaims = 24

// Claim is a statement or a tool call to ask about.
type Claim struct {
	Text string `json:"text,omitempty"`
	// Under is the heading, or the line, that the Text stands under.
	Under    string `json:"under,omitempty"`
	ToolCall string `json:"tool_call,omitempty"`
	// Read is what a search found for it, if the evidence was too long for the checker to read whole.
	Read []event.Location `json:"-"`
}

// Question asks about some claims of one answer.
type Question struct {
	Claims []Claim

	answer   string
	passages []passage
	// abridged is true if some of the evidence is left out.
	abridged, documentsOnly bool
}

// NewQuestion takes at most MaxClaims. With documentsOnly, earlier answers are no evidence, and every claim needs some.
func NewQuestion(sources []exchange.Source, answer string, claims []Claim, documentsOnly bool) *Question {
	q := &Question{Claims: claims, answer: answer, documentsOnly: documentsOnly}
	q.passages, q.abridged = passagesOf(sources, claims, documentsOnly)
	return q
}

// controlToken matches the start of what a server's chat template may read as a token, such as <|im_end|> or [INST].
var controlToken = regexp.MustCompile(`<|\[/?[A-Z_]{3,}\]`)

// Message is the user's message. It is one JSON object, so no text in it can end its own string or pose as another part.
func (q *Question) Message() string {
	type text struct {
		From string `json:"from"`
		Text string `json:"text"`
	}
	type numbered struct {
		Number int `json:"claim"`
		Claim
	}
	message := struct {
		Evidence []text     `json:"evidence"`
		Abridged bool       `json:"evidence_is_abridged,omitempty"`
		Answer   string     `json:"answer,omitempty"`
		Claims   []numbered `json:"claims"`
	}{Abridged: q.abridged, Answer: q.answer}
	for _, p := range q.passages {
		message.Evidence = append(message.Evidence, text{authorOf(p.source), p.text})
	}
	for i, claim := range q.Claims {
		message.Claims = append(message.Claims, numbered{i + 1, claim})
	}
	var written bytes.Buffer
	encoder := json.NewEncoder(&written)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(message) // Strings always encode.
	return controlToken.ReplaceAllStringFunc(written.String(), func(token string) string {
		return fmt.Sprintf(`\u%04x%s`, token[0], token[1:])
	})
}

func authorOf(source exchange.Source) string {
	switch source.Kind {
	case exchange.ToolCall:
		return "the assistant's call to the tool " + source.Tool
	case exchange.ToolResult:
		return "result of the tool " + source.Tool
	case exchange.UserTurn:
		return "user"
	case exchange.SystemTurn:
		return "the assistant's system message"
	case exchange.EarlierAnswer:
		return "the assistant, earlier"
	case exchange.NothingFound:
		return "a search, which found nothing"
	}
	if source.Field == event.InReferences {
		return "reference document"
	}
	return fmt.Sprint("document ", source.Index+1)
}
