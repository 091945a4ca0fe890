// Package model loads the image, speech and entailment models on demand. Its subpackages hold the architectures and what they share.
// No code outside this tree uses GoMLX: callers that only ask for results use the plain types of package infer.
package model

import (
	"context"

	"candor/model/infer"
	"candor/model/siglip"
	"candor/model/smolvlm"
	"candor/model/weights"
	"candor/model/whisper"
)

// Media loads the image and speech models when each is first asked for. It is safe for concurrent use.
type Media struct {
	image  *infer.Lazy[*siglip.Model]
	vision *infer.Lazy[*smolvlm.Model]
	speech *infer.Lazy[*whisper.Model]
}

// NewMedia takes the names of the three checkpoints, and loads nothing yet. The options' Name is not used.
func NewMedia(options weights.Options, image, vision, speech string) *Media {
	return &Media{lazy(options, image, siglip.Load), lazy(options, vision, smolvlm.Load), lazy(options, speech, whisper.Load)}
}

func lazy[T any](options weights.Options, name string, load func(context.Context, weights.Options) (T, error)) *infer.Lazy[T] {
	options.Name = name
	return &infer.Lazy[T]{Name: name, Load: func(ctx context.Context) (T, error) { return load(ctx, options) }}
}

// ImageModel returns the model that embeds images and texts.
func (m *Media) ImageModel(ctx context.Context) (infer.ImageModel, error) { return m.image.Get(ctx) }

// VisionModel returns the vision-language model.
func (m *Media) VisionModel(ctx context.Context) (infer.VisionModel, error) { return m.vision.Get(ctx) }

// SpeechModel returns the model that transcribes speech.
func (m *Media) SpeechModel(ctx context.Context) (infer.SpeechModel, error) { return m.speech.Get(ctx) }
