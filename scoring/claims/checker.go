// Package claims checks each claim of an answer against its evidence.
//
// Split cuts an answer into statements, and a small network tells the claims from the rest. Prepare finds each claim's evidence,
// and checks its values and citations in code. An entailment model then reads the two, and a Fit weighs all that was found.
package claims

import (
	"context"
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"

	"candor/model/infer"
	"candor/scoring/diskcache"
	"candor/scoring/exchange"
	"candor/scoring/learn"
	"candor/stream/event"
)

const (
	// asideLogit is the log odds of asserting something below which a statement is not checked. In doubt, it is.
	asideLogit = -0.5
	// danglingLogit is the least log odds of a claim that cites a passage which does not exist.
	danglingLogit = 5
	// cacheBatch is how many of the model's results are computed between writes to the cache.
	cacheBatch = 256
)

// Encoder is a classifier whose slow results are kept in a cache, if there is one.
type Encoder struct {
	infer.Classifier
	Cache diskcache.Dir
}

// cacheScope names what a cached result depends on. Raise the version when the same text would give another result.
func (e Encoder) cacheScope(kind string) any {
	const version = 1
	return []any{kind, version, e.Info().Weights, e.Info().Precision}
}

// Frozen returns the pairs' states below the adapted layers. progress is told how many more are done.
func (e Encoder) Frozen(ctx context.Context, pairs []infer.Pair, progress func(int)) ([]infer.FrozenPair, error) {
	return diskcache.Through(e.Cache, e.cacheScope("frozen"), pairs, cacheBatch, progress,
		func(pairs []infer.Pair) ([]infer.FrozenPair, error) { return e.Freeze(ctx, pairs) })
}

// Embeddings returns the texts' embeddings. progress is told how many more are done.
func (e Encoder) Embeddings(ctx context.Context, texts []string, progress func(int)) ([][]float32, error) {
	return diskcache.Through(e.Cache, e.cacheScope("embedding"), texts, cacheBatch, progress,
		func(texts []string) ([][]float32, error) { return e.Embed(ctx, texts) })
}

// Logits classifies each distinct pair once.
func (e Encoder) Logits(ctx context.Context, pairs []infer.Pair) (map[infer.Pair]infer.Logits, error) {
	byPair := map[infer.Pair]infer.Logits{}
	var distinct []infer.Pair
	for _, pair := range pairs {
		if _, seen := byPair[pair]; !seen {
			byPair[pair], distinct = infer.Logits{}, append(distinct, pair)
		}
	}
	for some := range slices.Chunk(distinct, cacheBatch) {
		logits, err := e.classify(ctx, some)
		if err != nil {
			return nil, err
		}
		for i, pair := range some {
			byPair[pair] = logits[i]
		}
	}
	return byPair, nil
}

func (e Encoder) classify(ctx context.Context, pairs []infer.Pair) ([]infer.Logits, error) {
	if e.Cache == "" {
		return e.Classify(ctx, pairs)
	}
	frozen, err := e.Frozen(ctx, pairs, func(int) {})
	if err != nil {
		return nil, err
	}
	return e.ClassifyFrozen(ctx, frozen)
}

// Checker is an entailment model with what was fitted for it. It is safe for concurrent use.
type Checker struct {
	Encoder
	Fit *Fit
	// embedder is the model that the Fit's Assertion reads.
	embedder Encoder
}

// NewChecker gives an encoder the adapter of a fit that was made for it.
func NewChecker(encoder Encoder, fit *Fit) (*Checker, error) {
	if model := encoder.Info(); model.Weights != fit.Weights {
		return nil, fmt.Errorf("the checker was tuned for %s (weights %.12s), not for %s (weights %.12s): run candor tune",
			fit.Name, fit.Weights, model.Name, model.Weights)
	}
	var err error
	if fit.Adapter != nil {
		if encoder.Classifier, err = encoder.Adapted(fit.Adapter); err != nil {
			return nil, err
		}
	}
	return &Checker{encoder, fit, encoder}, nil
}

