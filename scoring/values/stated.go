package values

import (
	"math"
	"regexp"
	"slices"
	"strings"
)

// key is what a value is indexed under. Values with the same key are only candidates for each other.
type key struct {
	kind Kind
	n    float64
	code string
}

func numberKey(n float64) key { return key{kind: Number, n: math.Round(math.Abs(n) * 1e6)} }

func (v value) key() key {
	switch {
	case v.kind == Number:
		return numberKey(v.n)
	case v.kind == Time:
		return key{kind: Time, n: float64(int(v.n) / 60 % (12 * 60))}
	case v.kind == Date && v.date.month == 0:
		return key{kind: Date, n: -float64(v.date.weekday)}
	case v.kind == Date && v.date.day == 0:
		return key{kind: Date, n: float64(v.date.year*10000 + v.date.month*100)}
	case v.kind == Date:
		return key{kind: Date, n: float64(v.date.year*10000 + v.date.month*100 + v.date.day)}
	}
	return key{kind: v.kind, code: v.code}
}

var digitRuns = regexp.MustCompile(`\d+(?:\.\d+)?`)

// keys returns the keys of all that a value of the evidence states: a date states its year, and a card number its last four digits.
func (v value) keys(before string) []key {
	var keys []key
	for _, r := range v.readings() {
		keys = append(keys, r.key())
		switch d := r.date; r.kind {
		case Date:
			if d.complete() {
				d.weekday = dateOf(d.in(0)).weekday
			}
			parts := []date{{month: d.month, day: d.day}, {year: d.year, month: d.month}, {month: d.month}, {weekday: d.weekday}}
			for _, part := range parts {
				keys = append(keys, value{kind: Date, date: part}.key())
			}
			for _, n := range []int{d.year, d.day} {
				if n > 0 {
					keys = append(keys, numberKey(float64(n)))
				}
			}
		case Time:
			if hour := r.n / 3600; hour == math.Floor(hour) {
				keys = append(keys, numberKey(hour), numberKey(math.Mod(hour+11, 12)+1))
			}
		case Link:
			host, _, _ := strings.Cut(r.code[strings.LastIndex(r.code, "@")+1:], "/")
			page, _, _ := strings.Cut(r.code, "?")
			keys = append(keys, key{kind: Link, code: host}, key{kind: Link, code: page})
		case Number:
			if r.unit.dim == money {
				keys = append(keys, numberKey(r.n*r.unit.factor))
			} else if r.unit.dim == "" && math.Abs(r.n) <= 1 {
				keys = append(keys, numberKey(r.n*100))
			}
		}
	}
	code := normalise(v.text)
	if v.kind == ID || v.kind == Link {
		for _, digits := range digitRuns.FindAllString(v.text, 8) {
			keys = append(keys, numberKey(parse(digits)), key{kind: ID, code: normalise(digits)})
		}
		for _, part := range strings.FieldsFunc(v.text, func(r rune) bool { return strings.ContainsRune("_/=", r) }) {
			keys = append(keys, key{kind: ID, code: normalise(part)})
		}
		keys = append(keys, key{kind: ID, code: strings.TrimPrefix(code, "v")})
	}
	if v.kind == ID || v.kind == Number {
		before = strings.TrimRight(before, " #")
		prefix := normalise(before[strings.LastIndexAny(before, ` "(`)+1:]) // "PS 902" states PS902
		keys = append(keys, key{kind: ID, code: code}, key{kind: ID, code: prefix + code})
		if len(code) >= 7 && strings.Trim(code[len(code)-7:], "0123456789") == "" && !strings.Contains(v.text, ",") && v.step <= 1 {
			keys = append(keys, numberKey(parse(code[len(code)-4:])), key{kind: ID, code: code[len(code)-7:]})
		}
	}
	return keys
}

// stated looks for v in all the evidence.
func (c *checker) stated(v value) Finding {
	for _, r := range v.readings() {
		var best *value
		for _, k := range c.lookups(r) {
			candidates := slices.Clip(c.byKey[k])
			for i := len(c.near) - 1; i >= 0; i-- { // the index keeps only the first of equal values, and a near one is the likelier source
				if c.near[i].kind == r.kind && c.near[i].key() == k {
					candidates = append(candidates, &c.near[i])
				}
			}
			for _, e := range candidates {
				if slices.ContainsFunc(e.readings(), r.statedBy) && (best == nil || likeness(r, *e) >= likeness(r, *best)) {
					best = e
				}
			}
		}
		if best == nil {
			continue
		}
		f := Finding{Status: Stated, Passages: best.passages}
		if !spelledAlike(r, *best) {
			f.Note = best.text + " = " + v.text
		}
		return f
	}
	return Finding{Status: Missing}
}

