package observe

import (
	"sync/atomic"

	"candor/scoring/vector"
)

// directions holds the unit embeddings of recent tokens, since a few thousand are the candidates at most positions.
// A token has one place, and replaces whichever was there.
type directions struct {
	model  Model
	places [4096]atomic.Pointer[direction]
}

type direction struct {
	token int32
	unit  []float32
}

func (d *directions) of(token int32) []float32 {
	place := &d.places[int(token)%len(d.places)]
	held := place.Load()
	if held == nil || held.token != token {
		held = &direction{token, vector.Directions([][]float32{d.model.Embedding(token)}, nil).Data}
		place.Store(held)
	}
	return held.unit
}
