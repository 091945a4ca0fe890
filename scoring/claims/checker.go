// Package claims checks each claim of an answer against its conversation.
//
// Split cuts an answer into statements, and Prepare checks their values and citations in code. An entailment model then reads the
// conversation and each statement, and says whether that needs evidence and whether it has it. A Fit weighs all that was found.
package claims

import (
	"context"
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"

	"candor/model/infer"
	"candor/scoring/diskcache"
	"candor/stream/event"
)

const (
	// freeLogit is the log odds of needing no evidence above which a statement is not checked. In doubt, it is.
	freeLogit = 0.5
	// cacheBatch is how many readings are computed between writes to the cache.
	cacheBatch = 32
)

// Encoder is a model's checkpoint, with the cache that keeps its slow results, if there is one.
type Encoder struct {
	infer.Pretrained
	Cache diskcache.Dir
}

// CacheScope names what a cached result depends on. Raise the version when the same text would give another result.
func (e Encoder) CacheScope(parts ...any) any {
	const version = 2
	return append(parts, version, e.Info().Weights, e.Info().Precision)
}

// Checker is an entailment model with what was fitted for it. It is safe for concurrent use.
type Checker struct {
	Encoder
	infer.Classifier
	Fit *Fit

	adapterDigest string
	// guide, if set, says which statements need evidence, because this model was not tuned to.
	guide *Checker
	// embedder is set for a fit of format 1.
	embedder infer.Trainer
}

// NewChecker loads an encoder with the adapter of a fit that was made for it. guide is called if the fit needs one.
func NewChecker(ctx context.Context, encoder Encoder, fit *Fit, guide func() (*Checker, error)) (*Checker, error) {
	if model := encoder.Info(); model.Weights != fit.Weights {
		return nil, fmt.Errorf("the checker was tuned for %s (weights %.12s), not for %s (weights %.12s): run candor tune",
			fit.Name, fit.Weights, model.Name, model.Weights)
	}
	adapter, err := fit.WholeAdapter()
	if err != nil {
		return nil, err
	}
	c := &Checker{Encoder: encoder, Fit: fit}
	if encoder.Cache != "" {
		c.adapterDigest = adapter.Digest()
	}
	if c.Classifier, err = encoder.Classifier(ctx, adapter); err != nil {
		return nil, err
	}
	if !fit.FindsClaims {
		if c.guide, err = guide(); err != nil {
			return nil, err
		}
	}
	if fit.Borrowed {
		encoder = c.guide.Encoder
	}
	if fit.isFormat1() {
		c.embedder, err = encoder.Trainer(ctx, nil, format1TunedLayers)
	}
	return c, err
}

// WithChanges loads the checker again, with some of its adapter's matrices replaced.
func (c *Checker) WithChanges(ctx context.Context, changed infer.Adapter) (*Checker, error) {
	return NewChecker(ctx, c.Encoder, c.Fit.With(changed), func() (*Checker, error) { return c.guide, nil })
}

// Close frees the weights. No call may be under way or follow.
func (c *Checker) Close() {
	if c.Classifier.Close(); c.embedder != nil {
		c.embedder.Close()
	}
}

// Part is those of an answer's claims that one checker reads.
type Part struct {
	*Answer
	Claims []*Claim
}

