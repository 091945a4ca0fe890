package device

import "github.com/gomlx/compute/dtypes"

// Precision is the number format of the products with weights.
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

// Resolve returns the precision that Fastest means on this device, and any other unchanged.
func (d *Device) Resolve(p Precision) Precision {
	switch {
	case p != Fastest:
		return p
	case d.GPU:
		return BF16
	}
	return Q8
}

// AttentionType is the type of queries, keys and values.
func (d *Device) AttentionType(p Precision) dtypes.DType {
	if d.GPU && p != F32 {
		return dtypes.BFloat16
	}
	return dtypes.Float32
}

// StateType is the type of the residual stream. On a GPU, converting it for each product would add half as many launches again.
func (d *Device) StateType(p Precision) dtypes.DType {
	if d.GPU && p == BF16 {
		return dtypes.BFloat16
	}
	return dtypes.Float32
}
