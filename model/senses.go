package model

import (
	"context"
	"fmt"
	"sync/atomic"

	"golang.org/x/sync/singleflight"

	"candor/model/infer"
	"candor/model/weights"
)

// Senses loads the image and speech models when each is first asked for. It is safe for concurrent use.
type Senses struct {
	sight   lazy[SigLIP]
	witness lazy[SmolVLM]
	hearing lazy[Whisper]
}

// NewSenses loads nothing yet. The options' Name is not used.
func NewSenses(options weights.Options, sight, witness, hearing string) *Senses {
	s := &Senses{lazy[SigLIP]{options: options, load: LoadSigLIP}, lazy[SmolVLM]{options: options, load: LoadSmolVLM}, lazy[Whisper]{options: options, load: LoadWhisper}}
	s.sight.options.Name, s.witness.options.Name, s.hearing.options.Name = sight, witness, hearing
	return s
}

// Sight returns the image model.
func (s *Senses) ImageModel(ctx context.Context) (infer.ImageModel, error) { return s.sight.get(ctx) }

// Witness returns the vision-language model.
func (s *Senses) VisionModel(ctx context.Context) (infer.VisionModel, error) {
	return s.witness.get(ctx)
}

// Hearing returns the speech model.
func (s *Senses) SpeechModel(ctx context.Context) (infer.SpeechModel, error) {
	return s.hearing.get(ctx)
}

type lazy[T any] struct {
	options weights.Options
	load    func(context.Context, weights.Options) (*T, error)
	loading singleflight.Group
	loaded  atomic.Pointer[T]
}

// get tries again after a failure. A load outlives the caller's ctx, or callers with short deadlines would never finish one.
func (l *lazy[T]) get(ctx context.Context) (*T, error) {
	done := l.loading.DoChan("", func() (any, error) {
		if l.loaded.Load() != nil {
			return nil, nil
		}
		loaded, err := l.load(context.WithoutCancel(ctx), l.options)
		if err != nil {
			return nil, fmt.Errorf("load %s: %w", l.options.Name, err)
		}
		l.loaded.Store(loaded)
		return nil, nil
	})
	select {
	case result := <-done:
		return l.loaded.Load(), result.Err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
