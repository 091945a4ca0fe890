package decoder

import (
	"fmt"

	"github.com/gomlx/compute/dtypes"

	"candor/model/device"
	"candor/model/infer"
	"candor/model/weights"
)

// laneCounts says how many steps of each priority run at once.
type laneCounts [infer.Priorities]int

var (
	// The CPU backend splits one matrix product by rows, so that every core streams all the weights for a few rows.
	// Two steps side by side, on half the cores each, waste less.
	cpuLanes = laneCounts{infer.Background: 1, infer.Normal: 2, infer.Urgent: 2}
	// The host takes about as long to prepare and read a step as a GPU should take to run it.
	gpuLanes    = laneCounts{infer.Background: 1, infer.Normal: 3, infer.Urgent: 2}
	fewestLanes = laneCounts{infer.Background: 1, infer.Normal: 1, infer.Urgent: 1}
)

func (m *Model) precision() device.Precision { return device.Precision(m.info.Precision) }

func (m *Model) stateType() dtypes.DType { return m.device.StateType(m.precision()) }

func (m *Model) cacheType() dtypes.DType { return m.device.AttentionType(m.precision()) }

// keyBytes is the size of one token's keys and values in one layer.
func (m *Model) keyBytes() int {
	return 2 * m.config.KVHeads * m.config.HeadWidth * m.cacheType().Size()
}

// slotBytes is the size of all that a cache holds of one token.
func (m *Model) slotBytes() int {
	return m.config.Layers*m.keyBytes() + m.config.Width*m.stateType().Size()
}

// matrixBytes counts the layers and the output head and, on a GPU, the embeddings.
func (m *Model) matrixBytes() int {
	table := m.config.Vocabulary * m.config.Width
	bytes := weights.Bytes(m.precision(), m.config.layerWeights()+table)
	if m.layout.GPU {
		bytes += table * m.stateType().Size()
	}
	return bytes
}

// checkHostMemory refuses a model that would get the process killed. Weights for a GPU pass through the host's memory too.
func (m *Model) checkHostMemory() error {
	c, tables := m.config, 2
	if c.TiedHead {
		tables = 1
	}
	need := m.matrixBytes() + tables*weights.Bytes(device.BF16, c.Vocabulary*c.Width)
	if !m.layout.GPU {
		need += cpuLanes[infer.Normal] * m.layout.CacheSlots * m.slotBytes()
	}
	if available := device.AvailableMemory(); uint64(need) > available {
		return m.tooLittle("memory", need, int(available))
	}
	return nil
}

func (m *Model) tooLittle(memory string, need, available int) error {
	return fmt.Errorf("too little %s: at precision %s the model needs %.1f GB, and %.1f GB is available",
		memory, m.precision(), float64(need)/1e9, float64(available)/1e9)
}

// fitDevice cuts the layout to a GPU's free memory: first the caches, then the steps, and then the lanes.
// It tries to leave a third of what the weights leave, for the models that load later.
func (m *Model) fitDevice() (laneCounts, error) {
	const fewestSlots, fewestTokens = 4096, 256
	l, lanes := &m.layout, gpuLanes
	if !l.GPU {
		return cpuLanes, nil
	}
	l.StepKeys = min(l.StepKeys, device.MaxScoreBytes/(l.RowQueries*m.config.Heads*m.cacheType().Size()))
	free, err := m.device.FreeGPUMemory()
	if err != nil {
		return lanes, err
	}
	for m.workingBytes(lanes) > (free-m.matrixBytes())/3*2 {
		switch {
		case l.CacheSlots > fewestSlots:
			l.CacheSlots /= 2
		case l.StepTokens > fewestTokens:
			l.StepTokens, l.HeadRows = l.StepTokens/2, l.HeadRows/2
		case lanes != fewestLanes:
			lanes = fewestLanes
		case m.matrixBytes()+m.workingBytes(lanes) > free:
			return lanes, m.tooLittle("GPU memory", m.matrixBytes()+m.workingBytes(lanes), free)
		default:
			return lanes, nil
		}
	}
	return lanes, nil
}

// workingBytes estimates a GPU's memory for all the caches, and for two steps at once.
func (m *Model) workingBytes(lanes laneCounts) int {
	c, l := m.config, m.layout
	step := weights.Bytes(device.F32, l.StepTokens*(3*c.Inner+16*c.Width)+4*l.HeadRows*c.Vocabulary) +
		2*l.StepKeys*m.keyBytes() + 2*device.MaxScoreBytes
	total := 2 * step
	for _, count := range lanes {
		total += count * (l.CacheSlots + l.StepTokens/2) * m.slotBytes()
	}
	return total
}

// retrySmaller repeats a request with smaller steps, and without the caches that lie idle, for as long as the device runs out of memory.
func retrySmaller[T any](m *Model, request func() (T, error)) (result T, err error) {
	err = m.device.RetrySmaller(func() error {
		if result, err = request(); device.OutOfMemory(err) {
			m.eachIdleLane((*lane).dropCache)
		}
		return err
	})
	return result, err
}
