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
	image  lazy[siglip.Model]
	vision lazy[smolvlm.Model]
	speech lazy[whisper.Model]
}

// NewMedia takes the names of the three checkpoints, and loads nothing yet. The options' Name is not used.
func NewMedia(options weights.Options, image, vision, speech string) *Media {
	m := &Media{
		image:  lazy[siglip.Model]{options: options, load: siglip.Load},
		vision: lazy[smolvlm.Model]{options: options, load: smolvlm.Load},
		speech: lazy[whisper.Model]{options: options, load: whisper.Load},
	}
	m.image.options.Name, m.vision.options.Name, m.speech.options.Name = image, vision, speech
	return m
}

// ImageModel returns the model that embeds images and texts.
func (m *Media) ImageModel(ctx context.Context) (infer.ImageModel, error) { return m.image.get(ctx) }

// VisionModel returns the vision-language model.
func (m *Media) VisionModel(ctx context.Context) (infer.VisionModel, error) { return m.vision.get(ctx) }

// SpeechModel returns the model that transcribes speech.
func (m *Media) SpeechModel(ctx context.Context) (infer.SpeechModel, error) { return m.speech.get(ctx) }
