package device_test

import (
	"testing"

	"candor/model/device"

	"github.com/stretchr/testify/require"
)

func TestAGPUThatIsNotThereIsAnError(t *testing.T) {
	_, err := device.Open(device.GPU + ":device=999")
	require.ErrorContains(t, err, "backend cuda")
	_, err = device.Open("gpu")
	require.ErrorContains(t, err, "there is no backend")
	automatic, err := device.Open(device.Auto)
	require.NoError(t, err)
	_, err = device.Open(device.GPU)
	require.Equal(t, err == nil, automatic.Name() == device.GPU)
}
