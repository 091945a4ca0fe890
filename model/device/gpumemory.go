package device

import (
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
	defer purego.Dlclose(driver) //nolint:errcheck // The backend keeps it open.
	var (
		getDevice      func(device *int32, number int32) int32
		retainContext  func(context *uintptr, device int32) int32
		releaseContext func(device int32) int32
		setContext     func(context uintptr) int32
		getMemory      func(free, total *uintptr) int32
	)
	purego.RegisterLibFunc(&getDevice, driver, "cuDeviceGet")
	purego.RegisterLibFunc(&retainContext, driver, "cuDevicePrimaryCtxRetain")
	purego.RegisterLibFunc(&releaseContext, driver, "cuDevicePrimaryCtxRelease_v2")
	purego.RegisterLibFunc(&setContext, driver, "cuCtxSetCurrent")
	purego.RegisterLibFunc(&getMemory, driver, "cuMemGetInfo_v2")

	runtime.LockOSThread() // A context is current on one thread.
	defer runtime.UnlockOSThread()
	var device int32
	var context, free, total uintptr
	code := getDevice(&device, 0)
	if code == 0 {
		code = retainContext(&context, device)
	}
	if code == 0 {
		defer releaseContext(device)
		code = setContext(context)
	}
	if code == 0 {
		code = getMemory(&free, &total)
	}
	if code != 0 {
		return 0, d.diagnose(fmt.Errorf("read the GPU's free memory: CUDA error %d", code))
	}
	return int(free), nil
}
