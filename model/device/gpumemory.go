package device

import (
	"cmp"
	"fmt"
	"math"
	"runtime"

	"github.com/ebitengine/purego"
)

// FreeGPUMemory asks the driver, because the backend doesn't pass the figure on. Any other device has no limit here.
func (d *Device) FreeGPUMemory() (int, error) {
	if d.Backend.Name() != GPU {
		return math.MaxInt, nil
	}
	driver, err := purego.Dlopen("libcuda.so.1", purego.RTLD_NOW) // The backend has loaded it, wherever it lies.
	if err != nil {
		return 0, err
	}
	defer purego.Dlclose(driver)
	var (
		getDevice      func(device *int32, number int32) int32
		retainContext  func(context *uintptr, device int32) int32
		releaseContext func(device int32) int32
		setContext     func(context uintptr) int32
		synchronize    func() int32
		getPool        func(pool *uintptr, device int32) int32
		trimPool       func(pool, keptBytes uintptr) int32
		getMemory      func(free, total *uintptr) int32
	)
	for name, function := range map[string]any{
		"cuDeviceGet": &getDevice, "cuDevicePrimaryCtxRetain": &retainContext, "cuDevicePrimaryCtxRelease_v2": &releaseContext,
		"cuCtxSetCurrent": &setContext, "cuCtxSynchronize": &synchronize, "cuDeviceGetDefaultMemPool": &getPool,
		"cuMemPoolTrimTo": &trimPool, "cuMemGetInfo_v2": &getMemory,
	} {
		purego.RegisterLibFunc(function, driver, name)
	}

	runtime.LockOSThread() // A context is current on one thread.
	defer runtime.UnlockOSThread()
	var device int32
	var context, pool, free, total uintptr
	code := cmp.Or(getDevice(&device, 0), retainContext(&context, device))
	if code == 0 {
		defer releaseContext(device)
		code = cmp.Or(setContext(context), synchronize())
	}
	if code == 0 && getPool(&pool, device) == 0 {
		code = trimPool(pool, 0) // What the backend has freed stays in its pool, and would count as used.
	}
	if code = cmp.Or(code, getMemory(&free, &total)); code != 0 {
		return 0, d.diagnose(fmt.Errorf("read the GPU's free memory: CUDA error %d", code))
	}
	return int(free), nil
}
