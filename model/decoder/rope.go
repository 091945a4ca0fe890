package decoder

import (
	"cmp"
	"errors"
	"fmt"
	"math"
)

// ropeSettings describe the rotary position embedding, and how it is stretched for long contexts.
type ropeSettings struct {
	Type      string  `json:"rope_type"`
	OlderType string  `json:"type"`
	Theta     float64 `json:"rope_theta"`
	Factor    float64 `json:"factor"`
	Trained   float64 `json:"original_max_position_embeddings"`
	// Frequencies that turn fewer than Slow times within Trained positions are divided by Factor,
	// those that turn more than Fast times are kept, and those between are blended.
	Slow      float64 `json:"low_freq_factor"`
	Fast      float64 `json:"high_freq_factor"`
	YarnSlow  float64 `json:"beta_slow"`
	YarnFast  float64 `json:"beta_fast"`
	Amplitude float64 `json:"attention_factor"`
	MScale    float64 `json:"mscale"`
	Truncate  *bool   `json:"truncate"`
}

func (r *ropeSettings) complete(positions int) error {
	r.Type, r.Trained = cmp.Or(r.Type, r.OlderType, "default"), cmp.Or(r.Trained, float64(positions))
	switch r.Type {
	case "default", "dynamic": // The second stretches only past the positions that we read.
		r.Factor, r.Amplitude = 1, 1
	case "linear", "llama3":
		r.Amplitude = 1
	case "yarn":
		if r.MScale != 0 || r.Truncate != nil && !*r.Truncate {
			return errors.New("RoPE scaling by YaRN with mscale, or without truncation, is not supported")
		}
		r.Slow, r.Fast, r.Amplitude = cmp.Or(r.YarnSlow, 1), cmp.Or(r.YarnFast, 32), cmp.Or(r.Amplitude, 1+0.1*math.Log(r.Factor))
	default:
		return fmt.Errorf("RoPE scaling of type %q is not supported", r.Type)
	}
	if r.Factor < 1 || r.Type == "llama3" && r.Fast <= r.Slow {
		return fmt.Errorf("RoPE scaling of type %q lacks its factors", r.Type)
	}
	return nil
}

// frequencies returns the angle by which each pair of a head's channels turns from one position to the next.
func (r ropeSettings) frequencies(headWidth int) []float64 {
	pairWith := func(turns float64) float64 {
		return float64(headWidth) * math.Log(r.Trained/(2*math.Pi*turns)) / (2 * math.Log(r.Theta))
	}
	frequencies := make([]float64, headWidth/2)
	for pair := range frequencies {
		frequency, kept := math.Pow(r.Theta, -float64(2*pair)/float64(headWidth)), 0.0
		switch r.Type {
		case "llama3":
			kept = (r.Trained*frequency/(2*math.Pi) - r.Slow) / (r.Fast - r.Slow)
		case "yarn":
			first, last := max(math.Floor(pairWith(r.Fast)), 0), min(math.Ceil(pairWith(r.Slow)), float64(headWidth-1))
			kept = 1 - (float64(pair)-first)/max(last-first, 1e-3)
		}
		kept = max(0, min(kept, 1))
		frequencies[pair] = frequency * (kept + (1-kept)/r.Factor)
	}
	return frequencies
}

// tables returns the cosines and the sines, [positions, headWidth/2].
func (r ropeSettings) tables(positions, headWidth int) (cos, sin []float32) {
	frequencies := r.frequencies(headWidth)
	for position := range positions {
		for _, frequency := range frequencies {
			sine, cosine := math.Sincos(float64(position) * frequency)
			cos, sin = append(cos, float32(r.Amplitude*cosine)), append(sin, float32(r.Amplitude*sine))
		}
	}
	return cos, sin
}
