package device

import (
	"math"
	"os"
	"runtime"
	"runtime/debug"

	"github.com/KimMachineGun/automemlimit/memlimit"
	"github.com/prometheus/procfs"
)

// AvailableMemory is the lesser of the host's free memory and the container's limit, as far as the system tells.
func AvailableMemory() uint64 {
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

// RelaxCollector is for a process whose models have loaded. With a GPU, their weights have left the heap, and what remains is small
// and slow to scan. So it may then grow threefold between collections, within half the memory that there is. GOGC overrides that.
func (d *Device) RelaxCollector() {
	if !d.GPU || os.Getenv("GOGC") != "" {
		return
	}
	debug.SetGCPercent(200)
	if os.Getenv("GOMEMLIMIT") == "" {
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		debug.SetMemoryLimit(int64(stats.HeapAlloc + AvailableMemory()/2))
	}
}
