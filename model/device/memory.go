package device

import (
	"math"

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
