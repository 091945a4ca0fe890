package event

import (
	"cmp"
	"encoding/json"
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
	var calls []struct {
		ToolCall
		Args, Input Text
		Function    ToolCall
	}
	_ = json.Unmarshal(data, &calls) // What does not fit stays empty.
	*t = nil
	for _, c := range calls {
		if name := cmp.Or(c.Function.Name, c.Name); name != "" {
			*t = append(*t, ToolCall{c.ID, name, cmp.Or(c.Function.Arguments, c.Arguments, c.Args, c.Input)})
		}
	}
	return nil
}
