package exchange

import (
	"slices"
	"strings"

	"candor/stream/event"
)

// SourceKind says who wrote a Source.
type SourceKind int

// The kinds of source.
const (
	Document SourceKind = iota
	ToolResult
	ToolCall
	UserTurn
	SystemTurn
	EarlierAnswer
	// NothingFound stands for a search that returned no document. It has no text.
	NothingFound
)

// Source is one whole text that a claim may rest on.
type Source struct {
	Kind SourceKind
	Text string
	// Tool names the tool of a ToolResult, if that is known, and of a ToolCall, whose Text is its arguments.
	Tool string
	// Field and Index say where in the event it is.
	Field event.Field
	Index int
}

// sourcesOf lists an event's sources in the order of the chat. Documents come just before the question, and results after their calls.
func sourcesOf(e event.Event, answer string, retrieved []string) []Source {
	var chat, documents []Source
	results := resultsOfCalls(e.Messages)
	placed, lastUser := map[int]bool{}, -1
	for i, message := range e.Messages {
		if roleOf(message) == user {
			lastUser = i
		}
	}
	for i, message := range e.Messages {
		source := Source{Kind: kinds[roleOf(message)], Text: message.Content.Text, Field: event.InMessages, Index: i}
		switch source.Kind {
		case ToolResult:
			source.Tool = string(message.Name)
		case EarlierAnswer:
			// Producers log the chat after the reply too, and an answer is no evidence for itself.
			if source.Text = blankReasoning(source.Text); i > lastUser && strings.Contains(answer, strings.TrimSpace(source.Text)) {
				source.Text = ""
			}
		}
		if !placed[i] && (source.Kind != EarlierAnswer || strings.TrimSpace(source.Text) != "") {
			chat = append(chat, source)
		}
		for j, call := range message.ToolCalls {
			chat = append(chat, Source{ToolCall, string(call.Arguments), string(call.Name), event.InToolCalls, i})
			for _, result := range results[callPlace{i, j}] {
				chat = append(chat, Source{ToolResult, e.Messages[result].Content.Text, string(call.Name), event.InMessages, result})
				placed[result] = true
			}
		}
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
	if e.Context != nil && len(documents) == 0 {
		documents = []Source{{Kind: NothingFound, Field: event.InContext}}
	}
	return slices.Insert(chat, question, documents...)
}

var kinds = map[string]SourceKind{user: UserTurn, system: SystemTurn, assistant: EarlierAnswer, tool: ToolResult}

// callPlace is a call's message, and its place among that one's calls.
type callPlace struct{ message, call int }

// resultsOfCalls returns the messages that answer each call: by its id or else, among the calls since the user last spoke,
// the first that still waits and has the result's name, if that has one.
func resultsOfCalls(messages []event.Message) map[callPlace][]int {
	const ambiguous = -1
	results, byID, waiting := map[callPlace][]int{}, map[event.Text]callPlace{}, map[event.Text][]callPlace{}
	for i, message := range messages {
		if roleOf(message) == user && strings.TrimSpace(message.Content.Text) != "" {
			clear(waiting)
		}
		for j, call := range message.ToolCalls {
			place := callPlace{i, j}
			// An id that a turn gives to several calls tells none of them apart.
			if earlier, repeated := byID[call.ID]; repeated && earlier.message == i || call.ID == "" {
				place.call = ambiguous
			}
			byID[call.ID], place.call = place, j
			waiting[""], waiting[call.Name] = append(waiting[""], place), append(waiting[call.Name], place)
		}
		if roleOf(message) != tool {
			continue
		}
		place, found := byID[message.ToolCallID]
		found = found && place.call != ambiguous
		for queue := waiting[message.Name]; !found && len(queue) > 0; queue = queue[1:] {
			place, found, waiting[message.Name] = queue[0], results[queue[0]] == nil, queue[1:]
		}
		if found {
			results[place] = append(results[place], i)
		}
	}
	return results
}
