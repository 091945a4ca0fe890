package device

import "math/bits"

// Layout holds the batch sizes that suit a kind of processor.
type Layout struct {
	// GPU selects the graphs and the default precision that suit a GPU.
	GPU bool
	// BatchEvents is how many events, scored together, fill the steps.
	BatchEvents int
	// StepTokens is the token budget of one call of a model.
	StepTokens int
	// RowQueries is the most tokens of a sequence that attend as one row.
	RowQueries int
	// StepKeys bounds rows × keys, and so the memory and time that gathering the keys takes.
	StepKeys int
	// HeadRows is how many positions' logits exist at once.
	HeadRows int
	// CacheSlots is the most tokens that one KV cache holds.
	CacheSlots int
}

// The layouts. The CPU's kernels take 96 rows at a time.
var (
	CPULayout = Layout{BatchEvents: 16, StepTokens: 288, RowQueries: 288, StepKeys: 4096, HeadRows: 96, CacheSlots: 4096}
	GPULayout = Layout{GPU: true, BatchEvents: 128, StepTokens: 2048, RowQueries: 128, StepKeys: 32768, HeadRows: 512, CacheSlots: 16384}
)

// MaxScoreBytes is the largest attention matrix that the CUDA backend gives to cuBLAS. Past it, a far slower kernel runs.
const MaxScoreBytes = 64 << 20

// Pad rounds a size up to a power of two on a GPU. The backend records a graph's launches once for each shape, and then replays them.
func (l Layout) Pad(size int) int {
	if !l.GPU {
		return size
	}
	return 1 << bits.Len(uint(size-1))
}

// PadFinely is Pad with a step halfway between the powers from 8 up, for sizes that attention's cost grows with.
func (l Layout) PadFinely(size int) int {
	padded := l.Pad(size)
	if halfway := padded / 4 * 3; l.GPU && padded > 8 && size <= halfway {
		return halfway
	}
	return padded
}
