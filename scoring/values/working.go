package values

import (
	"math"
	"regexp"
	"slices"
	"strings"
)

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
