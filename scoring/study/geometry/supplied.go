package geometry

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"gonum.org/v1/gonum/floats"

	"candor/model/infer"
)

// Supplied studies activations that another program saved (Appendix E), with a row for each row of the prompts' file.
// A lone array is [prompts, width] or [prompts, layers, …, width]. Several are one for each layer, [prompts, …, width].
// The axes between, such as an image's patches, are averaged.
func Supplied(ctx context.Context, p Prompts, name string, arrays []infer.Array, stage Stage) (*Study, error) {
	if len(arrays) == 0 {
		return nil, errors.New("it holds no arrays")
	}
	byNumber := collate.New(language.Und, collate.Numeric)
	slices.SortFunc(arrays, func(a, b infer.Array) int { return byNumber.CompareString(a.Name, b.Name) })
	var states [][][]float32
	for _, array := range arrays {
		if len(array.Shape) < 2 || array.Shape[0] != p.rows {
			return nil, fmt.Errorf("an array has the shape %v, and must start with one row for each of the %d prompts and end with their width",
				array.Shape, p.rows)
		}
		layers := 1
		if len(arrays) == 1 && len(array.Shape) > 2 {
			layers = array.Shape[1]
		}
		for layer := range layers {
			states = append(states, each(p.all, func(q prompt) []float32 { return pooled(array, q.row*layers+layer, p.rows*layers) }))
		}
	}
	for layer, rows := range states {
		for i, state := range rows {
			if width := len(states[0][0]); len(state) != width {
				return nil, fmt.Errorf("%s is %d wide and %s is %d: the layers must be of one width",
					arrays[0].Name, width, arrays[layer].Name, len(state))
			} else if !Number(floats.Sum(widen(state))).Defined() {
				return nil, fmt.Errorf("layer %d is not finite for the prompt of %s", layer+1, p.all[i].id)
			}
		}
	}
	s, _, err := measureStates(ctx, p, states, stage)
	if err == nil {
		s.Name, s.Answer = name, s.answer(p.kinds)
	}
	return s, err
}

// pooled cuts an array's vectors into equal parts, and returns the mean of one.
func pooled(array infer.Array, part, parts int) []float32 {
	last, vectors := len(array.Shape)-1, 1
	for _, size := range array.Shape[:last] {
		vectors *= size
	}
	var sum moments
	row := make([]float32, array.Shape[last])
	for i := range vectors / parts {
		array.Row(part*(vectors/parts)+i, row)
		sum.add(widen(row))
	}
	return narrow(sum.mean)
}
