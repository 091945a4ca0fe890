package model

import (
	"fmt"
	"math"

	"github.com/KimMachineGun/automemlimit/memlimit"
	"github.com/prometheus/procfs"

	"candor/model/replay"
)

// laneBytes is the size of one lane's cache: keys, values and the states at half depth.
func (c config) laneBytes(slots int) int {
	return 4 * slots * (2*c.Layers*c.KVHeads*c.HeadWidth + c.Width)
}

// weightBytes counts the matrices at a precision, and the embeddings that the host keeps at 16 bits.
func (c config) weightBytes(precision Precision) int {
	embeddings, tables := c.Vocabulary*c.Width, 2
	if c.TiedHead {
		tables = 1
	}
	return precision.bytes(c.layerWeights()+embeddings) + tables*BF16.bytes(embeddings)
}

// checkMemory refuses a model that would get the process killed. Weights for a GPU pass through the host's memory too.
func (c config) checkMemory(device *Device, precision Precision) error {
	need := c.weightBytes(precision)
	if !device.gpu {
		need += laneCounts[replay.Normal] * c.laneBytes(device.cacheSlots)
	}
	if available := availableMemory(); uint64(need) > available {
		return fmt.Errorf("too little memory: at precision %s the model needs %.1f GB, and %.1f GB is available", precision, float64(need)/1e9, float64(available)/1e9)
	}
	return nil
}

// availableMemory is the lesser of the machine's free memory and the container's limit, as far as the system tells.
func availableMemory() uint64 {
	available := uint64(math.MaxUint64)
	if limit, err := memlimit.FromCgroup(); err == nil {
		available = limit
	}
	if proc, err := procfs.NewDefaultFS(); err == nil {
		if info, err := proc.Meminfo(); err == nil && info.MemAvailableBytes != nil {
			available = min(available, *info.MemAvailableBytes)
		}
	}
	return available
}
