package values

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

const (
	maxChance   = 0.7 // beyond it, a derivation says too little
	maxOperands = 32  // of a derivation from two
	maxTriples  = 12  // operands of a derivation from three
)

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
	r := c.reasons()
	return Finding{Status: Missing, Note: cmp.Or(c.correction(v), c.rightTotal(v)), Computed: r.sum || r.difference || r.rate}
}

func (c *checker) deriveNumber(v value) *Finding {
	s := newSearch(v)
	s.reasons = c.reasons()
	all := slices.Concat(c.own, c.earlier[:min(len(c.earlier), maxOperands/2)], c.near)
	spans := c.spans(v)
	answer := numbers(slices.Concat(c.own, c.earlier), maxTriples)
	nearby := numbers(slices.Concat(c.own, spans[:min(len(spans), 2)], c.sums[:min(len(c.sums), 2)], c.near, c.earlier), maxOperands)
	few := nearby[:min(len(nearby), maxTriples/2)]
	// Simple computations and likely operands come first, so that Chance counts only what had to be tried.
	stages := []func(){
		func() { s.conversions(all) },
		func() { s.conversions(slices.Concat(c.sums, c.totals, spans)) },
		func() { s.pairs(numbers(c.own, maxOperands)) },
		func() { s.changes(c.near[:min(len(c.near), maxOperands)]) },
		func() { s.runs(c.own); s.runs(c.earlier); s.runs(c.near); s.periods(c.claim, nearby) },
		func() { s.pairs(numbers(c.near[:c.nearest], maxTriples/2)) },
		func() { s.pairs(answer); s.pairs(few) },
		func() { s.pairs(numbers(slices.Concat(answer, nearby), maxTriples)) },
		func() { s.pairs(nearby) },
		func() { s.triples(answer); s.triples(few) },
		func() { s.triples(nearby[:min(len(nearby), maxTriples)]) },
	}
	if v.idiom { // "half" is too loose a target for a wide search
		stages = stages[:3]
	}
	for i, stage := range stages {
		stage()
		if i > 0 && s.chance() > maxChance {
			break
		}
		if s.found != nil {
			s.found.Chance = s.chance()
			return s.found
		}
	}
	return nil
}

// numbers returns the first few numbers of values. It drops repeats, except within a passage, which may list equal amounts.
func numbers(values []value, limit int) []value {
	var kept []value
	for _, v := range values {
		if v.kind != Number || v.n == 0 || v.idiom && v.n == 1 && v.unit.dim == "" {
			continue
		}
		repeated := func(k value) bool {
			twin := k.start != v.start && slices.Equal(k.passages, v.passages) && k.text == v.text
			return k.n == v.n && (k.unit == v.unit || v.unit.dim == "") && !twin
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
		case t.hedge == exactly && !t.idiom && math.Abs(n-t.n) > math.Abs(t.n)/10 && math.Abs(n-t.n) < t.step && t.unit.dim != temperature:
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
		if v.unit.dim == "" || v.unit.dim == money || o.unit.dim != v.unit.dim || o.unit == v.unit || o.idiom {
			continue
		}
		n := o.unit.to(v.unit, o.n)
		given := slices.ContainsFunc(c.own, func(k value) bool { return k.unit == v.unit && math.Abs(k.n-n) <= k.step/2 })
		if n > v.n/2 && n < v.n*2 && !given {
			notes = append(notes, o.text+" = "+v.respell(n))
		}
	}
	if notes = slices.Compact(notes); len(notes) != 1 {
		return ""
	}
	return notes[0]
}

// rightTotal gives the sum that a Missing quantity comes close to: that of a column, or of all the few like values nearby.
func (c *checker) rightTotal(v value) string {
	const mostParts, furthest = 5, 0.12
	if v.kind != Number || v.idiom || v.hedge != exactly || v.unit.dim == percent || v.unit.dim == temperature || !c.reasons().sum {
		return ""
	}
	isClose := func(total float64) bool { return math.Abs(total-v.n) <= furthest*math.Abs(total) }
	s := newSearch(v)
	for i := range c.sums {
		if total, ok := s.as(&c.sums[i]); ok && isClose(total) {
			return c.sums[i].text + " = " + v.respell(total)
		}
	}
	var parts []string
	total := 0.0
	for i := range c.near {
		part := &c.near[i]
		if n, ok := s.as(part); ok && v.unit.dim != "" && !part.idiom && (part.unit == v.unit || part.field != "") {
			parts, total = append(parts, part.text), total+n
		}
	}
	if len(parts) < 2 || len(parts) > mostParts || !isClose(total) {
		return ""
	}
	return strings.Join(parts, " + ") + " = " + v.respell(total)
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
