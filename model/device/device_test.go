package device_test

import (
	"bytes"
	"log/slog"
	"testing"

	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"
	"github.com/stretchr/testify/require"

	"candor/model/cudatest"
	"candor/model/device"
	"candor/model/infer"
)

func captureLog(t *testing.T) *bytes.Buffer {
	log, before := &bytes.Buffer{}, slog.Default()
	slog.SetDefault(slog.New(slog.NewTextHandler(log, nil)))
	t.Cleanup(func() { slog.SetDefault(before) })
	return log
}

func TestAGPUThatIsNotThereIsAnErrorOnlyIfAskedFor(t *testing.T) {
	log := captureLog(t)
	_, err := device.Open("gpu")
	require.ErrorContains(t, err, "there is no backend")
	automatic, err := device.Open(device.Auto)
	require.NoError(t, err)
	_, err = device.Open(device.GPU)
	require.Equal(t, err == nil, automatic.Name() == device.GPU)
	require.Empty(t, log.String())
}

func TestAutoUsesTheCPUWhereTheGPUDoesNotWorkAndLogsWhy(t *testing.T) {
	for cause, machine := range map[string]cudatest.Machine{
		"cuBLAS library":   {WithoutCuBLAS: true},
		"cuInit":           {Environment: []string{"STAND_IN_INIT_ERROR=999"}},
		"cuModuleLoadData": {Environment: []string{"STAND_IN_PTX_ERROR=222"}}, // As a driver before 550 answers.
	} {
		t.Run(cause, func(t *testing.T) {
			machine.Run(t, func(*cudatest.Driver) {
				log := captureLog(t)
				dev, err := device.Open(device.Auto)
				require.NoError(t, err)
				require.Equal(t, device.CPU, dev.Name())
				require.Contains(t, log.String(), cause)
				_, err = device.Open(device.GPU)
				require.ErrorContains(t, err, cause)
				require.ErrorContains(t, err, "driver 550")
			})
		})
	}
}

func TestTheDeviceOptionCountsAmongTheVisibleGPUs(t *testing.T) {
	cudatest.Machine{Environment: []string{"CUDA_VISIBLE_DEVICES=0,7,1"}}.Run(t, func(driver *cudatest.Driver) {
		_, err := device.Open("cuda:device=3")
		require.ErrorContains(t, err, "there is no device 3")
		_, err = device.Open("cuda:streams=3,device=2")
		require.NoError(t, err)
		require.EqualValues(t, 1, driver.Device.Load())
	})
}

func TestOnlyAFaultThatLastsIsALostDevice(t *testing.T) {
	cudatest.Machine{}.Run(t, func(driver *cudatest.Driver) {
		dev, err := device.Open(device.Auto)
		require.NoError(t, err)
		require.Equal(t, device.GPU, dev.Name())
		evaluate := func(size int) error {
			_, err := dev.Evaluate(func(in []*graph.Node) *graph.Node { return graph.MatMul(in[0], in[0]) },
				tensors.FromScalarAndDimensions(float32(1), 8, size))
			return err
		}
		require.NoError(t, evaluate(8))
		require.Error(t, evaluate(9))
		require.NotErrorIs(t, evaluate(9), infer.ErrDeviceLost)

		driver.TotalBytes.Store(driver.UsedBytes.Load())
		require.True(t, device.OutOfMemory(evaluate(8)))
		require.NotErrorIs(t, evaluate(8), infer.ErrDeviceLost)

		driver.Lost.Store(1)
		require.ErrorIs(t, evaluate(8), infer.ErrDeviceLost)
	})
}
