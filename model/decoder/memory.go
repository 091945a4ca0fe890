package decoder

import (
	"fmt"

	"candor/model/device"
	"candor/model/infer"
	"candor/model/weights"
)

// laneBytes is the size of one lane's cache: keys, values and the states at half depth.
func (c Config) laneBytes(slots int) int {
	return 4 * slots * (2*c.Layers*c.KVHeads*c.HeadWidth + c.Width)
}

// weightBytes counts the matrices at a precision, and the embeddings that the host keeps at 16 bits.
func (c Config) weightBytes(precision device.Precision) int {
	embeddings, tables := c.Vocabulary*c.Width, 2
	if c.TiedHead {
		tables = 1
	}
	return weights.Bytes(precision, c.layerWeights()+embeddings) + tables*weights.Bytes(device.BF16, embeddings)
}

// checkMemory refuses a model that would get the process killed. Weights for a GPU pass through the host's memory too.
func (c Config) checkMemory(dev *device.Device, precision device.Precision) error {
	need := c.weightBytes(precision)
	if !dev.GPU {
		need += laneCounts[infer.Normal] * c.laneBytes(dev.CacheSlots)
	}
	if available := device.AvailableMemory(); uint64(need) > available {
		return fmt.Errorf("too little memory: at precision %s the model needs %.1f GB, and %.1f GB is available",
			precision, float64(need)/1e9, float64(available)/1e9)
	}
	return nil
}
