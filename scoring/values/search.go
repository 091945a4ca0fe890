package values

import (
	"fmt"
	"math"
	"strings"
)

// search tries computations for one target, and measures how many other values they would have matched.
type search struct {
	target    value
	low, high float64 // the results that match
	grid      float64 // the distance between values as precise as the target
	reached   map[int]bool
	found     *Finding
	reasons   reasons
}

func newSearch(target value) *search {
	n := target.magnitude(target.n)
	s := &search{target: target, grid: target.step, reached: map[int]bool{}}
	for n != 0 && s.grid*10 <= math.Abs(n) && math.Abs(math.Remainder(n, s.grid*10)) < s.grid/2 {
		s.grid *= 10
	}
	below, above := target.step/2, target.step/2
	rough := max(target.step, min(s.grid, math.Abs(n)/5))
	switch {
	case target.hedge == about:
		below = max(rough/2, math.Abs(n)/100)
		above = below
	case target.hedge == over:
		below, above = 0, rough
	case target.hedge == under:
		below, above = rough, 0
	case target.idiom:
		below, above = n/20, n/20
	}
	s.low, s.high = n-below-1e-9, n+above+1e-9
	return s
}

// magnitude drops the sign, which prose gives in words, except from a temperature.
func (v value) magnitude(n float64) float64 {
	if v.unit.dim == temperature {
		return n
	}
	return math.Abs(n)
}

// try considers one result. The formula has a %s for each operand.
func (s *search) try(result float64, formula string, operands ...*value) {
	if !s.reasons.allow(s.target, formula, operands) {
		return
	}
	n := s.target.magnitude(s.target.n)
	result = s.target.magnitude(result)
	cell := math.Round((result - n) / s.grid)
	if math.Abs(cell) <= s.reach() {
		if shifted := result - cell*s.grid; cell != 0 && s.matches(shifted, len(operands)) {
			s.reached[int(cell)] = true
		}
	}
	if !s.matches(result, len(operands)) || s.found != nil && (math.Abs(result-n) > 1e-6 || !strings.Contains(s.found.Note, "≈")) {
		return
	}
	s.found = &Finding{Status: Derived}
	var texts []any
	for _, o := range operands {
		texts, s.found.Passages = append(texts, o.text), append(s.found.Passages, o.passages...)
	}
	equals := " = "
	converted := len(operands) == 1 && operands[0].unit != s.target.unit && operands[0].unit.dim == s.target.unit.dim
	if math.Abs(result-n) > 1e-6 && (!converted || s.target.hedge != exactly) {
		equals = " ≈ "
	}
	s.found.Note = fmt.Sprintf(formula, texts...) + equals + s.target.text
}

// matches allows a computation to be rounded only where the claim says so or has digits to spare: 12 ÷ 5 is not "2".
func (s *search) matches(result float64, operands int) bool {
	t := s.target
	miss := math.Abs(result - t.magnitude(t.n))
	switch {
	case operands > 2 && t.unit.dim != percent:
		return miss < min(t.step/2, .0051)
	case t.hedge != exactly:
	case operands > 1 && t.step == 1 && t.unit.dim != percent && math.Abs(t.n) < 100:
		return miss < 1e-6
	case operands == 1 && t.step == 1 && math.Abs(t.n) >= 100*s.grid: // three figures and then zeros
		return miss <= s.grid/2
	}
	return s.low <= result && result <= s.high
}

// reach is how many values on each side of the target stand for an arbitrary one.
func (s *search) reach() float64 { return min(50, max(4, math.Floor(math.Abs(s.target.n)/s.grid/2))) }

func (s *search) chance() float64 { return (float64(len(s.reached)) + .5) / (2*s.reach() + 1) }

// isCount reports whether a number with no unit evidently counts something else, as in "35 pallets" but not "my 80k salary".
func (v *value) isCount() bool { return v.idiom || v.noun != "" && v.n < 1000 }

// as returns v in the target's unit, if it can be a quantity of the same sort.
func (s *search) as(v *value) (float64, bool) {
	t := s.target
	switch {
	case v.kind != Number:
		return 0, false
	case v.unit.dim == "":
		return v.n, t.unit.dim == "" || !v.isCount()
	case t.unit.dim == "":
		return v.n, !t.isCount() || v.field != ""
	}
	return v.unit.to(t.unit, v.n), v.unit.dim == t.unit.dim
}
