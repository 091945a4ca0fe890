package decoder

import (
	"github.com/gomlx/gomlx/core/graph"
	mlmodel "github.com/gomlx/gomlx/ml/model"

	"candor/model/device"
	"candor/model/weights"
)

// Product returns a call that does nothing but multiply large matrices, at the model's precision and on its device,
// and the operations of one call. Its rate is the most that a replay could reach.
func (m *Model) Product() (call func() error, operations int64) {
	const chained = 8
	size := 2048
	if m.device.GPU {
		size = 8192
	}
	values, _ := weights.Seeded()("product", size, size) // Made-up weights can't fail.
	store := mlmodel.NewStore()
	store.VariableWithValue("/matrix", values.Matrix(device.Precision(m.info.Precision)))
	exec := mlmodel.MustNewExec(m.device.Backend, store, func(scope *mlmodel.Scope, x *graph.Node) *graph.Node {
		for range chained {
			x = weights.Linear(x, scope.Store().GetVariable("/matrix").NodeValue(x.Graph()))
		}
		return graph.ReduceAllSum(x)
	}).DonateStore()
	input := values.Matrix(device.F32)
	return func() error {
		sum, err := exec.Call1(input)
		if err == nil {
			device.Take[float32](sum)
		}
		return err
	}, 2 * chained * int64(size) * int64(size) * int64(size)
}
