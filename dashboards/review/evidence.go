package review

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"candor/scoring/claims"
	"candor/scoring/exchange"
	"candor/scoring/text"
	"candor/stream/event"
)

// source is one whole text that came with an answer. Field and Index are those by which a claim's evidence names it.
type source struct {
	Field event.Field `json:"field"`
	Index int         `json:"index"`
	// Role is a message's. Tool names the tool of a result, or of a call, whose Text is its arguments.
	Role string `json:"role,omitempty"`
	Tool string `json:"tool,omitempty"`
	Text string `json:"text"`
}

// sourcesOf lists the context, and then the chat with its tool calls. It leaves nothing out, whatever was read of it.
func sourcesOf(e event.Event, x exchange.Exchange) (sources []source) {
	tools := map[int]string{}
	for _, s := range x.Sources {
		if s.Kind == exchange.ToolResult {
			tools[s.Index] = s.Tool
		}
	}
	for i, passage := range e.Context {
		sources = append(sources, source{Field: event.InContext, Index: i, Text: passage})
	}
	for i, message := range e.Messages {
		if message.Content.Text != "" || len(message.ToolCalls) == 0 {
			sources = append(sources, source{Field: event.InMessages, Index: i, Role: message.Role, Tool: tools[i], Text: message.Content.Text})
		}
		for _, call := range message.ToolCalls {
			sources = append(sources, source{Field: event.InToolCalls, Index: i, Tool: string(call.Name), Text: string(call.Arguments)})
		}
	}
	if e.Prompt != "" {
		sources = append(sources, source{Field: event.InPrompt, Role: "user", Text: e.Prompt})
	}
	return sources
}

// locateEvidence takes each claim's evidence from the result. Where that gives no exact place, it takes the nearest sentence.
func (v *view) locateEvidence() {
	v.Evidence = nil
	response := []rune(*v.Response)
	references := newSentenceIndex(v.Sources, func(s source) bool { return s.Field == event.InReferences })
	for _, claim := range v.Result.Claims {
		place := claim.Evidence
		if place != nil && place.Field == event.InReferences {
			place = references.nearest(string(response[min(claim.Start, len(response)):min(claim.End, len(response))]), v.Question)
		}
		v.Evidence = append(v.Evidence, place)
	}
	if len(v.Result.Claims) > 0 || len(v.Result.Spans) == 0 {
		return
	}
	given := v.givenSentences()
	v.Evidence = make([]*event.Location, len(v.Result.Spans))
	// The sentence around a span is matched, not the span: a wrong number is just what the evidence doesn't hold.
	start := 0
	for _, sentence := range text.Sentences(*v.Response) {
		end := start + utf8.RuneCountInString(sentence)
		begins := func(span event.Span) bool { return span.Start >= start && span.Start < end }
		if slices.ContainsFunc(v.Result.Spans, begins) {
			place := given.nearest(sentence, v.Question)
			for i, span := range v.Result.Spans {
				if begins(span) {
					v.Evidence[i] = place
				}
			}
		}
		start = end
	}
}

// citation explains a claim that was held only to the passages that it cites. Another may well say what it does.
type citation struct {
	Cites []string `json:"cites"`
	// Nearest is the sentence that is most like the claim, cited or not.
	Nearest *event.Location `json:"nearest,omitempty"`
}

func (v *view) findCitations(x exchange.Exchange) {
	unsupported := map[int]int{} // The index of the claim that starts at a code point.
	for i, claim := range v.Result.Claims {
		if claim.Verdict == event.Unsupported {
			unsupported[claim.Start] = i
		}
	}
	if len(unsupported) == 0 || x.Answer == "" {
		return
	}
	given := sync.OnceValue(v.givenSentences)
	v.Citations = map[int]citation{}
	codePoints := x.CodePoints()
	for _, statement := range claims.Split(x.Question, x.Answer) {
		start, _ := codePoints(statement.Start, statement.End)
		if i, found := unsupported[start]; found && len(statement.Cites) > 0 {
			v.Citations[i] = citation{statement.Cites, given().nearest(statement.Text, "")}
		}
	}
}

// givenSentences are those of every source but the question and the assistant's own words.
func (v *view) givenSentences() sentenceIndex {
	return newSentenceIndex(v.Sources, func(s source) bool {
		return !strings.EqualFold(s.Role, "assistant") && strings.TrimSpace(s.Text) != v.Question
	})
}

// sentenceIndex has the terms of each sentence of some sources.
type sentenceIndex []indexedSentence

type indexedSentence struct {
	place event.Location
	terms text.Set
}

func newSentenceIndex(sources []source, wanted func(source) bool) (index sentenceIndex) {
	for _, s := range sources {
		if !wanted(s) {
			continue
		}
		start := 0
		for _, sentence := range text.Sentences(s.Text) {
			end := start + utf8.RuneCountInString(strings.TrimRightFunc(sentence, unicode.IsSpace))
			place := event.Location{Field: s.Field, Index: s.Index, Start: start, End: end}
			index = append(index, indexedSentence{place, text.SetOf(text.Terms(sentence))})
			start += utf8.RuneCountInString(sentence)
		}
	}
	return index
}

// nearest returns the sentence that shares the most words with a statement, or nil.
// The question's words break ties, and place an answer that is only a name or a number.
func (index sentenceIndex) nearest(statement, question string) (place *event.Location) {
	const questionWeight = 0.3
	said, asked, best := text.Terms(statement), text.Terms(question), 0.0
	for _, sentence := range index {
		if match := sentence.terms.Share(said) + questionWeight*sentence.terms.Share(asked); match > best {
			place, best = &sentence.place, match
		}
	}
	return place
}
