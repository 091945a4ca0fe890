package calibrate

import (
	"context"
	"strings"

	"candor/model/replay"
	"candor/scoring/diskcache"
	"candor/scoring/text"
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

// Generator is what writing a model's own answers needs of it.
type Generator interface {
	Info() replay.Info
	Generate(ctx context.Context, requests []replay.Request) ([]replay.Generation, error)
	Decode(tokens []int32) string
}

func generate(ctx context.Context, model Generator, cache diskcache.Dir, asks []ask, progress func(int)) ([]answer, error) {
	const batch = 48
	info := model.Info()
	scope := []any{"answer", info.Weights, info.Precision, answerTokens}
	return diskcache.Through(cache, scope, asks, batch, progress, func(asks []ask) ([]answer, error) {
		requests := make([]replay.Request, len(asks))
		for i, a := range asks {
			requests[i] = replay.Request{Prompt: a.Prompt, MaxTokens: answerTokens, Temperature: a.Temperature, Seed: a.Seed}
		}
		generations, err := model.Generate(ctx, requests)
		answers := make([]answer, len(generations))
		for i, generation := range generations {
			answers[i] = wholeSentences(model, generation)
		}
		return answers, err
	})
}

// wholeSentences drops the unfinished end of an answer that was cut off, unless that is all of it.
func wholeSentences(model Generator, generation replay.Generation) answer {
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
