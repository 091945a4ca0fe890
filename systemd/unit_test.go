package systemd_test

import (
	"os"
	"strings"
	"testing"

	"github.com/coreos/go-systemd/v22/unit"
	"github.com/stretchr/testify/require"
)

func TestTheUnitLetsCUDAStartAfterABootAndKeepsItsKernels(t *testing.T) {
	file, err := os.Open("candor.service")
	require.NoError(t, err)
	defer file.Close()
	options, err := unit.DeserializeOptions(file)
	require.NoError(t, err)
	values := map[string][]string{}
	for _, option := range options {
		values[option.Name] = append(values[option.Name], strings.Fields(option.Value)...)
	}
	require.Contains(t, values["DeviceAllow"], "char-nvidia-uvm")
	require.Contains(t, values["Wants"], "modprobe@nvidia_uvm.service")
	require.Contains(t, values["After"], "modprobe@nvidia_uvm.service")
	require.Contains(t, values["Environment"], "CUDA_CACHE_PATH=/var/cache/"+values["CacheDirectory"][0]+"/cuda")
}
