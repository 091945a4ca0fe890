package assembly

import (
	"slices"

	"candor/stream/event"
)

// Evidence is the context, the tools' turns and the response's own calls that came after the prompt.
type Evidence struct {
	// Context is empty, but not nil, if retrieval found nothing.
	Context event.Texts `json:"context,omitzero"`
	// Unread names the kinds of evidence that the provider left out.
	Unread event.Texts `json:"unread,omitempty"`
	event.ToolPiece
	Calls event.CallPieces `json:"calls,omitempty"`
}

// evidenceIn leaves out the context of a chunk that has the prompt, since that is stored with the prompt.
func evidenceIn(chunk event.Chunk) (e Evidence, found bool) {
	if !chunk.HasPrompt() {
		e.Context, e.Unread = chunk.Context, chunk.UnreadEvidence
	}
	if chunk.Tool != nil {
		e.ToolPiece = *chunk.Tool
	}
	if e.Calls = chunk.Calls; e.Calls == nil {
		for _, call := range event.ReadCalls(chunk.ToolCalls) {
			e.Calls = append(e.Calls, event.CallPiece{ToolCall: call})
		}
	}
	return e, e.Context != nil || e.Unread != nil || chunk.Tool != nil || e.Calls != nil
}

// with returns e followed by the evidence of the next chunk. It changes neither.
func (e Evidence) with(next Evidence) Evidence {
	if len(next.Context) > 0 {
		e.Unread = slices.DeleteFunc(slices.Clone(e.Unread), func(kind string) bool { return kind == event.EncryptedSearch })
	}
	e.Context, e.Unread = e.Context.With(next.Context), e.Unread.With(next.Unread)
	if len(next.Calls) > 0 {
		e.Calls = slices.Concat(e.Calls, next.Calls).Joined()
	}
	if len(next.Messages) > 0 {
		e.Messages, e.Block = slices.Concat(e.Messages, next.Messages), next.Block
	}
	last := len(e.Messages) - 1
	if next.Arguments == "" || next.Block != e.Block || last < 0 || len(e.Messages[last].ToolCalls) == 0 {
		return e
	}
	calls := slices.Clone(e.Messages[last].ToolCalls)
	arguments := &calls[len(calls)-1].Arguments
	if *arguments == "{}" { // The placeholder that a streamed call starts with.
		*arguments = ""
	}
	*arguments += event.Text(next.Arguments)
	e.Messages = slices.Clone(e.Messages)
	e.Messages[last].ToolCalls = calls
	return e
}

func (e Evidence) size() int {
	size := len(e.Arguments)
	for _, passage := range slices.Concat(e.Context, e.Unread) {
		size += len(passage) + bookkeeping
	}
	for _, call := range e.Calls {
		size += len(call.ID) + len(call.Name) + len(call.Arguments) + bookkeeping
	}
	for _, m := range e.Messages {
		size += len(m.Role) + len(m.ToolCallID) + len(m.Name) + len(m.Content.Text) + bookkeeping
		for _, media := range m.Content.Media {
			size += len(media.Source) + bookkeeping
		}
		for _, call := range m.ToolCalls {
			size += len(call.ID) + len(call.Name) + len(call.Arguments) + bookkeeping
		}
	}
	return size
}