// lookups returns the keys of the values that may state v.
func (e *Evidence) lookups(v value) []key {
	keys := []key{v.key()}
	switch v.kind {
	case Date: // the evidence may give the year elsewhere, and say only "the 4th"
		if v.date.year == 0 || e.byKey[numberKey(float64(v.date.year))] != nil {
			v.date.year = 0
			keys = append(keys, v.key(), numberKey(float64(v.date.day)))
		}
	case Time:
		keys = append(keys, numberKey(v.n/3600), numberKey(math.Mod(v.n/3600+11, 12)+1))
	case ID:
		keys = append(keys, key{kind: ID, code: strings.TrimPrefix(v.code, "v")}, key{kind: ID, code: v.code[max(0, len(v.code)-7):]})
	case Number:
		if v.unit.dim == money {
			keys = append(keys, numberKey(v.n*v.unit.factor), numberKey(v.n*100))
		}
		if v.n >= 1e6 && v.step == 1 {
			keys = append(keys, key{kind: ID, code: normalise(v.text)})
		}
	}
	return keys
}

// statedBy reports whether e, which shares a key with v, states it.
func (v value) statedBy(e value) bool {
	switch v.kind {
	case Date:
		if e.kind == Number {
			return v.date.day > 0 && e.isDay() && ordinal.MatchString(strings.TrimLeft(e.text, "0123456789"))
		}
		return e.kind == Date && v.date.agrees(e.date) && (v.date.month > 0 || e.date.weekday > 0 || e.date.complete()) &&
			(v.date.month == 0 || e.date.month > 0) && (v.date.day == 0 || e.date.day > 0)
	case Time:
		return e.kind == Time && sameTime(v, e.n, e.twelveHour) || e.isDay() && !e.idiom && e.noun == "" && sameTime(v, e.n*3600, e.n <= 12)
	case ID: // a phone number may come with or without its country code
		a, b := strings.TrimLeft(v.code, "0v"), normalise(e.text)
		return strings.Contains(b, a) || (len(b) >= 7 || e.kind == Number) && strings.HasSuffix(a, strings.TrimLeft(b, "0"))
	case Link:
		return true
	}
	same := func(a, b float64) bool { return numberKey(a) == numberKey(b) }
	switch {
	case e.kind != Number:
		return v.unit.dim == "" && (v.noun == "" || v.n > 31 || e.kind == ID)
	case v.unit.dim == temperature && v.n*e.n < 0: // other signs are often given in words, as in "fell by 7"
		return false
	case v.unit.dim == money && e.unit.dim == money:
		return same(v.n*v.unit.factor, e.n*e.unit.factor)
	case v.unit.dim == money && e.unit.dim == "" && same(v.n*100, e.n): // cents that a record doesn't label, if they can't be chance
		return e.field != "" && e.step == 1 && (v.step == .01 || strings.Contains(e.field, "amount"))
	case !same(v.n, e.n):
		fraction := v.unit.dim == percent && same(v.n, e.n*100) && !(e.idiom && e.n == 1)
		cents, lastDigits := e.unit.dim == money && same(v.n, e.n*e.unit.factor), e.n >= 1e6 && v.n < 1e4
		return fraction || v.unit.dim == "" && (cents || lastDigits)
	case v.unit == units["pound"] && e.unit.dim == money, e.unit == units["pound"] && v.unit.dim == money:
		return true
	case e.unit.dim == "" && v.unit.dim != "": // but "five people" doesn't state 5%
		return !e.idiom && (e.noun == "" || word(e.text) == "")
	}
	return v.unit == e.unit || v.unit.dim == "" && !e.idiom
}

// likeness ranks the values that state v.
func likeness(v, e value) int {
	score := 0
	for _, alike := range []bool{v.kind == e.kind, v.unit == e.unit, spelledAlike(v, e), v.text == e.text} {
		if alike {
			score++
		}
	}
	return score
}

// spelledAlike reports whether a reader needs no note to see that e states v.
func spelledAlike(v, e value) bool {
	a, b := strings.ToLower(v.text), strings.ToLower(e.text)
	if v.kind == Number && e.kind == Number {
		const signs = "$€£¥₹₽ "
		a, b = strings.TrimLeft(a, signs), strings.TrimLeft(b, signs)
		if startsWithDigit(a) && v.n == e.n {
			return figures.FindString(a) == figures.FindString(b)
		}
		return v.n == e.n && word(a) != "" && word(a) == word(b) || a == b
	}
	return strings.Contains(b, a) || e.kind == Date && strings.Contains(a, b) || strings.HasPrefix(a, b+" ")
}

var figures = regexp.MustCompile(`^\d+(?:[., ]\d+)*`)
