package event

import (
	"cmp"
	"encoding/json"
	"slices"
)

// ToolCall is a tool's name with the arguments that it was given.
type ToolCall struct {
	// ID, if set, is repeated by the message that has its result.
	ID        Text `json:"id,omitempty"`
	Name      Text `json:"name"`
	Arguments Text `json:"arguments,omitempty"`
}

// ToolCalls are read as OpenAI nests them under "function", or flat with "arguments", "args" or "input".
// Anything else is passed over, so that calls in an unknown shape never cost an event its score.
type ToolCalls []ToolCall

// UnmarshalJSON implements json.Unmarshaler.
func (t *ToolCalls) UnmarshalJSON(data []byte) error {
	var calls []json.RawMessage
	_ = json.Unmarshal(data, &calls) // What is no list has no calls.
	*t = slices.DeleteFunc(ReadCalls(calls), func(call ToolCall) bool { return call.Name == "" })
	return nil
}

// ReadCalls returns one call for each value. One in an unknown shape has no Name.
func ReadCalls(written []json.RawMessage) (calls ToolCalls) {
	for _, data := range written {
		var c struct {
			ToolCall
			Args, Input Text
			Function    ToolCall
		}
		_ = json.Unmarshal(data, &c) // What does not fit stays empty.
		calls = append(calls, ToolCall{c.ID, cmp.Or(c.Function.Name, c.Name), cmp.Or(c.Function.Arguments, c.Arguments, c.Args, c.Input)})
	}
	return calls
}

// CallPiece is a call of a response, or what a chunk adds to one. Those of one call share their Index.
type CallPiece struct {
	ToolCall
	Index int `json:"index,omitempty"`
}

// CallPieces are in the order that they came.
type CallPieces []CallPiece

// Joined returns one piece for each call. Arguments that follow no name belong to a tool that the provider runs, and are left out.
func (pieces CallPieces) Joined() (calls CallPieces) {
	var arguments [][]byte
	latest := map[int]int{}
	for _, piece := range pieces {
		at, begun := latest[piece.Index]
		// Some servers give every call the same index, and some repeat the name with each piece.
		repeats := begun && piece.Name == calls[at].Name && piece.ID == calls[at].ID &&
			(piece.Arguments == "" || !json.Valid(arguments[at]))
		switch {
		case piece.Name != "" && !repeats:
			latest[piece.Index], calls, arguments = len(calls), append(calls, piece), append(arguments, []byte(piece.Arguments))
		case begun && piece.Arguments != "" && string(arguments[at]) == "{}": // The placeholder that a streamed call starts with.
			arguments[at] = []byte(piece.Arguments)
		case begun:
			arguments[at] = append(arguments[at], piece.Arguments...)
		}
	}
	for i := range calls {
		calls[i].Arguments = Text(arguments[i])
	}
	return calls
}

// Written returns the calls as an event holds them. With none, it has one that says only that the response called something.
func (pieces CallPieces) Written() (calls []json.RawMessage) {
	for _, piece := range pieces.Joined() {
		data, _ := json.Marshal(piece.ToolCall) // Strings always encode.
		calls = append(calls, data)
	}
	if calls == nil {
		return []json.RawMessage{[]byte("{}")}
	}
	return calls
}

// CallVerdict is how one of a response's tool calls stands to the conversation.
type CallVerdict struct {
	Verdict Verdict `json:"verdict"`
	// Risk and Threshold are set if the call was checked.
	Risk      float64   `json:"risk,omitempty"`
	Threshold float64   `json:"threshold,omitempty"`
	Evidence  *Location `json:"evidence,omitempty"`
	Judge     Verdict   `json:"judge,omitempty"`
}

// ByToolCall is in a result's TrippedBy if one of its calls is in doubt.
const ByToolCall = "tool_call"

// TextTripped reports whether a result has tripped for more than its tool calls.
func (r *Result) TextTripped() bool {
	return r.Tripped && !slices.Equal(r.TrippedBy, []string{ByToolCall})
}
