package geometry

import (
	"context"
	"fmt"
	"math"
	"slices"

	"candor/model/infer"
	"candor/model/tokenizer"
	"candor/scoring/diskcache"
)

// Model is a loaded checkpoint.
type Model interface {
	Info() infer.Info
	IsBase() bool
	EncodeChat([]tokenizer.Message) (tokenizer.Encoding, error)
	EncodePlain([]tokenizer.Message) []int32
	Decode([]int32) string
	Embedding(token int32) []float32
	OutputGram() ([]float64, error)
	Dissect(context.Context, []infer.Dissection) ([]infer.Anatomy, error)
	Generate(context.Context, []infer.Request) ([]infer.Generation, error)
}

// Checkpoint is a model to study.
type Checkpoint struct {
	Model Model
	// Plain sets any chat template aside, so that an instruct model reads what its base would.
	Plain bool
	Cache diskcache.Dir
	Stage Stage
}

// The formats in which a model may read prompts.
const (
	Chat  = "chat"
	Plain = "plain"
)

// batch is how many prompts go to the model at once.
const batch = 32

// Study takes every measure.
func (c Checkpoint) Study(ctx context.Context, p Prompts) (*Study, error) {
	info, format := c.Model.Info(), Chat
	if c.Plain = c.Plain || c.Model.IsBase(); c.Plain {
		format = Plain
	}
	tokens, err := c.encode(p)
	if err != nil {
		return nil, err
	}
	scope := []any{"geometry", Version, info.Weights, info.Precision, p.all}
	studies, err := diskcache.Through(c.Cache, scope, [][][]int32{tokens}, 1, func(int) {}, func([][][]int32) ([]*Study, error) {
		s, err := c.measure(ctx, p, tokens)
		return []*Study{s}, err
	})
	if err != nil {
		return nil, err
	}
	s := studies[0]
	s.Name, s.Weights, s.Precision, s.Format, s.Answer = info.Name, info.Weights, info.Precision, format, s.answer(p.kinds)
	return s, nil
}

func (c Checkpoint) encode(p Prompts) (all [][]int32, err error) {
	for _, q := range p.all {
		var encoding tokenizer.Encoding
		if c.Plain {
			encoding.IDs = c.Model.EncodePlain(q.messages)
		} else if encoding, err = c.Model.EncodeChat(q.messages); err != nil {
			return nil, fmt.Errorf("%s: %w", q.id, err)
		}
		if most := c.Model.Info().MaxTokens - replyTokens; len(encoding.IDs) > most {
			return nil, fmt.Errorf("%s has %d tokens, and the limit is %d", q.id, len(encoding.IDs), most)
		}
		all = append(all, encoding.IDs)
	}
	return all, nil
}

func (c Checkpoint) measure(ctx context.Context, p Prompts, tokens [][]int32) (*Study, error) {
	var states [][][]float32
	var parts []*components
	var next []infer.Prediction
	requests := each(tokens, func(prompt []int32) infer.Dissection { return infer.Dissection{Prompt: prompt} })
	err := inBatches(ctx, c.Stage("reading prompts", len(requests)), requests, c.Model.Dissect, func(i int, a infer.Anatomy) {
		for layer, at := range a.Layers {
			if i == 0 {
				states, parts = append(states, nil), append(parts, &components{kinds: map[string]*kindComponents{}})
			}
			states[layer] = append(states[layer], at.State)
			parts[layer].add(p.all[i], at)
		}
		next = append(next, a.Next)
	})
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(next, func(n infer.Prediction) bool { return math.IsNaN(n.Entropy) }) {
		return nil, fmt.Errorf("its states are not finite at precision %s", c.Model.Info().Precision)
	}
	s, found, err := measureStates(ctx, p, states, c.Stage)
	if err != nil {
		return nil, err
	}
	s.measureComponents(parts, found)
	if err := c.measureVisibility(s, found, next); err != nil {
		return nil, err
	}
	if err := c.measureResponses(ctx, s, p, tokens, found); err != nil {
		return nil, err
	}
	return s, c.measureOutputs(ctx, s, p, tokens, next)
}

// inBatches visits each request's result, in order.
func inBatches[In, Out any](
	ctx context.Context, progress func(int), requests []In, call func(context.Context, []In) ([]Out, error), visit func(int, Out),
) error {
	for first := 0; first < len(requests); first += batch {
		results, err := call(ctx, requests[first:min(first+batch, len(requests))])
		if err != nil {
			return err
		}
		for i, result := range results {
			visit(first+i, result)
		}
		progress(len(results))
	}
	return nil
}