// WithAdapter returns the checker with another adapter in place of its Fit's.
func (c *Checker) WithAdapter(adapter infer.Adapter) (*Checker, error) {
	adapted := *c
	var err error
	adapted.Classifier, err = c.Adapted(adapter)
	return &adapted, err
}

// Asserts reports whether the sentence with an embedding is a claim.
func Asserts(assertion learn.Network, embedding []float32) bool {
	return assertion.Logit(embedding) >= asideLogit
}

// Claim is a statement that has been checked.
type Claim struct {
	Prepared
	// Logit is the log odds that it is wrong.
	Logit float64
	// Fault is its verdict if it is wrong: contradicted or unsupported.
	Fault event.Verdict
}

// Assertions returns the statements of each answer that assert something.
func (c *Checker) Assertions(ctx context.Context, batch []*exchange.Exchange) ([][]Statement, error) {
	all := make([][]Statement, len(batch))
	var texts []string
	for i, x := range batch {
		all[i] = Split(x.Question, x.Answer)
		for _, s := range all[i] {
			if !s.Data {
				texts = append(texts, s.Text)
			}
		}
	}
	embeddings, err := c.embedder.Embeddings(ctx, texts, func(int) {})
	if err != nil {
		return nil, err
	}
	for i, statements := range all {
		all[i] = nil
		for _, s := range statements {
			asserts := s.Data
			if !s.Data {
				asserts, embeddings = Asserts(c.Fit.Assertion, embeddings[0]) || len(s.Cites) > 0, embeddings[1:]
			}
			if asserts {
				all[i] = append(all[i], s)
			}
		}
	}
	return all, nil
}

// Check returns each answer's claims, read against its sources. An answer that asserts nothing has none.
func (c *Checker) Check(ctx context.Context, batch []*exchange.Exchange) ([][]Claim, error) {
	statements, err := c.Assertions(ctx, batch)
	if err != nil {
		return nil, err
	}
	all := make([][]Claim, len(batch))
	var pairs []infer.Pair
	for i, x := range batch {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for _, p := range Prepare(x, statements[i], c.CountTokens) {
			all[i], pairs = append(all[i], Claim{Prepared: p}), append(pairs, p.Pair)
		}
	}
	logits, err := c.Logits(ctx, pairs)
	if err != nil {
		return nil, err
	}
	for _, claims := range all {
		for i := range claims {
			claim, read := &claims[i], logits[claims[i].Pair]
			claim.Features["not_entailed"], claim.Fault = notEntailed(read), event.Unsupported
			if read[infer.Contradicted] > read[infer.Neutral] && !claim.DanglingCitation {
				claim.Fault = event.Contradicted
			}
			claim.Weigh(c.Fit.Claim)
		}
	}
	return all, nil
}

// notEntailed is the log odds that the premise does not entail the hypothesis.
func notEntailed(l infer.Logits) float64 {
	return floats.LogSumExp([]float64{float64(l[infer.Neutral]), float64(l[infer.Contradicted])}) - float64(l[infer.Entailed])
}

// Inputs returns the claim's features in the order of FeatureNames.
func (c *Claim) Inputs() []float32 {
	inputs := make([]float32, len(FeatureNames))
	for i, name := range FeatureNames {
		inputs[i] = float32(c.Features[name])
	}
	return inputs
}

// Weigh sets the Logit from the features.
func (c *Claim) Weigh(weights learn.Linear) {
	if c.Logit = weights.Logit(c.Inputs()); c.DanglingCitation {
		c.Logit = max(c.Logit, danglingLogit)
	}
}

// Score is a soft maximum of the log odds of an answer's claims, of which there must be at least one: ½ log Σ exp(2·logit).
// Summing their odds instead would count a long answer's many slight doubts against it.
func Score(claims []Claim) float64 {
	const sharpness = 2
	logits := make([]float64, len(claims))
	for i, claim := range claims {
		logits[i] = sharpness * claim.Logit
	}
	return floats.LogSumExp(logits) / sharpness
}
