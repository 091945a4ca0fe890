package weights

import (
	"candor/model/device"

	"github.com/gomlx/compute"
	"github.com/gomlx/compute/dtypes"
	"github.com/gomlx/compute/dtypes/bfloat16"
	"github.com/gomlx/compute/shapes"
	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"
	mlmodel "github.com/gomlx/gomlx/ml/model"
	"github.com/gomlx/gomlx/ml/nn"
)

// Table is a matrix on the host, in the type that it was saved in. A vector is a table of one row.
type Table struct {
	Rows, Width int
	// Row writes one row out as float32.
	Row func(index int, into []float32)
}

// Source returns the tensor of a name, which must have the given shape. It is called concurrently.
type Source func(name string, shape ...int) (Table, error)

// RowOf returns one row of a row-major matrix, without copying it.
func RowOf[T any](flat []T, index, width int) []T {
	return flat[index*width : (index+1)*width : (index+1)*width]
}

// Bytes is the memory that count weights take at a precision. The CPU unpacks those at device.Q5 to a byte each.
func Bytes(p device.Precision, count int) int {
	if p.IsQuantized() {
		return count / QuantBlock * q8BlockBytes
	}
	return map[device.Precision]int{device.F32: 4 * count, device.BF16: 2 * count}[p]
}

// Vector returns the tables' first rows, one after another, as a float32 tensor.
func Vector(tables ...Table) *tensors.Tensor {
	var vector []float32
	for _, t := range tables {
		row := make([]float32, t.Width)
		t.Row(0, row)
		vector = append(vector, row...)
	}
	return tensors.FromFlatDataAndDimensions(vector, len(vector))
}

// Stack returns tables of one width as one, each below the one before.
func Stack(tables []Table) Table {
	stacked := Table{Width: tables[0].Width, Row: func(index int, into []float32) {
		for _, t := range tables {
			if index < t.Rows {
				t.Row(index, into)
				return
			}
			index -= t.Rows
		}
	}}
	for _, t := range tables {
		stacked.Rows += t.Rows
	}
	return stacked
}

// Matrix returns the table at a precision other than device.Fastest, for use with Linear.
func (t Table) Matrix(p device.Precision) *tensors.Tensor {
	switch p {
	case device.F32:
		return convert(t, t.Width, func(into, row []float32) { copy(into, row) })
	case device.BF16:
		return convert(t, t.Width, func(into []bfloat16.BFloat16, row []float32) {
			for i, value := range row {
				into[i] = bfloat16.FromFloat32(value)
			}
		})
	case device.Q5:
		return convert(t, t.Width/QuantBlock*q5BlockBytes, quantizeQ5)
	default:
		return convert(t, t.Width/QuantBlock*q8BlockBytes, quantizeQ8)
	}
}

// States returns a table of embeddings in the type of a model's states.
func (t Table) States(dtype dtypes.DType) *tensors.Tensor {
	if dtype == dtypes.BFloat16 {
		return t.Matrix(device.BF16)
	}
	return t.Matrix(device.F32)
}

// Embed returns its input if that is vectors already. If it is [tokens, 1] numbers, it looks them up in a table from States.
func Embed(input, table *graph.Node) *graph.Node {
	if input.DType().IsFloat() {
		return input
	}
	return graph.Gather(table, input)
}

// convert writes a matrix row by row, so that no float32 copy of it exists.
func convert[T float32 | bfloat16.BFloat16 | byte](t Table, width int, write func(into []T, row []float32)) *tensors.Tensor {
	matrix, row := tensors.FromShape(shapes.Make(dtypes.FromGenericsType[T](), t.Rows, width)), make([]float32, t.Width)
	tensors.MustMutableFlatData(matrix, func(flat []T) {
		for i := range t.Rows {
			t.Row(i, row)
			write(RowOf(flat, i, width), row)
		}
	})
	return matrix
}

// Linear multiplies x by the transpose of a matrix in any precision. x is [rows, inputs], and the matrix [outputs, inputs].
func Linear(x, matrix *graph.Node) *graph.Node { return Affine(x, matrix, nil) }

// Affine is Linear with a bias, which may be nil.
func Affine(x, matrix, bias *graph.Node) *graph.Node {
	if dtype := matrix.DType(); dtype.IsFloat() {
		if bias != nil {
			bias = graph.ConvertDType(bias, dtype)
		}
		return graph.ConvertDType(nn.Dense(graph.ConvertDType(x, dtype), matrix, bias, compute.DenseLayoutOutputsInput), x.DType())
	}
	format := compute.GGMLQ8_0
	if matrix.Shape().Dim(-1) == x.Shape().Dim(-1)/QuantBlock*q5BlockBytes {
		format = compute.GGMLQ5_1
	}
	return nn.QuantizedDense(x, matrix, bias, graph.QuantizedDenseConfig{
		WeightQuantization: &graph.Quantization{Scheme: compute.QuantGGML, GGMLType: format},
		WeightLayout:       compute.DenseLayoutOutputsInput,
		QuantizedMatmul:    true,
	})
}

// Variable returns the weight that is stored as "/"+name, or nil if there is none.
func Variable(scope *mlmodel.Scope, g *graph.Graph, name string) *graph.Node {
	if v := scope.Store().GetVariable("/" + name); v != nil {
		return v.NodeValue(g)
	}
	return nil
}
