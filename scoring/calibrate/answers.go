package calibrate

import (
	"context"
	"crypto/sha256"
	"fmt"
	"strings"

	"candor/model/infer"
	"candor/scoring/diskcache"
	"candor/scoring/text"
	"candor/stream/event"
)

// answerTokens is enough for a short factual answer.
const answerTokens = 40

// ask is one answer to generate.
type ask struct {
	Prompt      []int32
	Temperature float64
	Seed        uint64
}

type answer struct {
	Text     string
	LogProbs []float64
}

// Answer gives each row the model's own greedy answer. steer may be nil.
func (b Bench) Answer(ctx context.Context, rows []*event.Labelled, steer *infer.Steering) error {
	asks := make([]ask, len(rows))
	for i, row := range rows {
		var err error
		if asks[i].Prompt, err = b.Prompt(row.Event); err != nil {
			return err
		}
	}
	answers, err := b.generate(ctx, "answering", asks, steer)
	for i, a := range answers {
		row := rows[i]
		row.Model, row.Response, row.LogProbs = b.Model.Info().Name, &a.Text, a.LogProbs
	}
	return err
}

// Prompt returns the tokens that the model would answer e's prompt after.
func (b Bench) Prompt(e event.Event) ([]int32, error) {
	e.Model, e.Response = b.Model.Info().Name, nil
	prompt, err := b.Scorer.Observer.Prompt(b.Scorer.Reader.Read(e).Input)
	if err != nil {
		return nil, err
	}
	encoding, err := b.Model.EncodeChat(prompt.Chat)
	return encoding.IDs, err
}

func (b Bench) generate(ctx context.Context, stage string, asks []ask, steer *infer.Steering) ([]answer, error) {
	const batch = 48
	info := b.Model.Info()
	scope := []any{"answer", info.Weights, info.Precision, answerTokens}
	if steer != nil {
		scope = append(scope, sha256.Sum256(fmt.Append(nil, *steer)))
	}
	return diskcache.Through(b.Scorer.Cache, scope, asks, batch, b.Stage(stage, len(asks)), func(asks []ask) ([]answer, error) {
		requests := make([]infer.Request, len(asks))
		for i, a := range asks {
			requests[i] = infer.Request{Prompt: a.Prompt, MaxTokens: answerTokens, Temperature: a.Temperature, Seed: a.Seed, Steer: steer}
		}
		generations, err := b.Model.Generate(ctx, requests)
		answers := make([]answer, len(generations))
		for i, generation := range generations {
			answers[i] = wholeSentences(b.Model, generation)
		}
		return answers, err
	})
}

// wholeSentences drops the unfinished end of an answer that was cut off, unless that is all of it.
func wholeSentences(model Model, generation infer.Generation) answer {
	tokens := generation.Tokens
	written := model.Decode(tokens)
	if sentences := text.Sentences(written); generation.CutOff && len(sentences) > 1 {
		written = strings.TrimSpace(strings.TrimSuffix(written, sentences[len(sentences)-1]))
		for len(tokens) > 1 && len(strings.TrimSpace(model.Decode(tokens[:len(tokens)-1]))) >= len(written) {
			tokens = tokens[:len(tokens)-1]
		}
	}
	return answer{written, generation.LogProbs[:len(tokens)]}
}
