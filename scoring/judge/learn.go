package judge

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/optimize"

	"candor/scoring/claims"
	"candor/scoring/learn"
	"candor/stream/event"
)

// Example is a labelled answer, with the claims that give it its risk.
type Example struct {
	Wrong         bool
	Group, Source string
	// Logits are the checker's, and Verdicts the judge's. That of a claim which was not sent is empty.
	Logits   []float64
	Verdicts []event.Verdict
	// The answer's log odds are Slope·score + Bias. It trips above the risk Threshold, by the checker alone.
	Slope, Bias, Threshold float64
}

// Risk is the answer's, with the judge's verdicts so weighed.
func (e Example) Risk(w Weights) float64 {
	logits := slices.Clone(e.Logits)
	for i, verdict := range e.Verdicts {
		logits[i] += w.Of(verdict)
	}
	return learn.Sigmoid(e.Slope*claims.SoftMaximum(logits) + e.Bias)
}

// Doubted reports whether the judge doubts any of its claims.
func (e Example) Doubted() bool { return slices.ContainsFunc(e.Verdicts, event.Verdict.InDoubt) }

// Learn returns the weights under which the answers' labels are likeliest. It needs no labels of single claims.
// A doubt can only raise a risk, and support only lower it, and only if mayClear.
func Learn(examples []Example, mayClear bool) Weights {
	// The prior is normal, with this spread. It keeps a verdict that was seldom given from outweighing everything.
	const spread = 6
	weightsAt := func(x []float64) Weights {
		w := Weights{Contradicted: max(x[1], 0), Unsupported: max(x[2], 0)}
		if mayClear {
			w.Supported = min(x[0], 0)
		}
		return w
	}
	loss := func(x []float64) (sum float64) {
		for _, e := range examples {
			likelihood := e.Risk(weightsAt(x))
			if !e.Wrong {
				likelihood = 1 - likelihood
			}
			sum -= math.Log(max(likelihood, math.SmallestNonzeroFloat64))
		}
		return sum + (x[0]*x[0]+x[1]*x[1]+x[2]*x[2])/(2*spread*spread)
	}
	settings := &optimize.Settings{Converger: &optimize.FunctionConverge{Absolute: 1e-6, Iterations: 30}}
	// With no gradient and no limit, there is always a result.
	result, _ := optimize.Minimize(optimize.Problem{Func: loss}, []float64{-2, 2, 2}, settings, &optimize.NelderMead{SimplexSize: 1})
	return weightsAt(result.X)
}

// HeldOut returns each example with its risk by the checker alone, and with the judge as weighed on the other folds.
func HeldOut(examples []Example, mayClear bool) (alone, judged []learn.Point) {
	for _, e := range examples {
		alone = append(alone, learn.Point{Score: e.Risk(Weights{}), Positive: e.Wrong, Group: e.Group})
	}
	judged = slices.Clone(alone)
	learn.CrossValidate(alone, func(_ int, train, test []int) {
		weights := Learn(learn.Pick(examples, train), mayClear)
		for _, i := range test {
			judged[i].Score = examples[i].Risk(weights)
		}
	})
	return alone, judged
}
