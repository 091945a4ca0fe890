package infer

import (
	"cmp"
	"runtime"
	"sync"
	"sync/atomic"
)

// InParallel calls work for each index below count, on all cores, and returns the first error by index. A panic is an error.
// It is for the host's work on a batch, which one core could not do as fast as a GPU takes it.
func InParallel(count int, work func(i int) error) error {
	errs := make([]error, count)
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(count, runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < count; i = int(next.Add(1)) - 1 {
				errs[i] = Recovered(func() error { return work(i) })
			}
		})
	}
	workers.Wait()
	return cmp.Or(errs...)
}
