package claims

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"candor/model/infer"
	"candor/scoring/learn"
	"candor/scoring/profile"
	"candor/stream/event"
)

// FitFormat is the version of a Fit's file. A change to what a field or a feature means needs a new version and a migration.
const FitFormat = 1

// Fit is all that was fitted for one checker model. It is saved as JSON.
type Fit struct {
	// ID is a digest of the file that it was read from.
	ID     string `json:"-"`
	Format int    `json:"checker_format"`
	// Checkpoint is the model that it was fitted for.
	infer.Checkpoint
	// FittedOn counts the claims that the adapter learned from, by source.
	FittedOn  map[string]int `json:"fitted_on"`
	Languages []string       `json:"languages"`
	// Claim gives the log odds that a claim is wrong, from the features in FeatureNames.
	Claim learn.Linear `json:"claim"`
	// Calibration turns an answer's score into its risk.
	Calibration *profile.Calibration `json:"calibration"`
	// ByKind has the same Calibration with the good answers of each other kind of evidence.
	ByKind map[EvidenceKind]*profile.Calibration `json:"by_kind,omitempty"`
	// Assertion gives the log odds that a sentence asserts something, from the model's embedding of it.
	Assertion learn.Network `json:"assertion,omitzero"`
	Adapter   infer.Adapter `json:"adapter,omitempty"`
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
	case len(fit.Claim.Weights) != len(FeatureNames), fit.Calibration == nil,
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
