package decoder

import (
	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"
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
	precision := m.precision()
	store.VariableWithValue("/matrix", values.Matrix(precision))
	step := m.device.CompileStep(store, func(scope *mlmodel.Scope, in []*graph.Node) (_, sum []*graph.Node) {
		x := graph.ConvertDType(graph.BroadcastToDims(in[0], size, size), m.device.StateType(precision))
		for range chained {
			x = weights.Linear(x, weights.Variable(scope, x.Graph(), "matrix"))
		}
		return nil, []*graph.Node{graph.ReduceAllSum(x)}
	})
	return func() error {
		_, _, err := step.Run([]*tensors.Tensor{weights.Table{Rows: 1, Width: size, Row: values.Row}.Matrix(device.F32)})
		return err
	}, 2 * chained * int64(size) * int64(size) * int64(size)
}
