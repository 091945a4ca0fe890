package learn

import (
	"crypto/sha256"
	"encoding/binary"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// Folds is the number of parts in a cross-validation.
const Folds = 5

// Shuffle maps a group to a number that is arbitrary but always the same.
func Shuffle(group string) uint64 {
	sum := sha256.Sum256([]byte(group))
	return binary.BigEndian.Uint64(sum[:])
}

// CrossValidate calls fit once for each fold, concurrently, with the indices of the points outside it and inside it.
// A group never straddles the two.
func CrossValidate(points []Point, fit func(fold int, train, test []int)) {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	folds := make([]int, len(points))
	for i, point := range points {
		folds[i] = int(Shuffle(point.Group) % Folds)
	}
	for fold := range Folds {
		var train, test []int
		for i := range points {
			if folds[i] == fold {
				test = append(test, i)
			} else {
				train = append(train, i)
			}
		}
		if len(train) > 0 {
			group.Go(func() error { fit(fold, train, test); return nil })
		}
	}
	_ = group.Wait() // No call fails.
}

// OutOfFold returns the points, each scored by a logistic model that was fitted without its fold.
func OutOfFold(rows [][]float32, points []Point, penalty float64) []Point {
	scored := append([]Point(nil), points...)
	labels := Labels(points)
	CrossValidate(points, func(_ int, train, test []int) {
		model := FitLogistic(Pick(rows, train), Pick(labels, train), penalty)
		for _, i := range test {
			scored[i].Score = model.Logit(rows[i])
		}
	})
	return scored
}

// Labels returns the points' truths.
func Labels(points []Point) []bool {
	labels := make([]bool, len(points))
	for i, point := range points {
		labels[i] = point.Positive
	}
	return labels
}

// Pick returns the items at the indices.
func Pick[T any](items []T, indices []int) []T {
	picked := make([]T, len(indices))
	for i, index := range indices {
		picked[i] = items[index]
	}
	return picked
}
