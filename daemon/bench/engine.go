// Package bench times the model engine and the pipeline. peers.py times others beside it.
package bench

import (
	"context"
	"math/rand/v2"
	"time"

	"candor/model/decoder"
	"candor/model/device"
	"candor/model/infer"
)

// The shape of the made-up work.
const (
	sequenceTokens, responseTokens = 512, 128
	decodePrompt, decodeTokens     = 16, 32
	// DecodeBatch is the larger of the two batches that decoding is timed at.
	DecodeBatch = 16
)

// Engine is a model's speed on made-up tokens, which share no prefix. The rates are tokens a second.
type Engine struct {
	Name      string `json:"name"`
	Backend   string `json:"backend"`
	Precision string `json:"precision"`
	// Prompt is of sequences whose last token alone is reported, and Replay of those whose last quarter is.
	Prompt        float64 `json:"prompt"`
	Replay        float64 `json:"replay"`
	DecodeAlone   float64 `json:"decode_alone"`
	DecodeBatched float64 `json:"decode_batched"`
	// ReplayRate is the replay's products with weights, and ProductRate a bare matrix product, in operations a second.
	ReplayRate  float64 `json:"replay_rate"`
	ProductRate float64 `json:"product_rate"`
}

// noise draws tokens, from the same seed on every run.
type noise struct {
	*rand.Rand
	vocabulary int32
}

func newNoise(m *decoder.Model) noise {
	return noise{rand.New(rand.NewPCG(1, 2)), int32(m.Info().Vocabulary)}
}

func (n noise) tokens(count int) []int32 {
	tokens := make([]int32, count)
	for i := range tokens {
		tokens[i] = n.Int32N(n.vocabulary)
	}
	return tokens
}

// perSecond calls work once to warm up, and then for at least duration.
func perSecond(ctx context.Context, duration time.Duration, work func() (done int64, err error)) (float64, error) {
	_, err := work()
	start, total := time.Now(), int64(0)
	for err == nil && (total == 0 || time.Since(start) < duration) {
		var done int64
		if done, err = work(); err == nil {
			total, err = total+done, ctx.Err()
		}
	}
	return float64(total) / time.Since(start).Seconds(), err
}

// TimeEngine spends at least duration on each figure.
func TimeEngine(ctx context.Context, m *decoder.Model, duration time.Duration) (Engine, error) {
	info, random := m.Info(), newNoise(m)
	e := Engine{Name: info.Name, Backend: info.Backend, Precision: info.Precision}
	batch := map[string]int{device.CPU: 2, device.GPU: 32}[info.Backend]
	var operationsPerToken float64
	read := func(reported int) func() (int64, error) {
		return func() (int64, error) {
			sequences := make([]infer.Sequence, batch)
			for i := range sequences {
				sequences[i] = infer.Sequence{Tokens: random.tokens(sequenceTokens), From: sequenceTokens - reported}
			}
			before := m.Operations()
			_, err := m.Replay(ctx, sequences)
			operationsPerToken = float64(m.Operations()-before) / float64(batch*sequenceTokens)
			return int64(batch * sequenceTokens), err
		}
	}
	decode := func(batch int) func() (int64, error) {
		return func() (tokens int64, err error) {
			requests := make([]infer.Request, batch)
			for i := range requests {
				requests[i] = infer.Request{Prompt: random.tokens(decodePrompt), MaxTokens: decodeTokens}
			}
			generations, err := m.Generate(ctx, requests)
			for _, generation := range generations {
				tokens += int64(max(len(generation.Tokens), 1))
			}
			return tokens, err
		}
	}
	product, operations := m.Product()
	for _, figure := range []struct {
		into *float64
		work func() (int64, error)
	}{
		{&e.Prompt, read(1)}, {&e.Replay, read(responseTokens)},
		{&e.ProductRate, func() (int64, error) { return operations, product() }},
		{&e.DecodeAlone, decode(1)}, {&e.DecodeBatched, decode(DecodeBatch)},
	} {
		var err error
		if *figure.into, err = perSecond(ctx, duration, figure.work); err != nil {
			return e, err
		}
	}
	e.ReplayRate = e.Replay * operationsPerToken
	return e, nil
}
