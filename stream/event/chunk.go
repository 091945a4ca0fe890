package event

import (
	"encoding/json"
	"errors"
	"fmt"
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
	}
	return c, nil
}

// Interim is the score of a streamed response so far.
type Interim struct {
	Result
	// Length is how many Unicode code points of the response were scored.
	Length int `json:"length"`
}
