package vector

import (
	"encoding/binary"
	"slices"

	"github.com/x448/float16"
)

// Half is a vector at half precision, to save memory: a calibration holds hundreds of thousands of them.
type Half []byte

const largestHalf = 65504

// NewHalf rounds values to a Half.
func NewHalf(values []float32) Half {
	half := make(Half, 2*len(values))
	for i, value := range values {
		binary.LittleEndian.PutUint16(half[2*i:], float16.Fromfloat32(max(-largestHalf, min(value, largestHalf))).Bits())
	}
	return half
}

var halves = func() (table [1 << 16]float32) {
	for bits := range table {
		table[bits] = float16.Frombits(uint16(bits)).Float32()
	}
	return table
}()

// Len is the count of numbers.
func (v Half) Len() int { return len(v) / 2 }

func (v Half) at(i int) float32 { return halves[binary.LittleEndian.Uint16(v[2*i:])] }

// AppendTo appends the vector's numbers to values.
func (v Half) AppendTo(values []float32) []float32 {
	values = slices.Grow(values, v.Len())
	for i := range v.Len() {
		values = append(values, v.at(i))
	}
	return values
}

// AddTo adds weight times the vector to sum.
func (v Half) AddTo(sum []float32, weight float32) {
	for i := range sum {
		sum[i] += weight * v.at(i)
	}
}
