package values

import (
	"math"
	"regexp"
	"slices"
	"strings"
)

// alike reports whether two numbers can be added or compared.
func alike(a, b *value) bool {
	if a.unit.dim != "" && b.unit.dim != "" {
		return a.unit.dim == b.unit.dim
	}
	return a.unit.dim == b.unit.dim || a.unit.dim == "" && a.noun == "" && !a.idiom || b.unit.dim == "" && b.noun == "" && !b.idiom
}

// factor returns what multiplying a by b multiplies it by, if that makes sense: money × money doesn't.
func factor(a, b *value) (float64, bool) {
	if b.unit.dim == percent {
		return b.n * b.unit.factor / 100, true
	}
	return b.n, b.n != 1 && b.unit.dim != temperature && (b.unit.dim == "" || b.unit.dim != money && b.unit != a.unit)
}

// pairs tries the computations on two values.
func (s *search) pairs(values []value) {
	t := s.target
	for i := range values {
		a := &values[i]
		x, fits := s.as(a)
		if a.unit.dim == percent && t.unit.dim == percent {
			s.try(100-x, "100%% − %s", a)
		}
		for j := range values {
			if i == j {
				continue
			}
			b := &values[j]
			y, both := s.as(b)
			if both = both && fits && alike(a, b); both && t.unit.dim == temperature {
				s.try(math.Abs(x-y), "%s − %s", a, b)
			} else if both && x > y {
				s.try(x-y, "%s − %s", a, b)
			}
			if both && i < j {
				s.try(x+y, "%s + %s", a, b)
			}
			ratio := a.n / b.n
			if a.unit.dim != "" && a.unit.dim == b.unit.dim {
				ratio = a.unit.to(b.unit, a.n) / b.n
			}
			if t.unit.dim == percent || t.idiom {
				if alike(a, b) && a.unit.dim != percent {
					s.shares(ratio, a, b)
				}
				continue
			}
			if k, ok := factor(a, b); ok && (fits || a.unit.dim == "" && b.unit.dim == "" || t.unit.dim == "area") {
				s.try(x*k, "%s × %s", a, b)
				s.try(x/k, "%s ÷ %s", a, b)
				if b.unit.dim == percent {
					s.try(x*(1-k), "%s − %s", a, b)
					s.try(x*(1+k), "%s + %s", a, b)
				}
			}
			if a.unit.dim == b.unit.dim && ratio > 1 && (t.unit.dim == "" || t.unit.dim == duration) {
				s.try(ratio, "%s ÷ %s", a, b)
				if t.noun != "" && t.n > 2 { // whole containers
					s.try(math.Ceil(ratio), "⌈%s ÷ %s⌉", a, b)
					s.try(math.Floor(ratio), "⌊%s ÷ %s⌋", a, b)
				}
			}
			if a.unit.dim == money && b.unit.dim == duration && t.unit.dim == money && b.unit == units["min"] {
				s.try(x*b.n/60, "%s × %s", a, b) // an hourly rate
			}
		}
	}
}

func (s *search) shares(ratio float64, a, b *value) {
	whole := 100.0
	if s.target.idiom {
		whole = 1
	}
	s.try(whole*ratio, "%s ÷ %s", a, b)
	if ratio > 1 {
		s.try(whole*(ratio-1), "(%[1]s − %[2]s) ÷ %[2]s", a, b)
	} else {
		s.try(whole*(1-ratio), "(%[2]s − %[1]s) ÷ %[2]s", a, b)
	}
}

// triples tries the computations on three values.
func (s *search) triples(values []value) {
	for i := range values {
		for j := range values {
			for k := range values {
				if i != j && j != k && i != k {
					s.triple(&values[i], &values[j], &values[k])
				}
			}
		}
	}
}

func (s *search) triple(a, b, c *value) {
	x, fitsA := s.as(a)
	y, fitsB := s.as(b)
	z, fitsC := s.as(c)
	if s.target.unit.dim == percent && a.unit == b.unit && b.unit == c.unit && a.unit.dim != percent {
		s.try(100*(a.n+b.n)/c.n, "(%s + %s) ÷ %s", a, b, c)
	}
	if !fitsA {
		return
	}
	byB, scalesB := factor(a, b)
	byC, scalesC := factor(a, c)
	fitsB, fitsC = fitsB && alike(a, b), fitsC && alike(a, c)
	if fitsB && fitsC {
		s.try(x+y+z, "%s + %s + %s", a, b, c)
		s.try(x+y-z, "%s + %s − %s", a, b, c)
	}
	if scalesB && fitsC {
		s.try(x*byB+z, "%s × %s + %s", a, b, c)
		s.try(x*byB-z, "%s × %s − %s", a, b, c)
	}
	if fitsB && scalesC {
		s.try((x+y)*byC, "(%s + %s) × %s", a, b, c)
		s.try((x-y)*byC, "(%s − %s) × %s", a, b, c)
		s.try((x+y)/byC, "(%s + %s) ÷ %s", a, b, c)
		s.try((x-y)/byC, "(%s − %s) ÷ %s", a, b, c)
	}
	if scalesB && scalesC {
		s.try(x*byB*byC, "%s × %s × %s", a, b, c)
		s.try(x*byB/byC, "%s × %s ÷ %s", a, b, c)
	}
}

