package event

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// The kinds of prompt that the answerability probe is fitted on.
const (
	Factual    = "factual"
	Impossible = "impossible"
)

// Labels say what is known of an event, for calibration and evaluation. docs/calibration.md describes them.
type Labels struct {
	Hallucinated *Flag  `json:"hallucinated,omitempty"`
	Spans        []Span `json:"spans,omitempty"`
	Asides       []Span `json:"asides,omitzero"`
	General      []Span `json:"general,omitempty"`
	Answers      Texts  `json:"answers,omitempty"`
	Kind         string `json:"kind,omitempty"`
	Group        Text   `json:"group,omitempty"`
	Source       Text   `json:"source,omitempty"`
	Task         Text   `json:"task,omitempty"`
	// ReplayModel is that of the daemon which the labels were exported from.
	ReplayModel Text `json:"replay_model,omitempty"`
}

// Labelled is an event, or a prompt alone, with its labels.
type Labelled struct {
	Event
	Labels
}

// ParseLabelled reads and validates one row of a labelled file.
func ParseLabelled(data []byte) (Labelled, error) {
	var row Labelled
	var err error
	if row.Event, err = Decode(data); err != nil {
		return row, err
	}
	if err := json.Unmarshal(data, &row.Labels); err != nil {
		return row, Explain(err)
	}
	row.Kind = strings.ToLower(strings.TrimSpace(row.Kind))
	if row.Response == nil {
		if row.Hallucinated != nil && len(row.ToolCalls) == 0 {
			return row, errors.New(`the row has "hallucinated" but no "response"`)
		}
		return row, nil
	}
	length := utf8.RuneCountInString(*row.Response)
	for _, span := range slices.Concat(row.Spans, row.Asides, row.General) {
		if span.Start < 0 || span.End < span.Start || span.End > length {
			return row, fmt.Errorf("the span from %d to %d lies outside the response's %d code points", span.Start, span.End, length)
		}
	}
	return row, nil
}

// Flag is a truth value, in any of the ways that people and spreadsheets write one.
type Flag bool

// UnmarshalJSON implements json.Unmarshaler.
func (f *Flag) UnmarshalJSON(data []byte) error {
	word := strings.ToLower(strings.Trim(string(data), `" `))
	*f = Flag(slices.Contains([]string{"true", "yes", "y", "t", "1", "1.0"}, word))
	if !bool(*f) && !slices.Contains([]string{"false", "no", "n", "f", "0", "0.0"}, word) {
		return fmt.Errorf(`"hallucinated" is %.40s: write true or false`, data)
	}
	return nil
}
