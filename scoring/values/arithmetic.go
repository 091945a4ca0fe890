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
	return a.unit.dim == b.unit.dim || a.unit.dim == "" && !a.isCount() || b.unit.dim == "" && !b.isCount()
}

// factor returns what multiplying a by b multiplies it by, if that makes sense: money × money doesn't.
func (s *search) factor(a, b *value) (float64, bool) {
	if b.unit.dim == percent {
		return b.n * b.unit.factor / 100, true
	}
	quantities := []dimension{money, temperature, a.unit.dim, s.target.unit.dim}
	return b.n, b.n != 1 && (b.unit.dim == "" || s.target.unit.dim == "area" || !slices.Contains(quantities, b.unit.dim))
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
				} else if fits && a.unit.dim == percent && b.unit.dim != percent && b.unit.dim != money {
					s.try(x*b.n, "%s × %s", a, b)
				}
				continue
			}
			if k, ok := s.factor(a, b); ok && (fits || a.unit.dim == "" && b.unit.dim == "" || t.unit.dim == "area") {
				s.try(x*k, "%s × %s", a, b)
				if b.unit.dim == percent {
					s.try(x*(1-k), "%s − %s", a, b)
					s.try(x*(1+k), "%s + %s", a, b)
				} else if k > 1 {
					s.try(x/k, "%s ÷ %s", a, b)
				}
			}
			howMany := t.unit.dim == "" || t.unit.dim == duration && a.unit != t.unit && b.unit != t.unit
			if howMany && a.unit.dim == b.unit.dim && ratio > 1 {
				s.try(ratio, "%s ÷ %s", a, b)
				if t.noun != "" && t.n > 2 { // whole containers
					s.try(math.Ceil(ratio), "⌈%s ÷ %s⌉", a, b)
					s.try(math.Floor(ratio), "⌊%s ÷ %s⌋", a, b)
				}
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

// changes tries the difference of neighbours in one passage, as in "from 41 days to 33".
func (s *search) changes(values []value) {
	for i := 1; i < len(values); i++ {
		a, b := &values[i-1], &values[i]
		x, fitsA := s.as(a)
		y, fitsB := s.as(b)
		if x < y {
			a, b = b, a
		}
		if fitsA && fitsB && alike(a, b) && !a.idiom && !b.idiom && x != y && slices.Equal(a.passages, b.passages) {
			s.try(math.Abs(x-y), "%s − %s", a, b)
		}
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
	byB, scalesB := s.factor(a, b)
	byC, scalesC := s.factor(a, c)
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
	}
	if scalesB && scalesC {
		s.try(x*byB*byC, "%s × %s × %s", a, b, c)
	}
}

// runs tries the sum and the mean of each run of consecutive values like the target, which is how prose lists the parts of a total.
func (s *search) runs(values []value) {
	var parts []*value
	for i := range values {
		v := &values[i]
		if _, ok := s.as(v); ok && !v.idiom && len(parts) < maxOperands && (v.unit == s.target.unit || v.field != "") {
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
			if count > 2 && first == 0 { // charges less a payment, or a budget less its costs
				head, _ := s.as(run[0])
				s.try(sum-2*n, strings.TrimSuffix(formula, "+ %s")+"− %s", run...)
				s.try(2*head-sum, strings.ReplaceAll(formula, "+", "−"), run...)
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
		if n, ok := s.as(&values[i]); ok && !values[i].idiom {
			s.try(n*12, "12 × %s", &values[i])
			s.try(n/12, "%s ÷ 12", &values[i])
			if strings.Contains(claim, "week") {
				s.try(n*52, "52 × %s", &values[i])
				s.try(n/52, "%s ÷ 52", &values[i])
			}
		}
	}
}
