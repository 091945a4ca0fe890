package model

import "github.com/gomlx/gomlx/core/graph"

// jet is the Taylor series x₀ + x₁t + x₂t² of a value that is moved along several directions: x₀ has one row, and the
// other two a row for each direction. With no directions it is x₀ alone.
//
// Carried forward, it gives exact derivatives for all the layers in one pass. Backpropagation takes passes for each and
// can't go through quantized weights, and finite differences drown in their rounding.
type jet []*graph.Node

// each applies a linear map.
func (x jet) each(linear func(*graph.Node) *graph.Node) jet {
	y := make(jet, len(x))
	for order, term := range x {
		y[order] = linear(term)
	}
	return y
}

// with applies a map that is linear in two jets together, such as their sum.
func (x jet) with(other jet, linear func(a, b *graph.Node) *graph.Node) jet {
	y := make(jet, len(x))
	for order, term := range x {
		y[order] = linear(term, other[order])
	}
	return y
}

// rows applies a linear map to all the terms' rows at once, so that its weights are read once.
func (x jet) rows(linear func(*graph.Node) *graph.Node) jet {
	all, start := linear(graph.Concatenate(x, 0)), 0
	return x.each(func(term *graph.Node) *graph.Node {
		start += term.Shape().Dim(0)
		return graph.Slice(all, graph.AxisRange(start-term.Shape().Dim(0), start))
	})
}

func (x jet) plus(constant *graph.Node) jet { return append(jet{graph.Add(x[0], constant)}, x[1:]...) }

func (x jet) times(other jet) jet {
	y := x.each(func(term *graph.Node) *graph.Node { return graph.Mul(term, other[0]) })
	for order := range y {
		for i := range order {
			y[order] = graph.Add(y[order], graph.Mul(x[i], other[order-i]))
		}
	}
	return y
}

// sum adds along the last axis, and keeps it.
func (x jet) sum() jet {
	return x.each(func(term *graph.Node) *graph.Node { return graph.ReduceAndKeep(term, graph.ReduceSum, -1) })
}

// through is the chain rule, for a function with this value and these two derivatives at x₀.
func (x jet) through(value, first, second *graph.Node) jet {
	if len(x) == 1 {
		return jet{value}
	}
	return jet{value, graph.Mul(first, x[1]), graph.Add(graph.Mul(first, x[2]), graph.Mul(graph.DivScalar(second, 2), graph.Square(x[1])))}
}

func (x jet) power(p float64) jet {
	value := graph.PowScalar(x[0], p)
	first := graph.MulScalar(graph.Div(value, x[0]), p)
	return x.through(value, first, graph.MulScalar(graph.Div(first, x[0]), p-1))
}

func (x jet) swish() jet {
	s := graph.Sigmoid(x[0])
	slope := graph.Mul(s, graph.OneMinus(s))
	bend := graph.Mul(slope, graph.AddScalar(graph.Mul(x[0], graph.OneMinus(graph.MulScalar(s, 2))), 2))
	return x.through(graph.Mul(x[0], s), graph.Add(s, graph.Mul(x[0], slope)), bend)
}

func (x jet) softmax() jet {
	odds := graph.Exp(graph.Sub(x[0], graph.ReduceAndKeep(x[0], graph.ReduceMax, -1)))
	y := x.through(odds, odds, odds)
	return y.times(y.sum().power(-1))
}

func (x jet) rmsNorm(weight *graph.Node, epsilon float64) jet {
	meanSquare := x.times(x).sum().each(func(term *graph.Node) *graph.Node { return graph.DivScalar(term, weight.Shape().Size()) })
	unit := x.times(meanSquare.plus(graph.Scalar(weight.Graph(), weight.DType(), epsilon)).power(-0.5))
	return unit.each(func(term *graph.Node) *graph.Node {
		return graph.Mul(term, graph.ExpandLeftToRank(weight, term.Rank()))
	})
}

// along adds directions to those that x is moved along.
func (x jet) along(directions *graph.Node) jet {
	added := jet{directions, graph.ZerosLike(directions)}
	if len(x) > 1 {
		added = x[1:].with(added, func(a, b *graph.Node) *graph.Node { return graph.Concatenate([]*graph.Node{a, b}, 0) })
	}
	return append(jet{x[0]}, added...)
}
