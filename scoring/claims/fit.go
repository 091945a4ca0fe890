package claims

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"candor/model/infer"
	"candor/scoring/exchange"
	"candor/scoring/learn"
	"candor/scoring/profile"
	"candor/stream/event"
)

// FitFormat is the version of a Fit's file. A change to what a field or a feature means needs a new version and a migration.
const FitFormat = 2

// Fit is all that was fitted for one checker model. It is saved as JSON.
type Fit struct {
	// ID is a digest of the file that it was read from.
	ID     string `json:"-"`
	Format int    `json:"checker_format"`
	// Checkpoint is the model that it was fitted for.
	infer.Checkpoint
	// FittedOn counts the claims that the adapter learned from, by source.
	FittedOn map[string]int `json:"fitted_on"`
	// HeldOut has, by source, the eighths of its groups that the adapter has never seen.
	HeldOut   map[string]int `json:"held_out,omitempty"`
	Languages []string       `json:"languages"`
	// ReadsBlocks is true if the model was tuned to read evidence once for all claims, and FindsClaims if to say which need any.
	ReadsBlocks bool `json:"reads_blocks,omitempty"`
	FindsClaims bool `json:"finds_claims,omitempty"`
	// Claim gives the log odds that a claim is wrong, from the first features in FeatureNames.
	Claim learn.Linear `json:"claim"`
	// Calibration turns an answer's score into its risk.
	Calibration *profile.Calibration `json:"calibration"`
	// ByKind has the same Calibration with the good answers of each other kind.
	ByKind map[Kind]*profile.Calibration `json:"by_kind,omitempty"`
	// Calls, if set, has the same for tool calls. Without it they are weighed as claims are.
	Calls *Weighing `json:"calls,omitempty"`
	// Assertion is only in format 1. It gives the log odds that a sentence asserts something, from the model's embedding of it.
	Assertion learn.Network `json:"assertion,omitzero"`
	// StartsFrom, if set, names the shipped adapter that has the matrices which Adapter lacks.
	StartsFrom string        `json:"starts_from,omitempty"`
	Adapter    infer.Adapter `json:"adapter,omitempty"`

	// Borrowed is true if it was fitted on the base model, and serves another that has no fit.
	Borrowed bool `json:"-"`
}

// Weighing turns the features of claims into a risk.
type Weighing struct {
	Claim       learn.Linear         `json:"claim"`
	Calibration *profile.Calibration `json:"calibration"`
}

// WeightsFor returns those of the features of an exchange's claims.
func (f *Fit) WeightsFor(x *exchange.Exchange) learn.Linear {
	if f.Calls != nil && Acts(x) {
		return f.Calls.Claim
	}
	return f.Claim
}

// With returns the fit with some of its adapter's matrices replaced.
func (f *Fit) With(changed infer.Adapter) *Fit {
	fit := *f
	fit.Adapter = f.Adapter.With(changed)
	return &fit
}

// WholeAdapter returns the Adapter with the matrices that it leaves as they were shipped.
func (f *Fit) WholeAdapter() (infer.Adapter, error) {
	if f.StartsFrom == "" {
		return f.Adapter, nil
	}
	var shipped infer.Adapter
	data, err := builtIn.ReadFile("builtin/adapters/" + f.StartsFrom + ".json")
	if err != nil {
		return nil, fmt.Errorf("the checker's file starts from the adapter %q, which this Candor lacks", f.StartsFrom)
	}
	err = json.Unmarshal(data, &shipped)
	return shipped.With(f.Adapter), err
}

// ParseFit reads a Fit.
func ParseFit(data []byte) (*Fit, error) {
	fit := &Fit{ID: fmt.Sprintf("%.6x", sha256.Sum256(data))}
	err := json.Unmarshal(data, fit)
	switch {
	case fit.Format > FitFormat:
		return nil, fmt.Errorf("the checker's file has format %d and this Candor reads format %d: upgrade Candor", fit.Format, FitFormat)
	case err != nil:
		return nil, fmt.Errorf("the checker's file is damaged: %w", event.Explain(err))
	case fit.Format == 0:
		return nil, errors.New("this is not a file that candor tune wrote")
	case len(fit.Claim.Weights) == 0, len(fit.Claim.Weights) > len(FeatureNames), fit.Calibration == nil,
		fit.Calls != nil && (len(fit.Calls.Claim.Weights) > len(FeatureNames) || fit.Calls.Calibration == nil),
		len(fit.Assertion.Hidden) != len(fit.Assertion.Output.Weights):
		return nil, errors.New("the checker's file is damaged: a part is missing")
	}
	return fit, nil
}

// ReadFit reads a Fit from a file.
func ReadFit(path string) (*Fit, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	fit, err := ParseFit(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return fit, nil
}
