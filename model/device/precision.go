package device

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
