package model

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"io"
	"math"
	"os"
	"slices"

	"github.com/gomlx/compute"
	"github.com/gomlx/compute/dtypes"
	"github.com/gomlx/compute/dtypes/bfloat16"
	"github.com/gomlx/compute/dtypes/float16"
	"github.com/gomlx/go-huggingface/models/safetensors"
	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"
	mlmodel "github.com/gomlx/gomlx/ml/model"
	"github.com/gomlx/gomlx/ml/nn"
)

// Precision is the number format of the matrix products. Everything else is float32.
type Precision string

// The precisions.
const (
	F32 Precision = "f32"
	// Q8 is GGML's Q8_0: blocks of 32 bytes with one scale.
	Q8 Precision = "q8"
)

const q8Block = 32

func (p Precision) matrix(values []float32, rows, columns int) *tensors.Tensor {
	if p == F32 {
		return tensors.FromFlatDataAndDimensions(values, rows, columns)
	}
	packed := make([]byte, 0, len(values)/q8Block*(q8Block+2))
	for block := range slices.Chunk(values, q8Block) {
		peak := math.SmallestNonzeroFloat32
		for _, value := range block {
			if size := math.Abs(float64(value)); size > peak {
				peak = size
			}
		}
		packed = binary.LittleEndian.AppendUint16(packed, uint16(float16.FromFloat32(float32(peak/127))))
		for _, value := range block {
			packed = append(packed, byte(int8(math.RoundToEven(float64(value)*(127/peak)))))
		}
	}
	return tensors.FromFlatDataAndDimensions(packed, rows, len(packed)/rows)
}

// linear multiplies x by the transpose of a matrix in any Precision.
func linear(x, matrix *graph.Node) *graph.Node {
	if matrix.DType() == dtypes.Float32 {
		return nn.Dense(x, matrix, nil, compute.DenseLayoutOutputsInput)
	}
	return nn.QuantizedDense(x, matrix, nil, graph.QuantizedDenseConfig{
		WeightQuantization: &graph.Quantization{Scheme: compute.QuantGGML, GGMLType: compute.GGMLQ8_0},
		WeightLayout:       compute.DenseLayoutOutputsInput,
		QuantizedMatmul:    true,
	})
}

// weightReader keeps its first error, after which it reads nothing.
type weightReader struct {
	file *safetensors.TensorReader
	err  error
}

func (r *weightReader) floats(name string, shape ...int) []float32 {
	if r.err != nil {
		return nil
	}
	tensor, err := r.file.ReadTensor(nil, name+".weight")
	if err != nil {
		r.err = err
		return nil
	}
	defer tensor.MustFinalizeAll()
	if !slices.Equal(tensor.Shape().Dimensions, shape) {
		r.err = fmt.Errorf("%s has shape %v, but %s implies %v", name, tensor.Shape().Dimensions, configFile, shape)
		return nil
	}
	var values []float32
	tensor.MustConstFlatData(func(flat any) {
		switch flat := flat.(type) {
		case []float32:
			values = slices.Clone(flat)
		case []bfloat16.BFloat16:
			values = widen(flat)
		case []float16.Float16:
			values = widen(flat)
		default:
			r.err = fmt.Errorf("%s has the unsupported type %s", name, tensor.DType())
		}
	})
	return values
}

func widen[T interface{ Float32() float32 }](narrow []T) []float32 {
	wide := make([]float32, len(narrow))
	for i, value := range narrow {
		wide[i] = value.Float32()
	}
	return wide
}

// decoderWeights reads the layers and the final norm.
func (r *weightReader) decoderWeights(c config, precision Precision) *mlmodel.Store {
	store := mlmodel.NewStore()
	norm := func(name string) {
		if values := r.floats(name, c.Width); r.err == nil {
			store.VariableWithValue("/"+name, values)
		}
	}
	matrix := func(name string, rows, columns int) {
		if values := r.floats(name, rows, columns); r.err == nil {
			store.VariableWithValue("/"+name, precision.matrix(values, rows, columns))
		}
	}
	for layer := range c.Layers {
		prefix := layerPrefix(layer)
		norm(prefix + "input_layernorm")
		matrix(prefix+"self_attn.q_proj", c.Heads*c.HeadWidth, c.Width)
		matrix(prefix+"self_attn.k_proj", c.KVHeads*c.HeadWidth, c.Width)
		matrix(prefix+"self_attn.v_proj", c.KVHeads*c.HeadWidth, c.Width)
		matrix(prefix+"self_attn.o_proj", c.Width, c.Heads*c.HeadWidth)
		norm(prefix + "post_attention_layernorm")
		matrix(prefix+"mlp.gate_proj", c.Inner, c.Width)
		matrix(prefix+"mlp.up_proj", c.Inner, c.Width)
		matrix(prefix+"mlp.down_proj", c.Width, c.Inner)
	}
	norm("model.norm")
	return store
}

func layerPrefix(layer int) string { return fmt.Sprintf("model.layers.%d.", layer) }

func hashFile(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	sum := sha256.New()
	if _, err := io.Copy(sum, file); err != nil {
		return "", err
	}
	return hex.EncodeToString(sum.Sum(nil)), nil
}