// Check sets the Standing of each claim and, of those that need evidence, all that was found.
func (c *Checker) Check(ctx context.Context, parts []Part) error {
	if !c.Fit.FindsClaims {
		var err error
		if parts, err = c.findClaims(ctx, parts); err != nil {
			return err
		}
	}
	prepared := make([][]Reading, len(parts))
	err := infer.InParallel(len(parts), func(i int) (err error) {
		prepared[i], err = c.Fit.prepare(ctx, parts[i].Memo.of(c.Fit), parts[i].Answer, parts[i].Claims, c.CountTokens)
		return err
	})
	if err != nil {
		return err
	}
	var readings []Reading
	var answers []*Answer
	for i, own := range prepared {
		readings, answers = append(readings, own...), append(answers, slices.Repeat([]*Answer{parts[i].Answer}, len(own))...)
	}
	plain := make([]infer.Reading, len(readings))
	for i, r := range readings {
		plain[i] = r.Reading
	}
	findings, err := c.read(ctx, plain)
	if err != nil {
		return err
	}
	for i, r := range readings {
		for j, claim := range r.Of {
			logits := findings[i][j].Logits
			if c.Fit.FindsClaims {
				claim.stand(answers[i], logits)
			}
			claim.Features["not_entailed"], claim.Fault = notEntailed(logits), event.Unsupported
			if logits[infer.Contradicted] > logits[infer.Neutral] && !claim.Unfounded || claim.miscopied {
				claim.Fault = event.Contradicted
			}
			claim.Evidence = r.deciding(j, findings[i][j].Attention)
			if answers[i].foreignCalls {
				claim.Features["not_entailed"] = min(claim.Features["not_entailed"], 0)
			}
			claim.Weigh(c.Fit.WeightsFor(answers[i].Exchange))
		}
		r.found.remember(r)
	}
	for _, part := range parts {
		for _, claim := range part.Claims {
			if claim.follows != nil {
				claim.follow()
			}
		}
	}
	return nil
}

// ReadAhead does all that can be done before an answer exists, and keeps the model's work until release is called.
// Evidence that is searched, or that is read with each claim, is only indexed.
func (c *Checker) ReadAhead(ctx context.Context, a *Answer) (release func(), err error) {
	whole, err := c.wholeEvidence(ctx, a)
	if err != nil {
		return nil, err
	}
	return c.Keep(ctx, whole)
}

func (c *Checker) wholeEvidence(ctx context.Context, a *Answer) ([]infer.Unit, error) {
	found := a.Memo.of(c.Fit)
	found.mu.Lock()
	defer found.mu.Unlock()
	e, err := found.evidenceOf(ctx, c.Fit, a, c.CountTokens)
	if err != nil || !c.Fit.ReadsBlocks || !e.fitsBlocks() || !sourcesInEnglish(a.Sources) {
		return nil, err
	}
	r := Reading{evidence: e}
	r.share(false)
	return r.Evidence, nil
}

func (c *Checker) read(ctx context.Context, readings []infer.Reading) ([][]infer.Finding, error) {
	if c.Cache == "" {
		return c.Read(ctx, readings)
	}
	return diskcache.Through(c.Cache, c.CacheScope("findings", c.adapterDigest), readings, cacheBatch, func(int) {},
		func(readings []infer.Reading) ([][]infer.Finding, error) { return c.Read(ctx, readings) })
}

// findClaims has another model than the checker's set the standings, and returns the parts with only the claims that need evidence.
func (c *Checker) findClaims(ctx context.Context, parts []Part) ([]Part, error) {
	var guided, given []Part
	for _, part := range parts {
		if c.Fit.isFormat1() && part.Given {
			given = append(given, part)
		} else {
			guided = append(guided, part)
		}
	}
	if err := c.guide.Check(ctx, guided); err != nil {
		return nil, err
	}
	if err := c.findClaimsAsFormat1(ctx, given); err != nil {
		return nil, err
	}
	parts = slices.Clone(parts)
	for i, part := range parts {
		parts[i].Claims = slices.DeleteFunc(slices.Clone(part.Claims), func(c *Claim) bool { return c.Standing != Checked })
	}
	return parts, nil
}

// stand sets the Standing. A statement that cites a passage always needs evidence.
func (c *Claim) stand(a *Answer, logits infer.Logits) {
	free := logits[infer.NeedsNoEvidence] > freeLogit && len(c.Cites) == 0
	switch {
	case c.Call:
		c.Standing = Checked
	case free && logits[infer.AssertsNothing] > 0:
		c.Standing = Aside
	case a.DocumentsOnly:
		// The model was taught that general knowledge is entailed, so only its words can show that the evidence has it.
		c.Standing, c.Unfounded = Checked, c.Unfounded || free && c.Features["new_words"] > 0
	case free || a.IsBareQuestion():
		c.Standing = General
	default:
		c.Standing = Checked
	}
}

// notEntailed is the log odds that the evidence does not entail the claim.
func notEntailed(l infer.Logits) float64 {
	return floats.LogSumExp([]float64{float64(l[infer.Neutral]), float64(l[infer.Contradicted])}) - float64(l[infer.Entailed])
}
