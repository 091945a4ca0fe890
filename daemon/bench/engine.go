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
	promptTokens               = 512
	decodePrompt, decodeTokens = 16, 32
	// DecodeBatch is the larger of the two batches that decoding is timed at.
	DecodeBatch = 16
)

// Engine is a model's speed on made-up tokens, which share no prefix. The rates are tokens a second.
type Engine struct {
	Name      string `json:"name"`
	Backend   string `json:"backend"`
	Precision string `json:"precision"`
	// Prompt is of sequences whose last token alone is reported, and Replay of short answers mixed with long ones that have context.
	Prompt        float64 `json:"prompt"`
	Replay        float64 `json:"replay"`
	DecodeAlone   float64 `json:"decode_alone"`
	DecodeBatched float64 `json:"decode_batched"`
	// ReplayRate is the replay's products with weights, and ProductRate a bare matrix product, in operations a second.
	ReplayRate  float64 `json:"replay_rate"`
	ProductRate float64 `json:"product_rate"`
	// Sequences are one batch of the replay, for a peer to read too.
	Sequences []infer.Sequence `json:"sequences"`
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

// mixed has new tokens on each call, and the same lengths. Every fourth sequence has a context, of up to three fifths of the limit.
func (n noise) mixed(count, limit int) []infer.Sequence {
	lengths, sequences := rand.New(rand.NewPCG(1, 3)), make([]infer.Sequence, count)
	for i := range sequences {
		evidence, question, answer := 0, 20+lengths.IntN(30), 5+lengths.IntN(60)
		if i%4 == 0 {
			evidence, answer = limit/10+lengths.IntN(limit/2), answer+lengths.IntN(limit/10)
		}
		sequences[i] = infer.Sequence{
			Tokens: n.tokens(evidence + question + answer), From: evidence + question - 1, Evidence: infer.Range{End: evidence},
		}
	}
	return sequences
}

// perSecond warms up, and then calls work for at least duration. A GPU needs more calls to record its graphs.
func perSecond(ctx context.Context, backend string, duration time.Duration, work func() (done int64, err error)) (float64, error) {
	for range map[string]int{device.CPU: 1, device.GPU: 4}[backend] {
		if _, err := work(); err != nil {
			return 0, err
		}
	}
	start, total := time.Now(), int64(0)
	for (total == 0 || time.Since(start) < duration) && ctx.Err() == nil {
		done, err := work()
		if err != nil {
			return 0, err
		}
		total += done
	}
	return float64(total) / time.Since(start).Seconds(), ctx.Err()
}

// TimeEngine spends at least duration on each figure.
func TimeEngine(ctx context.Context, m *decoder.Model, duration time.Duration) (Engine, error) {
	info, random := m.Info(), newNoise(m)
	e := Engine{Name: info.Name, Backend: info.Backend, Precision: info.Precision}
	batch := map[string]int{device.CPU: 2, device.GPU: 32}[info.Backend]
	prompt := func() (int64, error) {
		sequences := make([]infer.Sequence, batch)
		for i := range sequences {
			sequences[i] = infer.Sequence{Tokens: random.tokens(promptTokens), From: promptTokens - 1}
		}
		_, err := m.Replay(ctx, sequences)
		return int64(batch * promptTokens), err
	}
	var operationsPerToken float64
	replay := func() (tokens int64, err error) {
		e.Sequences = random.mixed(2*batch, info.MaxTokens)
		for _, s := range e.Sequences {
			tokens += int64(len(s.Tokens))
		}
		before := m.Operations()
		_, err = m.Replay(ctx, e.Sequences)
		operationsPerToken = float64(m.Operations()-before) / float64(tokens)
		return tokens, err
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
		{&e.Prompt, prompt}, {&e.Replay, replay},
		{&e.ProductRate, func() (int64, error) { return operations, product() }},
		{&e.DecodeAlone, decode(1)}, {&e.DecodeBatched, decode(DecodeBatch)},
	} {
		var err error
		if *figure.into, err = perSecond(ctx, info.Backend, duration, figure.work); err != nil {
			return e, err
		}
	}
	e.ReplayRate = e.Replay * operationsPerToken
	return e, nil
}
