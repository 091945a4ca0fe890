package event

import (
	"bytes"
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"
)

// looseEvent is an event as people write it. A field that the risk doesn't need never makes it malformed.
type looseEvent struct {
	Event
	App         Text            `json:"app"`
	Model       Text            `json:"model"`
	Temperature Text            `json:"temperature"`
	Detail      Text            `json:"detail"`
	ToolCalls   json.RawMessage `json:"tool_calls"`
	// These are other tools' names for the context.
	Contexts          Texts `json:"contexts"`
	RetrievedContexts Texts `json:"retrieved_contexts"`
	RetrievalContext  Texts `json:"retrieval_context"`
}

// decodeLoosely returns what could be read, even with an error.
func decodeLoosely(data []byte) (Event, error) {
	var loose looseEvent
	err := json.Unmarshal(data, &loose)
	e := loose.Event
	e.App, e.Model = string(loose.App), string(loose.Model)
	written := strings.Replace(strings.TrimSpace(string(loose.Temperature)), ",", ".", 1)
	if temperature, err := strconv.ParseFloat(written, 64); err == nil && temperature >= 0 && !math.IsInf(temperature, 0) {
		e.Temperature = &temperature
	}
	_ = (*Flag)(&e.Detail).UnmarshalJSON([]byte(loose.Detail)) // What is no truth value is false.
	if bytes.HasPrefix(loose.ToolCalls, []byte("{")) {
		e.ToolCalls = []json.RawMessage{loose.ToolCalls}
	} else {
		_ = json.Unmarshal(loose.ToolCalls, &e.ToolCalls) // What is no list has no calls.
	}
	for _, passages := range []Texts{loose.Contexts, loose.RetrievedContexts, loose.RetrievalContext} {
		e.Context = e.Context.With(passages)
	}
	return e, err
}

// With returns t followed by those of more that are new. It changes neither, and returns nil only if both are nil.
func (t Texts) With(more Texts) Texts {
	if more == nil {
		return t
	}
	joined, seen := append(Texts{}, t...), map[string]bool{}
	for _, text := range t {
		seen[text] = true
	}
	for _, text := range more {
		if !seen[text] {
			joined, seen[text] = append(joined, text), true
		}
	}
	return joined
}

// WithoutNaN returns JSON with null in place of NaN and the infinities, which Python writes though JSON has no such values.
func WithoutNaN(data []byte) []byte { return new(NaNFilter).Apply(data) }

// NaNFilter is WithoutNaN for JSON that comes in pieces, each of which ends between two values or after a comma.
type NaNFilter struct{ quoted bool }

var notNumbers = [][]byte{[]byte("NaN"), []byte("Infinity"), []byte("-Infinity")}

// Apply filters the next piece, which it leaves unchanged.
func (f *NaNFilter) Apply(data []byte) []byte {
	var filtered []byte
	copied := 0
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case c == '"' || c == '\n' && f.quoted: // A line that was cut short ends its string.
			f.quoted = !f.quoted
		case f.quoted && c == '\\':
			i++
		case !f.quoted && (c == 'N' || c == 'I' || c == '-'):
			if at := slices.IndexFunc(notNumbers, func(word []byte) bool { return bytes.HasPrefix(data[i:], word) }); at >= 0 {
				filtered = append(append(filtered, data[copied:i]...), "null"...)
				copied = i + len(notNumbers[at])
				i = copied - 1
			}
		}
	}
	if filtered == nil {
		return data
	}
	return append(filtered, data[copied:]...)
}
