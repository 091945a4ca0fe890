package exchange

import (
	"slices"
	"strings"

	"candor/stream/event"
)

// SourceKind says who wrote a Source.
type SourceKind int

// The kinds of source. The assistant's earlier turns are none: a claim is not true because it was made before.
const (
	Document SourceKind = iota
	ToolResult
	ToolCall
	UserTurn
	SystemTurn
)

// Source is one whole text that a claim may rest on.
type Source struct {
	Kind SourceKind
	Text string
	// Tool names the tool of a ToolCall, whose Text is its arguments.
	Tool string
	// Field and Index say where in the event it is.
	Field event.Field
	Index int
}

// sourcesOf lists an event's sources in the order of the chat. Documents come just before the question.
func sourcesOf(e event.Event, retrieved []string) []Source {
	var chat, documents []Source
	for i, message := range e.Messages {
		source := Source{Kind: UserTurn, Text: message.Content.Text, Field: event.InMessages, Index: i}
		switch roleOf(message) {
		case assistant:
			for _, call := range message.ToolCalls {
				chat = append(chat, Source{ToolCall, string(call.Arguments), string(call.Name), event.InToolCalls, i})
			}
			continue
		case system:
			source.Kind = SystemTurn
		case tool:
			source.Kind = ToolResult
		}
		chat = append(chat, source)
	}
	question := len(chat)
	for i, source := range chat {
		if source.Kind == UserTurn {
			question = i
		}
	}
	prompt := strings.TrimSpace(e.Prompt)
	if prompt != "" && (question == len(chat) || strings.TrimSpace(chat[question].Text) != prompt) {
		chat, question = append(chat, Source{Kind: UserTurn, Text: e.Prompt, Field: event.InPrompt}), len(chat)
	}
	for i, passage := range e.Context {
		documents = append(documents, Source{Text: passage, Field: event.InContext, Index: i})
	}
	for _, passage := range retrieved {
		documents = append(documents, Source{Text: passage, Field: event.InReferences})
	}
	return slices.Insert(chat, question, documents...)
}
