// Package vector holds the arithmetic on states and embeddings, and a compact way to store them.
package vector

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas32"
)

func unitStride(values []float32) blas32.Vector {
	return blas32.Vector{N: len(values), Inc: 1, Data: values}
}

// Dot returns the inner product.
func Dot(a, b []float32) float64 { return float64(blas32.Dot(unitStride(a), unitStride(b))) }

// AddScaled adds weight times row to sum.
func AddScaled(sum []float32, weight float32, row []float32) {
	blas32.Axpy(weight, unitStride(row), unitStride(sum))
}

// Mean returns the mean of some rows of one length.
func Mean(rows [][]float32) []float32 {
	sum := make([]float32, len(rows[0]))
	for _, row := range rows {
		AddScaled(sum, 1/float32(len(rows)), row)
	}
	return sum
}

// Directions returns the unit vectors from centre, or from the origin if it is nil, to each row.
func Directions(rows [][]float32, centre []float32) blas32.General {
	width := len(rows[0])
	matrix := blas32.General{Rows: len(rows), Cols: width, Stride: width, Data: slices.Concat(rows...)}
	for row := range slices.Chunk(matrix.Data, width) {
		v := unitStride(row)
		if centre != nil {
			blas32.Axpy(-1, unitStride(centre), v)
		}
		if square := blas32.Dot(v, v); square > 0 {
			blas32.Scal(float32(1/math.Sqrt(float64(square))), v)
		}
	}
	return matrix
}

// Cosines returns the product of each unit vector of a with each of b.
func Cosines(a, b blas32.General) [][]float64 {
	product := blas32.General{Rows: a.Rows, Cols: b.Rows, Stride: b.Rows, Data: make([]float32, a.Rows*b.Rows)}
	blas32.Gemm(blas.NoTrans, blas.Trans, 1, a, b, 0, product)
	rows := make([][]float64, a.Rows)
	for i := range rows {
		rows[i] = make([]float64, b.Rows)
		for j := range rows[i] {
			rows[i][j] = float64(product.Data[i*b.Rows+j])
		}
	}
	return rows
}
