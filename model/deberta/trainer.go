package deberta

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"sync"

	"candor/model/infer"
)

// cpuTunedLayers is how many of the top layers are tuned on a CPU, unless the caller says. A GPU tunes them all.
const cpuTunedLayers = 5

// trainer is an infer.Trainer. Its encoder runs the frozen layers.
type trainer struct {
	*encoder
	adapter infer.Adapter
}

// Trainer prepares to tune an adapter's top layers.
func (p *Pretrained) Trainer(ctx context.Context, adapter infer.Adapter, layers int) (infer.Trainer, error) {
	layers = cmp.Or(layers, p.defaultTunedLayers())
	// The convolution is not tuned, and goes with the first layer.
	frozen := max(p.Layers-layers, min(p.ConvKernel, 1))
	adapter, err := p.named(adapter)
	if err != nil {
		return nil, err
	}
	e, err := p.newEncoder(ctx, adapter, frozen, 0)
	return &trainer{e, adapter}, err
}

func (p *Pretrained) defaultTunedLayers() int {
	if p.options.Device.GPU {
		return p.Layers
	}
	return min(cpuTunedLayers, p.Layers-1)
}

// FrozenDigest identifies the layers that tuning leaves alone.
func (t *trainer) FrozenDigest() string {
	frozen := maps.Clone(t.adapter)
	maps.DeleteFunc(frozen, func(name string, _ []byte) bool {
		var layer int
		_, err := fmt.Sscanf(name, "layer.%d.", &layer)
		return err != nil || layer >= t.depth
	})
	return fmt.Sprint(t.depth, " ", frozen.Digest())
}

// Freeze returns each reading's states below the layers that are tuned.
func (t *trainer) Freeze(ctx context.Context, readings []infer.Reading) ([]infer.Frozen, error) {
	type place struct {
		evidence *evidence
		block    int
	}
	var blockStates sync.Map
	claims := t.claimsOf(readings)
	err := t.run(ctx, distinct(claims), func(e *evidence, i int, b *cachedBlock) { blockStates.Store(place{e, i}, b.states) })
	if err != nil {
		return nil, err
	}
	frozen := make([]infer.Frozen, len(readings))
	for i, ofReading := range claims {
		frozen[i].Width = t.Width
		for _, c := range ofReading {
			frozen[i].Claims = append(frozen[i].Claims, c.states)
		}
		for j := 0; len(ofReading) > 0 && j < len(ofReading[0].evidence.blocks()); j++ {
			states, _ := blockStates.Load(place{ofReading[0].evidence, j})
			frozen[i].Blocks = append(frozen[i].Blocks, states.([]byte))
		}
	}
	return frozen, nil
}