// runs tries the sum and the mean of each run of consecutive values like the target, which is how prose lists the parts of a total.
func (s *search) runs(values []value) {
	var parts []*value
	for i := range values {
		v := &values[i]
		if _, ok := s.as(v); ok && !v.idiom && len(parts) < maxOperands && (v.unit.dim == s.target.unit.dim || v.field != "") {
			parts = append(parts, v)
		}
	}
	for first := range parts {
		sum := 0.0
		for count, part := range parts[first:min(len(parts), first+maxTriples)] {
			n, _ := s.as(part)
			if sum += n; count == 0 {
				continue
			}
			run, formula := parts[first:first+count+1], "%s"+strings.Repeat(" + %s", count)
			if count > 1 {
				s.try(sum, formula, run...)
			}
			if len(run) == len(parts) {
				s.try(sum/float64(len(run)), "("+formula+") ÷ "+format(float64(len(run))), run...)
			}
		}
	}
}

var periodWords = regexp.MustCompile(`(?i)month|year|annual|week|\b(?:mes|año|ans?|mois|ano)\b|mensu|anual|monat|jahr|jähr|[月年]|месяц|год`)

// periods converts amounts between a year and a month or a week, if the claim names one.
func (s *search) periods(claim string, values []value) {
	if s.target.unit.dim == duration || !periodWords.MatchString(claim) {
		return
	}
	for i := range values {
		if n, ok := s.as(&values[i]); ok {
			s.try(n*12, "12 × %s", &values[i])
			s.try(n/12, "%s ÷ 12", &values[i])
			if strings.Contains(claim, "week") {
				s.try(n*52, "52 × %s", &values[i])
				s.try(n/52, "%s ÷ 52", &values[i])
			}
		}
	}
}

var (
	operatorGap = regexp.MustCompile(`^[\pL/ ]{0,24}? ?([+×÷−]|[*/x–-] ) ?$`)
	equalsGap   = regexp.MustCompile(`^[\pL/ ]{0,24}[=≈][ *~]*$`)
)

// working checks values[i] against the computation that the claim shows for it, as in "6 × $36 = $216", and reports whether it shows one.
func working(claim string, values []value, findings []Finding, i int) (Finding, bool) {
	gap := func(j int) string { return claim[values[j-1].end:values[j].start] }
	if i < 2 || values[i].kind != Number || !equalsGap.MatchString(gap(i)) {
		return Finding{}, false
	}
	first := i - 1
	for first > 0 && operatorGap.MatchString(gap(first)) {
		first--
	}
	// Brackets, percentages and mixed units change what the signs mean, so those are left to the search.
	if first == i-1 || first > 0 && strings.ContainsAny(gap(first), "+×÷−/)") || i+1 < len(values) && operatorGap.MatchString(gap(i+1)) {
		return Finding{}, false
	}
	f, target := Finding{Status: Derived}, values[i]
	sum, product := 0.0, values[first].n
	for j, v := range values[first:i] {
		if v.kind != Number || v.step == .001 || v.unit.dim == percent || v.unit.dim == target.unit.dim && v.unit != target.unit {
			return Finding{}, false
		}
		f.Status, f.Passages = max(f.Status, findings[first+j].Status), slices.Concat(f.Passages, findings[first+j].Passages)
		if j == 0 {
			continue
		}
		switch strings.TrimSpace(operatorGap.FindStringSubmatch(gap(first + j))[1]) {
		case "+":
			sum, product = sum+product, v.n
		case "−", "–", "-":
			sum, product = sum+product, -v.n
		case "÷", "/":
			product /= v.n
		default:
			product *= v.n
		}
	}
	result, s, shown := sum+product, newSearch(target), claim[values[first].start:values[i-1].end]+" = "
	if target.unit.dim == percent || math.IsInf(result, 0) || math.IsNaN(result) {
		return Finding{}, false
	}
	if !s.matches(target.magnitude(result), 1) {
		return Finding{Status: Missing, Note: shown + target.respell(result)}, true
	}
	f.Note, f.Chance = shown+target.text, s.chance()
	return f, f.Status == Derived
}
