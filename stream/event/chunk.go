package event

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// MaxChunks is the most chunks in one streamed response.
const MaxChunks = 100_000

// Chunk is a piece of a streamed response. One of them, usually the first, carries the prompt and the rest of the event.
type Chunk struct {
	Event
	Piece
}

// Piece is what a Chunk adds to its response.
type Piece struct {
	// Seq counts from 0.
	Seq   int    `json:"seq"`
	Delta string `json:"delta"`
	Final bool   `json:"final,omitempty"`
	// Tool is set if the chunk holds a tool's call or result from within the response.
	Tool *ToolPiece `json:"provider_tool,omitempty"`
	// Calls has what the chunk adds to the response's own tool calls. Without it, the chunk's ToolCalls are whole ones.
	Calls CallPieces `json:"call_pieces,omitempty"`
}

// ToolPiece is what a chunk says of a tool that the provider ran while it answered.
type ToolPiece struct {
	// Messages follow those of the prompt.
	Messages []Message `json:"messages,omitempty"`
	// Arguments continue those of the latest call, if that came with the same Block.
	Arguments string `json:"arguments,omitempty"`
	Block     int    `json:"block,omitempty"`
}

// ParseChunk reads and validates one chunk. On an error, the chunk still holds what could be read.
func ParseChunk(data []byte) (c Chunk, err error) {
	if c.Event, err = Decode(data); err != nil && !errors.Is(err, errNoPrompt) {
		return c, err
	}
	switch err := json.Unmarshal(data, &c.Piece); {
	case err != nil:
		return c, Explain(err)
	case c.ID == "":
		return c, errors.New(`a chunk needs the "id" of its response`)
	case c.Seq < 0 || c.Seq >= MaxChunks:
		return c, fmt.Errorf(`"seq" must lie between 0 and %d`, MaxChunks-1)
	case c.Tool != nil && slices.ContainsFunc(c.Tool.Messages, func(m Message) bool { return m.Role == "" }):
		return c, errors.New(`a message has no "role"`)
	}
	return c, nil
}

// Interim is the score of a streamed response so far.
type Interim struct {
	Result
	// Length is how many Unicode code points of the response were scored.
	Length int `json:"length"`
}
