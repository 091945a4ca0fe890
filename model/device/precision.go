package device

import (
	"github.com/gomlx/compute/dtypes"
	"golang.org/x/sys/cpu"
)

// Precision is the number format of the products with weights.
type Precision string

// The precisions.
const (
	// Fastest is BF16 on a GPU and Q8 on a CPU, unless Narrowed.
	Fastest Precision = "auto"
	F32     Precision = "f32"
	BF16    Precision = "bf16"
	// Q8 is GGML's Q8_0: blocks of 32 bytes with one scale.
	Q8 Precision = "q8"
	// Q5 is GGML's Q5_1: blocks of 32 weights of five bits, with a scale and an offset.
	Q5 Precision = "q5"
)

// IsQuantized reports whether weights are stored in blocks.
func (p Precision) IsQuantized() bool { return p == Q8 || p == Q5 }

// slowAtQ8 is true of an x86 processor that has no instruction for 8-bit products. It multiplies by each half of a weight apart,
// so Q8 is no faster than F32, and Q5 twice as fast.
var slowAtQ8 = cpu.X86.HasAVX2 && !cpu.X86.HasAVX512VNNI

// Narrowed returns Q5 in place of Fastest where that is faster. It is for a claim checker, whose verdicts barely move by it,
// unless its layers are narrower than any that were measured. Tuning keeps Q8, so that what it fits suits every processor.
func (d *Device) Narrowed(p Precision, width int) Precision {
	const narrowestModel = 768
	if p == Fastest && slowAtQ8 && !d.GPU && !d.tunes && width >= narrowestModel {
		return Q5
	}
	return p
}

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
