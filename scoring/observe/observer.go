package observe

import (
	"context"
	"math"
	"slices"

	"candor/model/infer"
	"candor/model/tokenizer"
	"candor/scoring/diskcache"
	"candor/scoring/exchange"
	"candor/scoring/vector"
)

// Model is what an Observer needs of a replay model.
type Model interface {
	Info() infer.Info
	Encode(text string) tokenizer.Encoding
	EncodeChat(messages []tokenizer.Message) (tokenizer.Encoding, error)
	Replay(ctx context.Context, sequences []infer.Sequence) ([]infer.Trace, error)
	// Embedding is a token's output embedding, centred on the vocabulary's mean.
	Embedding(token int32) []float32
}

// TokenLayers is how many of the tapped layers, from the shallowest, are kept for each token.
const TokenLayers = 3

// tracedTokens bounds the tokens whose full traces are in memory at once.
const tracedTokens = 8192

// Observer turns exchanges into Observations.
type Observer struct {
	model      Model
	settings   Settings
	followUp   []int32
	directions *directions
	budgets
}

// New returns an Observer.
func New(model Model, settings Settings) (*Observer, error) {
	followUp, err := encodeFollowUp(model)
	return &Observer{model, settings, followUp, &directions{model: model}, budgetsFor(model.Info())}, err
}

// Cached is Observe through a cache, for long runs.
func (o *Observer) Cached(ctx context.Context, cache diskcache.Dir, inputs []exchange.Input, progress func(int)) ([]Observation, error) {
	const (
		version = 3 // Raise it whenever the same Input would give another Observation.
		batch   = 48
	)
	if cache == "" { // A GPU wants them all at once.
		defer progress(len(inputs))
		return o.Observe(ctx, inputs)
	}
	info := o.model.Info()
	scope := []any{"observation", version, info.Weights, info.Precision, o.settings}
	return diskcache.Through(cache, scope, inputs, batch, progress, func(inputs []exchange.Input) ([]Observation, error) {
		return o.Observe(ctx, inputs)
	})
}

// Observe replays the inputs.
func (o *Observer) Observe(ctx context.Context, inputs []exchange.Input) ([]Observation, error) {
	plans := make([][]piece, len(inputs))
	err := infer.InParallel(len(inputs), func(i int) (err error) {
		plans[i], err = o.plan(inputs[i])
		return err
	})
	if err != nil {
		return nil, err
	}
	observations := make([]Observation, len(inputs))
	for first := 0; first < len(inputs); {
		var sequences []infer.Sequence
		last := first
		for tokens := 0; last < len(inputs) && tokens < tracedTokens; last++ {
			for _, p := range plans[last] {
				if sequences = append(sequences, p.Sequence); !p.Brief {
					tokens += len(p.Tokens) - p.From
				}
			}
		}
		traces, err := o.model.Replay(ctx, sequences)
		if err != nil {
			return nil, err
		}
		own := make([][]infer.Trace, last-first)
		for i, plan := range plans[first:last] {
			own[i], traces = traces[:len(plan)], traces[len(plan):]
		}
		err = infer.InParallel(len(own), func(i int) error { return o.reduce(&observations[first+i], inputs[first+i], plans[first+i], own[i]) })
		if err != nil {
			return nil, err
		}
		first = last
	}
	return observations, nil
}

func (o *Observer) reduce(observation *Observation, input exchange.Input, pieces []piece, traces []infer.Trace) error {
	observation.Prompt = vectors(traces[0].Steps[0].States)
	var decay DecayCurve
	var states [][][]float32
	for i, p := range pieces {
		if len(p.ends) == 0 {
			return nil
		}
		observation.Shortened = observation.Shortened || p.shortened
		steps := traces[i].Steps[:len(p.ends)+1]
		tokens := describe(p, steps)
		if err := o.measure(tokens, &decay, p, traces[i], input.Temperature); err != nil {
			return err
		}
		observation.Tokens = append(observation.Tokens, tokens...)
		for _, step := range steps[1:] {
			states = append(states, step.States)
		}
	}
	observation.Decay = decay.Mean()
	if len(input.Evidence) == 0 {
		steps := traces[len(traces)-1].Steps
		observation.Last = vectors(states[len(states)-1])
		observation.Mean = vectors(entropyWeightedMean(observation.Tokens, states))
		observation.FollowUp = vectors(steps[len(steps)-1].States)
	}
	return nil
}

// describe fills in what needs no geometry. Token i is predicted at steps[i] and read at steps[i+1].
func describe(p piece, steps []infer.Step) []Token {
	tokens := make([]Token, len(p.ends))
	start := p.start
	for i, end := range p.ends {
		next := steps[i].Next
		best, second := math.Exp(next.Top[0].LogProb), math.Exp(next.Top[1].LogProb)
		tokens[i] = Token{Start: start, End: end, Entropy: next.Entropy, MaxProb: best, Margin: best - second, Surprisal: -next.Actual.LogProb}
		if start = end; p.Brief {
			continue
		}
		attention := slices.Clone(steps[i+1].Attention)
		for head := 0; head < len(attention); head += infer.AttentionMeasures {
			attention[head+infer.OnCopies] = steps[i].Attention[head+infer.OnCopies]
		}
		tokens[i].States, tokens[i].Attention = vectors(steps[i+1].States[:TokenLayers]), vector.NewHalf(attention)
	}
	return tokens
}

// entropyWeightedMean leans on the tokens that the model was unsure of, which are usually the claim itself.
func entropyWeightedMean(tokens []Token, states [][][]float32) [][]float32 {
	const floor = 1e-6
	total := 0.0
	for _, token := range tokens {
		total += token.Entropy + floor
	}
	means := make([][]float32, len(states[0]))
	for layer := range means {
		means[layer] = make([]float32, len(states[0][layer]))
		for i, token := range tokens {
			vector.AddScaled(means[layer], float32((token.Entropy+floor)/total), states[i][layer])
		}
	}
	return means
}

func vectors(states [][]float32) []vector.Half {
	rounded := make([]vector.Half, len(states))
	for i, state := range states {
		rounded[i] = vector.NewHalf(state)
	}
	return rounded
}
