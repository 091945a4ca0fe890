package weights

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/gomlx/compute/dtypes/float16"
)

// QuantBlock is how many weights share a scale at device.Q8 and device.Q5. A matrix's width must be a multiple of it.
const QuantBlock = 32

const q8BlockBytes, q5BlockBytes = 34, 24

// quantizeQ8 writes each block as a scale and 32 signed bytes.
func quantizeQ8(into []byte, row []float32) {
	for block := range slices.Chunk(row, QuantBlock) {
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

// quantizeQ5 writes each block as a step, a lowest value, the top bits of its 32 levels, and their other four bits.
func quantizeQ5(into []byte, row []float32) {
	for block := range slices.Chunk(row, QuantBlock) {
		low, high := block[0], block[0]
		for _, value := range block {
			if value < low {
				low = value
			} else if value > high {
				high = value
			}
		}
		perStep := 31 / max(high-low, 1e-30)
		var levels [QuantBlock]byte
		var tops uint32
		var sum, squares int
		var values, products float32
		for i, value := range block {
			level := int((value-low)*perStep + 0.5)
			levels[i], tops = byte(level&15), tops|uint32(level>>4)<<i
			sum, squares, values, products = sum+level, squares+level*level, values+value, products+float32(level)*value
		}
		// The least-squares line through the levels is nearer the weights than the one through their ends.
		step := (QuantBlock*products - float32(sum)*values) / float32(max(QuantBlock*squares-sum*sum, 1))
		binary.LittleEndian.PutUint16(into, uint16(float16.FromFloat32(step)))
		binary.LittleEndian.PutUint16(into[2:], uint16(float16.FromFloat32((values-step*float32(sum))/QuantBlock)))
		binary.LittleEndian.PutUint32(into[4:], tops)
		for i := range QuantBlock / 2 {
			into[8+i] = levels[i] | levels[i+QuantBlock/2]<<4
		}
		into = into[q5BlockBytes:]
	}
}
