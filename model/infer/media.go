package infer

import (
	"context"
	"image"
)

// SampleRate is the rate, in hertz, of the audio that a SpeechModel takes.
const SampleRate = 16000

// Checkpoint identifies the weights of an image or speech model. Weights is their SHA-256.
type Checkpoint struct {
	Name      string `json:"name"`
	Weights   string `json:"weights"`
	Precision string `json:"-"`
}

// ImageModel puts images and texts into one space. Its vectors are not normalised.
type ImageModel interface {
	Info() Checkpoint
	// EmbedImage returns the whole image's vector, and then those of its regions.
	EmbedImage(ctx context.Context, picture image.Image) ([][]float32, error)
	// EmbedTexts reads about the first 50 words of each.
	EmbedTexts(ctx context.Context, texts []string) ([][]float32, error)
}

// VisionModel answers questions about an image.
type VisionModel interface {
	Info() Checkpoint
	// YesOdds returns the log odds of yes against no for each question, of which it reads about the first 300 words.
	YesOdds(ctx context.Context, picture image.Image, questions []string) ([]float64, error)
}

// SpeechModel transcribes English.
type SpeechModel interface {
	Info() Checkpoint
	Transcribe(ctx context.Context, samples []float32) (Transcript, error)
}

// Transcript is the likeliest reading of a recording, with what else each of its tokens might have been.
type Transcript struct {
	Text    string
	Guesses [][]Guess
}

// Guess is a word, or part of one, with its probability.
type Guess struct {
	Text        string
	Probability float64
}
