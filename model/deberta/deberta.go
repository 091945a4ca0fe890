// Package deberta runs and tunes DeBERTa-v2 and v3 sequence classifiers as entailment models.
//
// Evidence is cut into blocks that attend only to themselves, so their keys and values can be kept. A claim attends to itself, and to
// each token of the evidence as if that lay at one fixed distance. With no evidence, this is the model as it was published.
package deberta

import (
	"context"
	"errors"

	"candor/model/infer"
	"candor/model/tokenizer"
	"candor/model/weights"
)

// Pretrained is an infer.Pretrained.
type Pretrained struct {
	config
	options    weights.Options
	cacheBytes int
	info       infer.Checkpoint
	classes    [infer.Classes]int
	tokenizer  *tokenizer.Unigram
	embeddings weights.Table
}

// Open reads a checkpoint's configuration and vocabulary, downloading it first if need be.
// Each of its classifiers keeps up to cacheBytes of the evidence that it has encoded.
func Open(ctx context.Context, options weights.Options, cacheBytes int) (*Pretrained, error) {
	p := &Pretrained{config: defaultConfig(), options: options, cacheBytes: cacheBytes}
	if err := weights.ReadJSON(ctx, options, weights.ConfigFile, &p.config); err != nil {
		return nil, err
	}
	p.options.Precision = options.Device.Resolve(options.Device.Narrowed(options.Precision, p.Width))
	err := p.validate()
	if err != nil {
		return nil, err
	}
	if p.classes, err = p.classRows(); err != nil {
		return nil, err
	}
	if p.tokenizer, err = tokenizer.FetchUnigram(ctx, options.Hub, options.Name); err != nil {
		return nil, err
	}
	if p.tokenizer.Size > p.Vocabulary {
		return nil, errors.New("its tokenizer has more tokens than its weights")
	}
	checkpoint, err := weights.Open(ctx, options.Hub, options.Name)
	if err != nil {
		return nil, err
	}
	defer checkpoint.Close()
	p.info = infer.Checkpoint{Name: options.Name, Precision: string(p.options.Precision)}
	if p.info.Weights, err = checkpoint.Hash(); err != nil {
		return nil, err
	}
	p.embeddings, err = checkpoint.Read(embeddingTable, p.Vocabulary, p.Width)
	return p, err
}

// Info identifies the checkpoint.
func (p *Pretrained) Info() infer.Checkpoint { return p.info }

// CountTokens returns the number of tokens in text.
func (p *Pretrained) CountTokens(text string) int { return len(p.tokenizer.Encode(text)) }

// Classifier loads the weights with an adapter merged into them.
func (p *Pretrained) Classifier(ctx context.Context, adapter infer.Adapter) (infer.Classifier, error) {
	e, err := p.newEncoder(ctx, adapter, p.Layers, p.cacheBytes)
	if err != nil {
		return nil, err
	}
	return &classifier{e, newMemo()}, nil
}
