package values

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

const (
	maxOperands = 32 // of a derivation from two
	maxTriples  = 12 // operands of a derivation from three
)

// search tries computations for one target, and measures how many other values they would have matched.
type search struct {
	target    value
	low, high float64 // the results that match
	grid      float64 // the distance between values as precise as the target
	reached   map[int]bool
	found     *Finding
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
	case n >= 100*s.grid: // three figures and then zeros
		below, above = s.grid/2, s.grid/2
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
	if math.Abs(result-n) > 1e-6 && (len(operands) > 1 || operands[0].unit == s.target.unit || operands[0].unit.dim == "") {
		equals = " ≈ "
	}
	s.found.Note = fmt.Sprintf(formula, texts...) + equals + s.target.text
}

// matches allows a computation to be rounded only where the claim says so or has digits to spare: 12 ÷ 5 is not "2".
func (s *search) matches(result float64, operands int) bool {
	t := s.target
	if operands > 1 && t.hedge == exactly && t.step == 1 && t.unit.dim != percent && math.Abs(t.n) < 100 {
		return math.Abs(result-t.magnitude(t.n)) < 1e-6
	}
	return s.low <= result && result <= s.high
}

// reach is how many values on each side of the target stand for an arbitrary one.
func (s *search) reach() float64 { return min(50, max(4, math.Floor(math.Abs(s.target.n)/s.grid/2))) }

func (s *search) chance() float64 { return (float64(len(s.reached)) + .5) / (2*s.reach() + 1) }

// derive returns the simplest derivation of v that is unlikely to be a coincidence.
func (c *checker) derive(v value) Finding {
	for _, r := range v.operands() {
		var f *Finding
		switch r.kind {
		case Number:
			f = c.deriveNumber(r)
		case Date, Time:
			f = c.deriveMoment(r)
		}
		if f != nil {
			return *f
		}
	}
	return Finding{Status: Missing, Note: c.correction(v)}
}

func (c *checker) deriveNumber(v value) *Finding {
	s := newSearch(v)
	all := slices.Concat(c.own, c.earlier[:min(len(c.earlier), maxOperands/2)], c.near)
	spans := c.spans(v)
	answer := numbers(slices.Concat(c.own, c.earlier), maxTriples)
	sums := slices.DeleteFunc(slices.Clone(c.totals), func(t value) bool { return !strings.HasPrefix(t.text, "Σ") || strings.Contains(t.text, "÷") })
	close := numbers(slices.Concat(c.own, spans[:min(len(spans), 2)], sums[:min(len(sums), 2)], c.near, c.earlier), maxOperands)
	for _, stage := range []struct {
		maxChance float64
		run       func()
	}{
		{1, func() { s.conversions(all) }},
		{.7, func() { s.conversions(slices.Concat(c.totals, spans)) }},
		{.5, func() { s.pairs(numbers(c.own, maxOperands)) }},
		{.5, func() { s.runs(c.own); s.runs(c.earlier); s.runs(c.near); s.periods(c.claim, close) }},
		{.4, func() { s.pairs(answer); s.pairs(close[:min(len(close), maxTriples/2)]) }},
		{.3, func() { s.pairs(numbers(slices.Concat(c.own, answer, close), maxTriples)) }},
		{.25, func() { s.pairs(close) }},
		{.25, func() { s.triples(answer); s.triples(close[:min(len(close), maxTriples/2)]) }},
		{.12, func() { s.triples(close[:min(len(close), maxTriples)]) }},
	} {
		if stage.run(); s.found != nil {
			if s.found.Chance = s.chance(); s.found.Chance > stage.maxChance {
				return nil
			}
			break
		}
	}
	return s.found
}

// numbers returns the first few numbers of values. It keeps two of a kind, since an amount may be added to its equal.
func numbers(values []value, limit int) []value {
	var kept []value
	for _, v := range values {
		if v.kind != Number || v.n == 0 || v.idiom && v.n == 1 && v.unit.dim == "" {
			continue
		}
		repeated := func(k value) bool {
			return k.n == v.n && (k.unit == v.unit || v.unit.dim == "") && (k.start == v.start || !slices.Equal(k.passages, v.passages) || k.text != v.text)
		}
		if !slices.ContainsFunc(kept, repeated) {
			kept = append(kept, v)
		}
		if len(kept) == limit {
			break
		}
	}
	return kept
}

// as returns v in the target's unit, if it can be a quantity of the same sort.
func (s *search) as(v *value) (float64, bool) {
	t := s.target
	switch {
	case v.kind != Number:
		return 0, false
	case v.unit.dim == "":
		return v.n, t.unit.dim == "" || v.noun == "" && !v.idiom
	case t.unit.dim == "":
		return v.n, t.noun == "" || v.field != ""
	}
	return v.unit.to(t.unit, v.n), v.unit.dim == t.unit.dim
}

// conversions tries each value alone: rounded, or in another unit.
func (s *search) conversions(values []value) {
	t := s.target
	for i := range values {
		v := &values[i]
		n, ok := s.as(v)
		switch {
		case v.kind != Number || v.idiom && v.unit.dim == "" && t.unit.dim != percent:
			continue
		case t.idiom && v.unit.dim == percent:
			s.try(v.n/100, "%s", v)
		case v.unit.dim == "" && t.unit.dim == percent && math.Abs(v.n) < 1:
			s.try(v.n*100, "%s", v)
		case v.unit.dim == "" && t.unit.dim == temperature && v.n > 200:
			s.try(units["°c"].to(t.unit, v.n-273.15), "%s K", v)
		case ok && v.unit.dim == duration && t.unit.dim == duration && t.hedge == exactly && t.step == 1 && math.Abs(n-t.n) > t.n/12:
			continue // 80 minutes is not "1 hour"
		case ok:
			s.try(n, "%s", v)
		}
		if v.unit.dim == data && t.unit.dim == data { // a GB is often 1,024 MB
			binary := func(u unit) float64 { return math.Pow(1024, math.Round(math.Log10(u.factor)/3)) }
			s.try(v.n*binary(v.unit)/binary(t.unit), "%s", v)
		}
	}
}

// correction gives the right conversion for a Missing quantity, if exactly one of about its size is stated in another unit.
func (c *checker) correction(v value) string {
	var notes []string
	for _, o := range slices.Concat(c.own, c.near) {
		if v.unit.dim == "" || o.unit.dim != v.unit.dim || o.unit == v.unit || o.idiom {
			continue
		}
		if n := o.unit.to(v.unit, o.n); n > v.n/2 && n < v.n*2 {
			notes = append(notes, o.text+" = "+v.respell(n))
		}
	}
	if notes = slices.Compact(notes); len(notes) != 1 {
		return ""
	}
	return notes[0]
}

// respell writes n with v's currency sign or unit.
func (v value) respell(n float64) string {
	number := format(math.Round(n*100) / 100)
	first, last := strings.IndexFunc(v.text, isDigit), strings.LastIndexFunc(v.text, isDigit)
	if first < 0 || v.step > 1 {
		return number
	}
	return strings.TrimLeft(v.text[:first], "-−") + number + v.text[last+1:]
}
