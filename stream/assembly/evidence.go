package assembly

import (
	"slices"

	"candor/stream/event"
)

// Evidence is the context and the tools' turns that came after the prompt.
type Evidence struct {
	// Context is empty, but not nil, if retrieval found nothing.
	Context event.Texts `json:"context,omitzero"`
	event.ToolPiece
}

// evidenceIn leaves out the context of a chunk that has the prompt, since that is stored with the prompt.
func evidenceIn(chunk event.Chunk) (e Evidence, found bool) {
	if !chunk.HasPrompt() {
		e.Context = chunk.Context
	}
	if chunk.Tool != nil {
		e.ToolPiece = *chunk.Tool
	}
	return e, e.Context != nil || chunk.Tool != nil
}

// with returns e followed by the evidence of the next chunk. It changes neither.
func (e Evidence) with(next Evidence) Evidence {
	e.Context = joinContext(e.Context, next.Context)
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

// joinContext adds the passages that are not held yet. It returns nil only if both are nil.
func joinContext(held, more event.Texts) event.Texts {
	if more == nil {
		return held
	}
	joined, seen := append(event.Texts{}, held...), map[string]bool{}
	for _, passage := range held {
		seen[passage] = true
	}
	for _, passage := range more {
		if !seen[passage] {
			joined = append(joined, passage)
		}
	}
	return joined
}

func (e Evidence) size() int {
	size := len(e.Arguments)
	for _, passage := range e.Context {
		size += len(passage) + bookkeeping
	}
	for _, m := range e.Messages {
		size += len(m.Role) + len(m.Content.Text) + bookkeeping
		for _, media := range m.Content.Media {
			size += len(media.Source) + bookkeeping
		}
		for _, call := range m.ToolCalls {
			size += len(call.Name) + len(call.Arguments) + bookkeeping
		}
	}
	return size
}
