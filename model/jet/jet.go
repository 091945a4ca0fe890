// Package jet is second-order forward-mode differentiation of a graph. Only the studies' dissection uses it.
package jet

import "github.com/gomlx/gomlx/core/graph"

// Jet is the Taylor series x₀ + x₁t + x₂t² of a value that is moved along several directions: x₀ has one row, and the
// other two a row for each direction. With no directions it is x₀ alone.
//
// Carried forward, it gives exact derivatives for all the layers in one pass. Backpropagation takes passes for each and
// can't go through quantized weights, and their rounding error swamps finite differences.
type Jet []*graph.Node

// Each applies a linear map.
func (x Jet) Each(linear func(*graph.Node) *graph.Node) Jet {
	y := make(Jet, len(x))
	for order, term := range x {
		y[order] = linear(term)
	}
	return y
}

// With applies a map that is linear in two jets together, such as their sum.
func (x Jet) With(other Jet, linear func(a, b *graph.Node) *graph.Node) Jet {
	y := make(Jet, len(x))
	for order, term := range x {
		y[order] = linear(term, other[order])
	}
	return y
}

// Rows applies a linear map to all the terms' rows at once, so that its weights are read once.
func (x Jet) Rows(linear func(*graph.Node) *graph.Node) Jet {
	all, start := linear(graph.Concatenate(x, 0)), 0
	return x.Each(func(term *graph.Node) *graph.Node {
		start += term.Shape().Dim(0)
		return graph.Slice(all, graph.AxisRange(start-term.Shape().Dim(0), start))
	})
}

// Plus adds a constant.
func (x Jet) Plus(constant *graph.Node) Jet { return append(Jet{graph.Add(x[0], constant)}, x[1:]...) }

// Times is the element-wise product.
func (x Jet) Times(other Jet) Jet {
	y := x.Each(func(term *graph.Node) *graph.Node { return graph.Mul(term, other[0]) })
	for order := range y {
		for i := range order {
			y[order] = graph.Add(y[order], graph.Mul(x[i], other[order-i]))
		}
	}
	return y
}

// Sum adds along the last axis, and keeps it.
func (x Jet) Sum() Jet {
	return x.Each(func(term *graph.Node) *graph.Node { return graph.ReduceAndKeep(term, graph.ReduceSum, -1) })
}

// through is the chain rule, for a function with this value and these two derivatives at x₀.
func (x Jet) through(value, first, second *graph.Node) Jet {
	if len(x) == 1 {
		return Jet{value}
	}
	return Jet{value, graph.Mul(first, x[1]), graph.Add(graph.Mul(first, x[2]), graph.Mul(graph.DivScalar(second, 2), graph.Square(x[1])))}
}

func (x Jet) power(p float64) Jet {
	value := graph.PowScalar(x[0], p)
	first := graph.MulScalar(graph.Div(value, x[0]), p)
	return x.through(value, first, graph.MulScalar(graph.Div(first, x[0]), p-1))
}

// Swish is x·σ(x).
func (x Jet) Swish() Jet {
	s := graph.Sigmoid(x[0])
	slope := graph.Mul(s, graph.OneMinus(s))
	bend := graph.Mul(slope, graph.AddScalar(graph.Mul(x[0], graph.OneMinus(graph.MulScalar(s, 2))), 2))
	return x.through(graph.Mul(x[0], s), graph.Add(s, graph.Mul(x[0], slope)), bend)
}

// Softmax normalises along the last axis.
func (x Jet) Softmax() Jet {
	odds := graph.Exp(graph.Sub(x[0], graph.ReduceAndKeep(x[0], graph.ReduceMax, -1)))
	y := x.through(odds, odds, odds)
	return y.Times(y.Sum().power(-1))
}

// RMSNorm is weight · x / √(mean(x²) + epsilon), along the last axis.
func (x Jet) RMSNorm(weight *graph.Node, epsilon float64) Jet {
	meanSquare := x.Times(x).Sum().Each(func(term *graph.Node) *graph.Node { return graph.DivScalar(term, weight.Shape().Size()) })
	unit := x.Times(meanSquare.Plus(graph.Scalar(weight.Graph(), weight.DType(), epsilon)).power(-0.5))
	return unit.Each(func(term *graph.Node) *graph.Node {
		return graph.Mul(term, graph.ExpandLeftToRank(weight, term.Rank()))
	})
}

// Along adds directions to those that x is moved along.
func (x Jet) Along(directions *graph.Node) Jet {
	added := Jet{directions, graph.ZerosLike(directions)}
	if len(x) > 1 {
		added = x[1:].With(added, func(a, b *graph.Node) *graph.Node { return graph.Concatenate([]*graph.Node{a, b}, 0) })
	}
	return append(Jet{x[0]}, added...)
}
