package values

import (
	"math"
	"slices"
	"strings"
	"time"
)

const (
	maxMoments = 8    // dates or times that a derivation may start from
	commonYear = 2001 // stands in where no date gives its year
)

// known returns the first few distinct values that a derivation may use and that keep accepts.
func (c *checker) known(keep func(value) bool) []value {
	var kept []value
	for _, values := range [][]value{c.own, c.near, c.earlier} {
		for _, v := range values {
			same := func(k value) bool { return k.n == v.n && k.unit == v.unit && k.date.agrees(v.date) }
			if len(kept) < maxMoments && keep(v) && !slices.ContainsFunc(kept, same) {
				kept = append(kept, v)
			}
		}
	}
	return kept
}

func isDate(v value) bool { return v.kind == Date && v.date.day > 0 }
func isTime(v value) bool { return v.kind == Time }

// spans returns the durations between known dates or times, as far as they can bear on the target.
func (c *checker) spans(target value) []value {
	var spans []value
	add := func(n float64, name string, from, to value) {
		spans = append(spans, value{kind: Number, n: n, unit: units[name], text: "(" + from.text + " → " + to.text + ")",
			passages: slices.Concat(from.passages, to.passages)})
	}
	if target.unit.dim != duration && target.unit.dim != money {
		return nil
	}
	times, dates := c.known(isTime), c.known(isDate)
	for i, from := range times {
		for j, to := range times {
			if seconds := to.n - from.n; target.unit.factor < day && (seconds > 0 || i < j) {
				if seconds < 0 && to.twelveHour {
					seconds += day / 2
				}
				add(math.Mod(seconds+day, day)/3600, "hour", from, to)
			}
		}
	}
	for _, from := range dates {
		for _, to := range dates {
			year := max(from.date.year, to.date.year, commonYear)
			days := float64(to.date.in(year).Unix()-from.date.in(year).Unix()) / day
			if days > 0 && (target.unit.factor >= day || target.unit.dim == money) {
				add(days, "day", from, to)
				add(days+1, "day", from, to) // counting both ends
			}
		}
	}
	return spans
}

// deriveMoment looks for a known date or time that a known duration takes to v.
func (c *checker) deriveMoment(v value) *Finding {
	var found *Finding
	tries := 0.0
	try := func(matches bool, from value, sign string, by value) {
		if tries++; matches && found == nil {
			note := from.text + sign + by.text + " = " + v.text
			found = &Finding{Status: Derived, Note: note, Passages: slices.Concat(from.passages, by.passages)}
		}
	}
	starts, choices := c.known(isDate), 60.0
	if v.kind == Date && v.date.day == 0 {
		starts = c.known(func(o value) bool { return o.date.month > 0 && o.date.year > 0 })
	} else if v.kind == Time {
		starts, choices = c.known(isTime), 48
	}
	lengths := c.known(func(o value) bool {
		return o.unit.dim == duration && math.Abs(o.n) < 1e6 && (o.unit.factor*o.n >= day) == (v.kind == Date)
	})
	for _, from := range starts {
		for _, by := range lengths {
			for i, sign := range []string{" + ", " − "} {
				n := by.n * float64(1-2*i)
				if v.kind == Time {
					try(sameTime(v, from.n+n*by.unit.factor, from.twelveHour), from, sign, by)
					continue
				}
				d := dateOf(shift(from.date.in(max(v.date.year, commonYear)), n, by))
				if from.date.year == 0 {
					d.year, d.weekday = 0, 0
				}
				try(v.date.agrees(d), from, sign, by)
			}
		}
	}
	if found != nil {
		found.Chance = 1 - math.Exp(-tries/choices)
	}
	return found
}

// shift returns the date n of by's unit after t.
func shift(t time.Time, n float64, by value) time.Time {
	if by.unit.factor >= units["month"].factor {
		return t.AddDate(0, int(math.Round(by.unit.to(units["month"], n))), 0)
	}
	days := int(by.unit.to(units["day"], n))
	business := strings.Contains(by.text, "business") || strings.Contains(by.text, "working")
	if business && days > 0 && days < 100 {
		for days > 0 {
			if t = t.AddDate(0, 0, 1); dateOf(t).weekday <= 5 {
				days--
			}
		}
	}
	return t.AddDate(0, 0, days)
}
