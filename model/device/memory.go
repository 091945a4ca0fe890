package device

import (
	"math"
	"strings"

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

// OutOfMemory reports whether a call failed for want of GPU memory.
// It goes by the driver's and cuBLAS's names, because the backend doesn't export their errors.
func OutOfMemory(err error) bool {
	return err != nil && (strings.Contains(err.Error(), "CUDA_ERROR_OUT_OF_MEMORY") ||
		strings.Contains(err.Error(), "CUBLAS_STATUS_ALLOC_FAILED"))
}
