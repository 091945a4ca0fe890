package values

import (
	"regexp"
	"strings"
	"time"
	"unicode"
)

// date is a date of which any part may be unknown, and so 0. Monday is weekday 1.
type date struct{ year, month, day, weekday int }

func dateOf(t time.Time) date {
	return date{t.Year(), int(t.Month()), t.Day(), (int(t.Weekday())+6)%7 + 1}
}

// in returns d as a time, taking the given year if it has none.
func (d date) in(year int) time.Time {
	if d.year > 0 {
		year = d.year
	}
	return time.Date(year, time.Month(d.month), max(d.day, 1), 0, 0, 0, 0, time.UTC)
}

func (d date) complete() bool { return d.year > 0 && d.month > 0 && d.day > 0 }

// agrees reports whether no part that both dates have differs.
func (d date) agrees(other date) bool {
	if other.complete() && other.weekday == 0 {
		other = dateOf(other.in(0))
	}
	same := func(a, b int) bool { return a == b || a == 0 || b == 0 }
	return same(d.year, other.year) && same(d.month, other.month) && same(d.day, other.day) && same(d.weekday, other.weekday)
}

const (
	dayPart  = `(?P<d>\d\d?)(?:st|nd|rd|th|er|º)?`
	yearPart = `(?:,? (?:de |of )?(?P<y>(?:1[5-9]|2[01])\d\d)\b)`
)

var (
	digitDates = compile(
		`(?P<y>\d{4})[-/.](?P<m>\d\d?)[-/.](?P<d>\d\d?)`,
		`(?P<y>(?:19|20)\d\d)-(?P<m>\d\d)\b`,
		`(?P<d>\d\d?)[-/.](?P<m>\d\d?)[-/.](?P<y>\d{4})\b`,
		`(?P<m>\d\d?)[-/](?P<d>\d\d?)[-/](?P<y>\d{4}|\d\d)\b`,
		`(?P<d>\d\d?)/(?P<m>\d\d?)/(?P<y>\d\d)\b`,
		`(?P<m>\d\d?)/(?P<y>20\d\d)\b`,
		`(?:(?P<y>\d{4}) ?年 ?)?(?P<m>\d\d?) ?月(?: ?(?P<d>\d\d?) ?[日号])?`,
		dayPart+`\.?(?: of | de |[ -])(?P<name>\pL+)`+yearPart+`?`,
		`(?P<m>\d\d?)/(?P<d>\d\d)\b`,
		`(?P<d>\d\d)/(?P<m>\d\d)\b`,
	)
	wordDates = compile(`(?P<name>\pL+)\.? (?:the )?`+dayPart+`\b`+yearPart+`?`, `(?P<name>\pL+)\.?`+yearPart, `(?P<name>\pL+)`)
	afternoon = regexp.MustCompile(`(?:下午|晚上|午後) ?$`)
	clock     = regexp.MustCompile(`^(\d\d?)(?:([:.h]| h |[点時])(\d\d|0\b)分?(?::(\d\d)(?:\.\d+)?(?:Z|[+-]\d\d:?\d\d)?)?)?` +
		`(?i:[ \x{a0}\x{202f}]?([ap])(?:\.m\.|m\b)|( ?Uhr| o'clock|点|時))?`)
)

func compile(patterns ...string) []*regexp.Regexp {
	var all []*regexp.Regexp
	for _, pattern := range patterns {
		all = append(all, regexp.MustCompile("^"+pattern))
	}
	return all
}

func readDate(_, s string) (value, bool) {
	patterns := digitDates
	if !startsWithDigit(s) {
		name := word(s)
		short := len(name) <= 3 && !unicode.IsUpper(rune(s[0])) // "sat" and "may" are verbs
		for _, end := range []int{len(name), len(name) + len("-feira"), len("周一"), len("星期一")} {
			if end > len(s) || end < len(name) || short && end == len(name) {
				continue
			}
			lower := strings.ToLower(s[:end])
			if n := max(weekdays[lower], weekdays[strings.TrimSuffix(lower, "s")]); n > 0 {
				return value{kind: Date, end: end, date: date{weekday: int(n)}, idiom: true}, true
			}
		}
		if months[strings.ToLower(name)] == 0 || name == "may" {
			return value{}, false
		}
		patterns = wordDates
	}
	for _, pattern := range patterns {
		m := pattern.FindStringSubmatch(s)
		if m == nil || startsWithDigit(s[len(m[0]):]) {
			continue
		}
		part := func(name string) string {
			if i := pattern.SubexpIndex(name); i > 0 {
				return m[i]
			}
			return ""
		}
		month := parse(part("m")) + months[strings.ToLower(part("name"))]
		d := date{year: int(parse(part("y"))), month: int(month), day: int(parse(part("d")))}
		if d.month < 1 || d.month > 12 || d.day > 31 || part("name") == "may" {
			continue
		}
		if len(part("y")) == 2 {
			d.year += 2000
		}
		v := value{kind: Date, end: len(m[0]), date: d, idiom: d == date{month: d.month}}
		if part("m") != "" && !strings.HasPrefix(s, part("y")+"-") && !strings.Contains(m[0], "月") && d.day > 0 && d.day <= 12 {
			v.others = []value{{kind: Date, date: date{year: d.year, month: d.day, day: d.month}}}
		}
		if top, bottom, ok := strings.Cut(m[0], "/"); ok && d.year == 0 { // perhaps a score: "8/10"
			v.others = append(v.others, value{kind: Number, n: parse(top), step: 1}, value{kind: Number, n: parse(bottom), step: 1})
		}
		return v, true
	}
	return value{}, false
}

func readTime(before, s string) (value, bool) {
	if !startsWithDigit(s) {
		hour, ok := hours[strings.ToLower(word(s))]
		return value{kind: Time, end: len(word(s)), n: hour * 3600, step: 60, idiom: true}, ok
	}
	m := clock.FindStringSubmatch(s)
	hour, minute, separator, half, rest := parse(m[1]), parse(m[3]), m[2], strings.ToLower(m[5]), s[len(m[0]):]
	marked := half+m[6] != "" || separator != "" && separator != "."
	if !marked || hour > 24 || minute > 59 || startsWithDigit(rest) || strings.HasPrefix(rest, "間") || strings.HasPrefix(rest, "m") {
		return value{}, false
	}
	if afternoon.MatchString(before) {
		half = "p"
	}
	switch {
	case half == "p" && hour < 12:
		hour += 12
	case half == "a" && hour == 12, hour == 24:
		hour = 0
	}
	v := value{kind: Time, end: len(m[0]), n: hour*3600 + minute*60 + parse(m[4]), step: 60}
	v.twelveHour = half == "" && hour <= 12 && s[0] != '0' && m[4] == "" && m[3] != "0"
	if m[4] != "" {
		v.step = 1
	}
	if half+m[6] == "" && strings.Contains(separator, "h") { // "2h30" may be a duration
		v.others = []value{{kind: Number, n: v.n / 60, step: 1, unit: units["min"]}}
	}
	return v, true
}

// sameTime compares a claimed time, to its own precision, with one in seconds since any midnight.
func sameTime(claimed value, seconds float64, twelveHour bool) bool {
	period := day
	if claimed.twelveHour || twelveHour {
		period /= 2
	}
	after := ((int(seconds)-int(claimed.n))%period + period) % period
	return after == 0 || claimed.step > 1 && after < 60
}
