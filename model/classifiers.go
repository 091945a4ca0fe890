package model

import (
	"context"
	"sync"

	"candor/model/deberta"
	"candor/model/infer"
	"candor/model/weights"
)

// Classifiers loads each entailment model once, when it is first asked for. It is safe for concurrent use.
type Classifiers struct {
	// Options' Name is not used.
	Options weights.Options
	byName  sync.Map
}

// Load returns the model of a Hugging Face name or a folder.
func (c *Classifiers) Load(ctx context.Context, name string) (infer.Classifier, error) {
	options := c.Options
	options.Name = name
	entry, _ := c.byName.LoadOrStore(name, &lazy[deberta.Model]{options: options, load: deberta.Load})
	return entry.(*lazy[deberta.Model]).get(ctx)
}
