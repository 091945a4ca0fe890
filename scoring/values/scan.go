package values

import (
	"math"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// value is a value as some text spells it.
type value struct {
	kind       Kind
	start, end int
	text       string
	passages   []int
	others     []value // other readings: "1.500" may be 1500, and "3/4/2025" the 3rd of April
	idiom      bool    // perhaps no value at all, like "second" or "May", so never reported as Missing

	n     float64 // a Number, or a Time in seconds since midnight
	step  float64 // what its last digit is worth
	unit  unit
	hedge hedge
	noun  string // the word after a number with no unit
	field string // its JSON key or column heading

	date       date
	twelveHour bool   // a Time that may be AM or PM
	code       string // an ID or Link, normalised
}

// window is the most bytes that a pattern reads at one place, which keeps scanning linear.
const window = 80

var (
	linkPattern = regexp.MustCompile(`(?i)(?:https?://|www\.)[!#-&*-;=?-Z_a-z~]+|[\w.+-]+@[a-z\d-]+(?:\.[a-z\d-]+)+|` +
		`(?:[a-z\d-]+\.)+(?:com|org|net|io|gov|edu|dev|app|example|test|co|uk|de|fr|eu)\b(?:/[!#-&*-;=?-Z_a-z~]*)?`)
	linkHint     = regexp.MustCompile(`://|\.[a-z]{2}`)
	codePattern  = regexp.MustCompile(`^[A-Za-z\d]+(?:[-_][A-Za-z\d]+|\.\d+)*`)
	digitCode    = regexp.MustCompile(`^(?:\d+(?:\.\d+){2,}|\d+[A-Z]\b|\d{4,}-?[A-Z]{2,3}\b|\d+-?[A-Za-z]+-?\d|\d+[a-f]{2,}\d)`)
	phonePattern = regexp.MustCompile(`^(?:\+\d{1,3}(?:[ .-]?\(?\d{1,4}\)?){2,5}|(?:1-)?\(?\d{3}\)?[ .-]\d{3}[ .-]\d{4}|` +
		`0\d{1,4}(?:[ .-]\d{2,7}){2,4}|\d{4}(?: \d{4}){3}|\d+(?:-\d+){2,}|\d{3}-(?:0\d{3}|\d{3}[1-9]))\b`)
	notCode    = regexp.MustCompile(`^(?i:mid|top|under|over|pre|post|early|late|sub)-\d|^(?:USD|EUR|GBP|CHF|x)\d|^[A-Za-z]{3,}\.\d`)
	rangeGap   = regexp.MustCompile(`^(?: ?[-–—~] ?|\.? (?:to|and|or|through|a|al|y|bis|und|à|au|et|e|tot|до) |[至到〜])$`)
	partGap    = regexp.MustCompile(`^(?: ?| (?:and|y|und|et|e|en|и) )$`)
	weekdayGap = regexp.MustCompile(`^\.?,? (?:the |den |dem )?$`)
)

// scan calls yield with each value of text, in order.
func scan(text string, yield func(value)) {
	var last value
	flush := func() {
		if last.kind != "" {
			last.text = text[last.start:last.end]
			yield(last)
		}
	}
	emit := func(v value) {
		v.start = max(v.start, last.end) // a currency sign between two numbers may have been taken by the first
		if !join(&last, &v, text[last.end:v.start]) {
			flush()
		}
		last = v
	}
	from := 0
	if linkHint.MatchString(text) {
		for _, at := range linkPattern.FindAllStringIndex(text, -1) {
			scanWords(text[:at[0]], from, emit)
			link := strings.TrimRight(text[at[0]:at[1]], ".,;:!?*_")
			code := strings.TrimPrefix(strings.TrimPrefix(strings.ToLower(link), "https://"), "http://")
			emit(value{kind: Link, start: at[0], end: at[0] + len(link), code: strings.TrimRight(strings.TrimPrefix(code, "www."), "/")})
			from = at[1]
		}
	}
	scanWords(text, from, emit)
	flush()
}

func scanWords(text string, i int, emit func(value)) {
	for i < len(text) {
		r, size := utf8.DecodeRuneInString(text[i:])
		if !unicode.IsLetter(r) && !isDigit(r) && r != '+' && r != '(' {
			i += size
			continue
		}
		before, rest := text[max(0, i-window/3):i], text[i:min(len(text), i+window)]
		if r == 'T' && endsWithDigit(before) { // the middle of an ISO timestamp
			i++
			continue
		}
		v, ok := read(before, rest)
		if !ok {
			i += max(size, len(word(rest)))
			continue
		}
		v.start, v.end = max(v.start, -len(before))+i, v.end+i
		i = v.end
		emit(v)
	}
}

// read returns the value that s begins with. Its offsets count from the start of s, so a leading "$" makes start negative.
func read(before, s string) (value, bool) {
	for _, reader := range [...]func(before, s string) (value, bool){readDate, readTime, readPhone, readCode, readNumber} {
		if v, ok := reader(before, s); ok {
			return v, true
		}
	}
	return value{}, false
}

func readPhone(_, s string) (value, bool) {
	if word(s) != "" {
		return value{}, false
	}
	phone := phonePattern.FindString(s)
	code := normalise(phone)
	return value{kind: ID, end: len(phone), code: code}, len(code) >= 7
}

func readCode(before, s string) (value, bool) {
	letters := len(word(s))
	if letters == len(s) || letters > 0 && !strings.ContainsRune("0123456789-_", rune(s[letters])) {
		return value{}, false
	}
	code := codePattern.FindString(s)
	if !strings.ContainsAny(code, "0123456789") || notCode.MatchString(code) {
		return value{}, false
	}
	if letters == 0 {
		number, _ := readNumber(before, s)
		quantity := number.end >= len(code) || number.unit.dim != "" && len(code) < 7 && !endsWithDigit(code)
		if quantity || dimensions.MatchString(code) || !digitCode.MatchString(code) {
			return value{}, false
		}
	}
	// Terms such as Q3, 2FA and 4G are words more than they are identifiers.
	return value{kind: ID, end: len(code), code: normalise(code), idiom: termPattern.MatchString(code)}, true
}

var (
	dimensions  = regexp.MustCompile(`^\d+(?:x\d|[a-z]+-\d+[a-z]*$|h\d+m)`)
	termPattern = regexp.MustCompile(`^(?:[QH][1-4]|2FA|[23]D|CO2|B2[BC])$`)
)

// join lets neighbours complete each other, as in "5–10 kg", and reports whether b has absorbed a, as in "1 hour 10 minutes".
func join(a, b *value, gap string) bool {
	switch {
	case len(gap) > 10:
	case a.kind == Date && b.kind == Date && a.date == date{weekday: a.date.weekday} && b.date.day > 0 && weekdayGap.MatchString(gap):
		b.start, b.date.weekday = a.start, a.date.weekday
		return true
	case a.unit.dim != "" && a.unit.dim == b.unit.dim && a.unit.factor > b.unit.factor && b.unit.to(a.unit, b.n) < 1 &&
		partGap.MatchString(gap):
		b.start, b.hedge, b.others, b.n = a.start, a.hedge, nil, b.n+a.unit.to(b.unit, a.n)
		return true
	case a.isDay() && b.isDay() && a.n < b.n && (gap == " in " || gap == " out of "): // "one in five"
		b.others = append(b.others, value{kind: Number, n: a.n / b.n, step: .01})
	case a.isDay() && b.kind == Date && b.date == date{month: b.date.month} && gap == " of ": // "the third of May"
		b.start, b.date.day, b.idiom = a.start, int(a.n), false
		return true
	case !rangeGap.MatchString(gap):
	case a.isDay() && b.date.day > int(a.n):
		a.others, a.kind, a.date = []value{*a}, Date, date{month: b.date.month, day: int(a.n)}
	case b.isDay() && a.date.day > 0 && a.date.day < int(b.n) && b.noun == "":
		b.others, b.kind, b.date = []value{*b}, Date, date{month: a.date.month, day: int(b.n)}
	case a.isDay() && !a.idiom && a.n <= 24 && b.kind == Time:
		a.others, a.kind, a.twelveHour, a.n = []value{*a}, Time, a.n <= 12, a.n*3600
	case a.kind == Number && b.kind == Number && a.n < b.n:
		if scale := math.Pow(1000, math.Floor(math.Log10(b.n)/3)); b.step > 1 && a.n < 1000 { // "2 to 3 million"
			a.others = append(a.others, value{kind: Number, n: a.n * scale, step: a.step * scale})
		}
		if a.unit.dim == "" && !strings.Contains(gap, "and") {
			a.unit = b.unit
		}
		b.hedge = max(a.hedge, b.hedge)
	}
	return false
}

func (v *value) isDay() bool {
	return v.kind == Number && v.unit.dim == "" && v.step == 1 && v.n >= 1 && v.n <= 31
}

// readings returns v and its other readings.
func (v value) readings() []value {
	all := append([]value{v}, v.others...)
	for i := range all {
		all[i].text, all[i].passages, all[i].others = v.text, v.passages, nil
	}
	return all
}

// word returns the letters that s begins with. Chinese and Japanese, which have no spaces, give none.
func word(s string) string {
	for i, r := range s {
		if !unicode.IsLetter(r) || r >= 0x2e80 {
			return s[:i]
		}
	}
	return s
}

func normalise(code string) string {
	return strings.Map(func(r rune) rune {
		if isDigit(r) || unicode.IsLetter(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, code)
}

func isDigit(r rune) bool           { return '0' <= r && r <= '9' }
func startsWithDigit(s string) bool { return s != "" && isDigit(rune(s[0])) }
func endsWithDigit(s string) bool   { return s != "" && isDigit(rune(s[len(s)-1])) }
