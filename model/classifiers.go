package model

import (
	"context"

	"candor/model/deberta"
	"candor/model/infer"
	"candor/model/weights"
)

// Classifiers opens entailment models.
type Classifiers struct {
	// Options' Name is not used.
	Options weights.Options
	// CacheBytes is the memory in which each classifier keeps the evidence that it has encoded.
	CacheBytes int
}

// Open returns the checkpoint of a Hugging Face name or a folder.
func (c Classifiers) Open(ctx context.Context, name string) (infer.Pretrained, error) {
	c.Options.Name = name
	return deberta.Open(ctx, c.Options, c.CacheBytes)
}
