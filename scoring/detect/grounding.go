package detect

import (
	"candor/model/replay"
	"candor/scoring/learn"
	"context"
)

type Grounding struct {
	Tap, Layer int
	Networks   []learn.Network
}

var contextInputs []string

func (g *Grounding) validate(replay.Info) error                 { return nil }
func (r *reading) tokenRisks(int, []learn.Network) []float64    { return nil }
func (r *reading) contextFeatures([]float64) map[string]float64 { return nil }
func fitGrounding(context.Context, replay.Info, []Example, []*reading, []learn.Point, func(int)) (*Grounding, [][]float64, float64) {
	return nil, nil, 0
}
