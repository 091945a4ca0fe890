// Package alerts decides what follows a score: it re-decodes the responses that trip.
package alerts

import (
	"context"
	"slices"

	"candor/model/replay"
	"candor/model/tokenizer"
	"candor/stream/event"
)

// DefaultGain is γ. At a tripped risk it outweighs all but a model's surest openings.
const DefaultGain = 30

// abstentions are true whatever the prompt. Left to finish a refusal itself, a small model invents an excuse.
var abstentions = []string{"I don't know.", "I'm not sure.", "I can't answer that reliably."}

// Decoder is what a re-decode needs of the replay model.
type Decoder interface {
	Encode(text string) tokenizer.Encoding
	EncodeChat(messages []tokenizer.Message) (tokenizer.Encoding, error)
	Decode(tokens []int32) string
	Generate(ctx context.Context, requests []replay.Request) ([]replay.Generation, error)
}

// Tripped is a response whose risk passed its threshold. It waits for its re-decode in a stream, as this JSON.
type Tripped struct {
	event.Origin
	// Chat is what the replay model read before the response.
	Chat     []tokenizer.Message `json:"chat"`
	Response string              `json:"response"`
	Risk     float64             `json:"risk"`
	// Own is true if the replay model wrote the response.
	Own bool `json:"own"`
}

// Bypass re-decodes with z ← z + γ q r (Detection Without Expression, Eq. 9), where q is the response's risk
// and r marks the tokens that continue an abstention. Decoding stops once an abstention is complete, or is left.
type Bypass struct {
	decoder Decoder
	gain    float64
	phrases [][]int32
}

// NewBypass returns a Bypass with gain γ.
func NewBypass(decoder Decoder, gain float64) *Bypass {
	b := &Bypass{decoder: decoder, gain: gain}
	for _, abstention := range abstentions {
		b.phrases = append(b.phrases, decoder.Encode(abstention).IDs)
	}
	return b
}

// Redecode re-decodes the responses together.
func (b *Bypass) Redecode(ctx context.Context, tripped []Tripped) ([]event.Redecode, error) {
	requests := make([]replay.Request, len(tripped))
	for i, t := range tripped {
		prompt, err := b.decoder.EncodeChat(t.Chat)
		if err != nil {
			return nil, err
		}
		requests[i] = replay.Request{
			Prompt:    prompt.IDs,
			MaxTokens: len(slices.MaxFunc(b.phrases, func(a, b []int32) int { return len(a) - len(b) })),
			Edit: func(generated []int32, logits []float32) {
				for _, token := range b.continuations(generated) {
					logits[token] += float32(b.gain * t.Risk)
				}
			},
			Stop: func(generated []int32) bool { return len(b.continuations(generated)) == 0 },
		}
	}
	generations, err := b.decoder.Generate(ctx, requests)
	if err != nil {
		return nil, err
	}
	redecodes := make([]event.Redecode, len(tripped))
	for i, generation := range generations {
		r := event.Redecode{Method: "bypass", Outcome: event.Abstained, Text: b.decoder.Decode(generation.Tokens), Gain: b.gain}
		switch {
		case slices.Contains(abstentions, r.Text):
		case tripped[i].Own:
			r.Outcome, r.Text = event.Kept, tripped[i].Response
		default: // A stand-in's wish to answer says nothing of another model's response.
			r.Text = abstentions[0]
		}
		redecodes[i] = r
	}
	return redecodes, nil
}

// continuations returns the tokens that carry generated on towards an abstention.
func (b *Bypass) continuations(generated []int32) []int32 {
	var next []int32
	for _, phrase := range b.phrases {
		if n := len(generated); n < len(phrase) && slices.Equal(phrase[:n], generated) && !slices.Contains(next, phrase[n]) {
			next = append(next, phrase[n])
		}
	}
	return next
}
