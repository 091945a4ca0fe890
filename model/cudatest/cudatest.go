// Package cudatest runs tests on a stand-in CUDA driver, which computes nothing.
// It shows what the host asks of a GPU and how it takes a fault, but neither arithmetic nor speed.
package cudatest

import (
	_ "embed"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/ebitengine/purego"
	"github.com/stretchr/testify/require"
)

//go:embed testdata/driver.c
var source string

// Driver is the stand-in's state, in its own memory.
type Driver struct {
	// These count what the device has run. Attention is in scores, and ScalarAttention is the part that did not go to cuBLAS.
	Kernels, Conversions, TF32Products, Attention, ScalarAttention atomic.Int64
	// These count the host's calls. A replay runs a recorded graph in one launch.
	Launches, Replays, Syncs atomic.Int64
	// A test may change TotalBytes, which starts at 80 GiB.
	UsedBytes, TotalBytes atomic.Int64
	// Device says which of the two GPUs is in use.
	Device atomic.Int64
	// Once Lost is set, the calls fail with the sticky error 719.
	Lost atomic.Int64
}

// Machine says how the stand-in is installed.
type Machine struct {
	WithoutCuBLAS bool
	// Environment may set STAND_IN_INIT_ERROR and STAND_IN_PTX_ERROR to the codes that starting and loading kernels fail with.
	Environment []string
}

const (
	libraryVariable = "GOMLX_CUDA_LIB_DIR"
	childVariable   = "STAND_IN_TEST"
	driverFile      = "libcuda.so.1"
)

// Install builds the stand-in, and returns the environment in which a process uses it. It needs a C compiler.
func (m Machine) Install(t *testing.T) []string {
	if _, err := exec.LookPath("cc"); err != nil && os.Getenv("CI") == "" {
		t.Skip("cc is not installed")
	}
	dir := t.TempDir()
	compiler := exec.Command("cc", "-O1", "-shared", "-fPIC", "-Wl,-soname,"+driverFile, "-o", filepath.Join(dir, driverFile), "-xc", "-")
	compiler.Stdin = strings.NewReader(source)
	output, err := compiler.CombinedOutput()
	require.NoError(t, err, string(output))
	for _, name := range []string{"libcublas.so.13", "libcublasLt.so.13"} {
		if !m.WithoutCuBLAS {
			require.NoError(t, os.Symlink(driverFile, filepath.Join(dir, name)))
		}
	}
	return append(append(os.Environ(), libraryVariable+"="+dir), m.Environment...)
}

// Run runs the rest of a test in a new process, because a process loads one driver for good.
func (m Machine) Run(t *testing.T, test func(driver *Driver)) {
	if os.Getenv(childVariable) == t.Name() {
		library, err := purego.Dlopen(filepath.Join(os.Getenv(libraryVariable), driverFile), purego.RTLD_NOW)
		require.NoError(t, err)
		var state func() *Driver
		purego.RegisterLibFunc(&state, library, "standInState")
		test(state())
		return
	}
	only := "^" + strings.ReplaceAll(regexp.QuoteMeta(t.Name()), "/", "$/^") + "$"
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.v", "-test.run", only)
	child.Env = append(m.Install(t), childVariable+"="+t.Name())
	output, err := child.CombinedOutput()
	t.Logf("%s", output)
	require.NoError(t, err)
	require.Contains(t, string(output), "--- PASS: "+t.Name())
}

// Growth returns how much each count grows during work.
func Growth(work func(), counts ...*atomic.Int64) []int64 {
	growth := make([]int64, len(counts))
	for i, count := range counts {
		growth[i] = -count.Load()
	}
	work()
	for i, count := range counts {
		growth[i] += count.Load()
	}
	return growth
}
