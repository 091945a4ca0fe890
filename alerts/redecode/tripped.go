package redecode

import (
	"cmp"
	"encoding/json"
	"errors"
	"time"

	"candor/scoring"
	"candor/scoring/observe"
	"candor/stream/event"
)

// Tripped is a response that passed a threshold. It waits for its re-decode in a stream, as this JSON.
type Tripped struct {
	event.Origin
	// Prompt is what the replay model read before the response.
	observe.Prompt
	// Response is empty for a prompt that was checked alone.
	Response string `json:"response"`
	// SoundBytes is how much of the response precedes its first risky span.
	SoundBytes int `json:"sound_bytes,omitempty"`
	// Risk is 0 if the response has none, and tripped on a signal.
	Risk  float64 `json:"risk"`
	Probe float64 `json:"probe,omitempty"`
	// Language is the response's, or empty for English.
	Language string `json:"language,omitempty"`
	// Own is true if the replay model wrote the response.
	Own bool `json:"own"`
	// Since is when its deadline began to run.
	Since time.Time `json:"-"`
}

// NewTripped returns the re-decode that a tripped result calls for.
func NewTripped(observer *observe.Observer, s scoring.Scored) (Tripped, error) {
	prompt, err := observer.Prompt(s.Exchange.Input)
	return Tripped{
		Origin: s.Result.Origin, Prompt: prompt, Response: s.Exchange.Answer, SoundBytes: s.SoundBytes,
		Risk: *cmp.Or(s.Result.Risk, new(0.0)), Language: s.Exchange.Language,
		Probe: s.Result.Signals.Probe, Own: s.Exchange.Own, Since: time.Now(),
	}, err
}

// ParseTripped reads a Tripped from its stream.
func ParseTripped(data []byte) (t Tripped, err error) {
	if err := json.Unmarshal(data, &t); err != nil {
		return t, event.Explain(err)
	}
	if len(t.Chat) == 0 || uint(t.EvidenceBytes) > uint(len(t.Chat[0].Content)) || uint(t.SoundBytes) > uint(len(t.Response)) {
		return t, errors.New("the pending re-decode has no chat, or offsets outside its text")
	}
	return t, nil
}

// with is the event that t would have been with another response.
func (t *Tripped) with(response string) event.Event {
	e := event.Event{App: t.App, Model: t.Model, Response: &response}
	if t.EvidenceBytes > 0 {
		evidence, question := t.Parts()
		e.Context, e.Prompt = event.Texts{evidence}, question
		return e
	}
	for _, message := range t.Chat {
		e.Messages = append(e.Messages, event.Message{Role: message.Role, Content: event.Content{Text: message.Content}})
	}
	return e
}
