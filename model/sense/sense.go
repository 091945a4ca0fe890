// Package sense describes the image and speech models to those who use them, without pulling in GoMLX.
package sense

import (
	"context"
	"image"
)

// SampleRate is that of the sound which Hearing takes.
const SampleRate = 16000

// Info identifies a checkpoint. Weights is their SHA-256.
type Info struct {
	Name      string `json:"name"`
	Weights   string `json:"weights"`
	Precision string `json:"-"`
}

// Sight puts images and texts into one space. Its vectors are not normalised.
type Sight interface {
	Info() Info
	// EmbedImage returns the whole image's vector, and then those of its regions.
	EmbedImage(ctx context.Context, picture image.Image) ([][]float32, error)
	// EmbedTexts reads about the first 50 words of each.
	EmbedTexts(ctx context.Context, texts []string) ([][]float32, error)
}

// Witness answers questions about an image.
type Witness interface {
	Info() Info
	// Affirm returns the log odds of yes against no for each question, of which it reads about the first 300 words.
	Affirm(ctx context.Context, picture image.Image, questions []string) ([]float64, error)
}

// Hearing transcribes English.
type Hearing interface {
	Info() Info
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
