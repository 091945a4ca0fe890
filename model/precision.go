package model

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/gomlx/compute"
	"github.com/gomlx/compute/dtypes"
	"github.com/gomlx/compute/dtypes/bfloat16"
	"github.com/gomlx/compute/dtypes/float16"
	"github.com/gomlx/compute/shapes"
	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"
	"github.com/gomlx/gomlx/ml/nn"
)

// Precision is the number format of the matrix products. Everything else is float32.
type Precision string

// The precisions.
const (
	// Fastest is Q8 on a CPU and BF16 on a GPU.
	Fastest Precision = "auto"
	F32     Precision = "f32"
	BF16    Precision = "bf16"
	// Q8 is GGML's Q8_0: blocks of 32 bytes with one scale.
	Q8 Precision = "q8"
)

const q8Block, q8BlockBytes = 32, 34

func (p Precision) bytes(weights int) int {
	return map[Precision]int{F32: 4 * weights, BF16: 2 * weights, Q8: weights / q8Block * q8BlockBytes}[p]
}

func (p Precision) matrix(t table) *tensors.Tensor {
	switch p {
	case F32:
		return convert(t, t.width, func(into, row []float32) { copy(into, row) })
	case BF16:
		return convert(t, t.width, func(into []bfloat16.BFloat16, row []float32) {
			for i, value := range row {
				into[i] = bfloat16.FromFloat32(value)
			}
		})
	default:
		return convert(t, p.bytes(t.width), quantize)
	}
}

// convert writes a matrix row by row, so that no float32 copy of it exists.
func convert[T float32 | bfloat16.BFloat16 | byte](t table, width int, write func(into []T, row []float32)) *tensors.Tensor {
	matrix, row := tensors.FromShape(shapes.Make(dtypes.FromGenericsType[T](), t.rows, width)), make([]float32, t.width)
	tensors.MustMutableFlatData(matrix, func(flat []T) {
		for i := range t.rows {
			t.row(i, row)
			write(rowOf(flat, i, width), row)
		}
	})
	return matrix
}

func quantize(into []byte, row []float32) {
	for block := range slices.Chunk(row, q8Block) {
		largest := uint32(1) // Without their signs, floats order as their bits do.
		for _, value := range block {
			largest = max(largest, math.Float32bits(value)&math.MaxInt32)
		}
		peak := float64(math.Float32frombits(largest))
		binary.LittleEndian.PutUint16(into, uint16(float16.FromFloat32(float32(peak/127))))
		scale := 127 / peak
		for i, value := range block {
			into[2+i] = byte(int8(math.RoundToEven(float64(value) * scale)))
		}
		into = into[q8BlockBytes:]
	}
}

// linear multiplies x by the transpose of a matrix in any Precision.
func linear(x, matrix *graph.Node) *graph.Node {
	if matrix.DType().IsFloat() {
		return graph.ConvertDType(nn.Dense(graph.ConvertDType(x, matrix.DType()), matrix, nil, compute.DenseLayoutOutputsInput), x.DType())
	}
	return nn.QuantizedDense(x, matrix, nil, graph.QuantizedDenseConfig{
		WeightQuantization: &graph.Quantization{Scheme: compute.QuantGGML, GGMLType: compute.GGMLQ8_0},
		WeightLayout:       compute.DenseLayoutOutputsInput,
		QuantizedMatmul:    true,
	})
}
