package values

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

// hedge is how a claim qualifies a number.
type hedge int

const (
	exactly hedge = iota
	about
	over
	under
)

var (
	numeral = regexp.MustCompile(`^(?:([1-9]\d{0,2}(?:(?:,\d\d)*(?:,\d{3})+|(?:\.\d{3})+|(?:[ '\x{a0}\x{202f}]\d{3})+))` +
		`(?:[.,](\d+))?(?:\D|$)|(\d+)(?:[.,](\d+))?)`)
	fraction     = regexp.MustCompile(`^(?:(\d+) )?([1-7])/([2-8])\b|^(\d*) ?(½)`)
	wordFraction = regexp.MustCompile(`^(?i)(a|one|two|three)[ -](third|quarter|fifth|tenth)s?\b`)
	ordinal      = regexp.MustCompile(`^(?:st|nd|rd|th|er|ème)\b`)
	// A unit may follow an adjective, as in "5 business days", or be two words, as in "sq ft".
	unitPrefix = regexp.MustCompile(`^(?:(business|working|calendar|free|more|extra|full|paid|additional|US) |` +
		`((?:square|sq|degrees|fl)\.? |° ))`)
	hedges = table(`1 about around roughly approximately approx approx. some ~ ≈ unos unas aproximadamente etwa rund ca.
		environ cerca circa ongeveer около примерно 约 約
		2 over above more least exceeding exceeded surpassed surpassing más mais plus über более
		3 nearly almost under below less fewer casi fast knapp près presque quase quasi bijna почти 近`)
	notNouns = table(`0 from with than that this each when which while after before until plus minus over total left more less
		were have will para pour still into instead because since`)
)

func readNumber(before, s string) (value, bool) {
	v, ok := readDigits(before, s)
	if !ok {
		v, ok = readWords(s)
	}
	if !ok {
		return v, false
	}
	lead := before
	for _, sign := range []string{"R$", "$", "€", "£", "¥", "₹", "₽", "USD", "EUR", "GBP", "CHF"} {
		rest, cut := strings.CutSuffix(strings.TrimSuffix(before, " "), sign)
		if cut && startsWithDigit(s) && !endsWithDigit(strings.TrimSuffix(rest, " ")) || cut && strings.HasSuffix(before, sign) {
			lead, v.unit = rest, units["$"]
			break
		}
	}
	for _, minus := range []string{"-", "−"} {
		rest, cut := strings.CutSuffix(lead, minus)
		if cut && (rest == "" || strings.ContainsAny(rest[len(rest)-1:], ` ([:,*"|`)) {
			lead, v.n = rest, -v.n
		}
	}
	v.start, v.hedge = len(lead)-len(before), hedgeOf(lead)
	v.readSuffixes(s)
	v.idiom = v.idiom || strings.EqualFold(s[:v.end], "one")
	if article := v.idiom && v.n == 1 && len(word(s)) < 3; article && v.unit.dim == "" && word(s) != "" {
		return v, false
	}
	for i, other := range v.others {
		if other.kind == Number {
			v.others[i].unit, v.others[i].hedge = v.unit, v.hedge
		}
	}
	return v, true
}

func hedgeOf(before string) hedge {
	before = strings.TrimRight(before, " *")
	for _, link := range []string{" than", " de", " als"} {
		before = strings.TrimSuffix(before, link)
	}
	_, size := utf8.DecodeLastRuneInString(before)
	return hedge(max(hedges[strings.ToLower(before[strings.LastIndexAny(before, " (*")+1:])], hedges[before[len(before)-size:]]))
}

func readDigits(before, s string) (value, bool) {
	if !startsWithDigit(s) {
		return value{}, false
	}
	if m := fraction.FindStringSubmatch(s); m != nil && m[5] != "" {
		return value{kind: Number, end: len(m[0]), n: parse(m[4]) + .5, step: .1}, true
	} else if m != nil && m[2] < m[3] {
		top := value{kind: Number, n: parse(m[2]), step: 1}
		return value{kind: Number, end: len(m[0]), n: parse(m[1]) + top.n/parse(m[3]), step: .01, others: []value{top}}, true
	}
	if strings.HasSuffix(before, "[") || strings.HasSuffix(before, ",") && endsWithDigit(before[:len(before)-1]) { // a list: [1,2,3]
		s, _, _ = strings.Cut(s, ",")
	}
	m := numeral.FindStringSubmatch(s)
	whole, decimals := m[1]+m[3], m[2]+m[4]
	v := value{kind: Number, end: len(whole), n: parse(normalise(whole) + "." + decimals), step: math.Pow10(-len(decimals))}
	switch {
	case decimals != "":
		v.end += 1 + len(decimals)
	case strings.Count(whole, ".") == 1:
		v.others = []value{v}
		v.n, v.step = parse(whole), .001
	case strings.HasSuffix(before, " .") || strings.HasSuffix(before, "$."):
		v.n, v.step = parse("."+whole), math.Pow10(-len(whole))
	}
	return v, true
}

func readWords(s string) (value, bool) {
	v := value{kind: Number, step: 1}
	var digit float64
	for _, r := range s {
		n, ok := hanNumerals[string(r)]
		if !ok {
			break
		}
		if n >= 10 {
			v.n, n = v.n+max(digit, 1)*n, 0
		}
		digit, v.end = n, v.end+utf8.RuneLen(r)
	}
	if v.end > 0 {
		v.n, v.idiom = v.n+digit, true
		return v, true
	}
	if s != "" && strings.IndexByte("aAoOtT", s[0]) >= 0 { // This spares most words the pattern.
		if m := wordFraction.FindStringSubmatch(s); m != nil {
			top, bottom := max(1, numberWords[strings.ToLower(m[1])]), max(2, idioms[strings.ToLower(m[2])])
			return value{kind: Number, end: len(m[0]), n: top / bottom, step: .01, idiom: true}, true
		}
	}
	first := word(s)
	if n, ok := idioms[strings.ToLower(first)]; ok {
		v.n, v.end, v.idiom = n, len(first), true
		if n == .5 && strings.HasPrefix(s[v.end:], " an hour") {
			v.end += len(" an")
		}
		return v, true
	}
	// Each word must fit in the zeros of those before it: "two hundred and forty-five".
	var thousands float64
	for at, room := 0, math.Inf(1); at < len(s); {
		next := word(s[at:])
		name := strings.ToLower(next)
		n, ok := numberWords[name]
		switch {
		case ok && n < room:
			v.n, room = v.n+n, 0
			if n >= 20 {
				room = 10
			}
		case name == "hundred" && v.end > 0:
			v.n, room = v.n*100, 100
		case name == "thousand" && v.end > 0:
			thousands, v.n, room = v.n*1000, 0, 1000
		case name == "and" && v.end > 0 && strings.HasPrefix(s[at:], "and a half"):
			v.n, v.step, next, room = v.n+.5, .1, "and a half", 0
		case name == "and" && v.end > 0 && room >= 100:
			at += len("and ")
			continue
		default:
			at = len(s)
			continue
		}
		v.end = at + len(next)
		if at = v.end + 1; at < len(s) && s[v.end] != ' ' && s[v.end] != '-' {
			break
		}
	}
	v.n += thousands
	return v, v.end > 0
}

// readSuffixes extends v over its ordinal ending, or its magnitude and unit.
func (v *value) readSuffixes(s string) {
	if ending := ordinal.FindString(s[v.end:]); ending != "" {
		v.end += len(ending)
		return
	}
	for _, name := range names(s, v.end) {
		scale := max(magnitudes[name.text], magnitudes[strings.ToLower(name.text)])
		if name.text == "m" && v.unit.dim == money {
			scale = 1e6
		}
		attached := name.end == v.end+1 || strings.HasPrefix(s[name.end:], "€")
		if scale > 0 && (len(name.text) > 1 || attached) && (name.text != "B" || v.unit.dim == money || v.step < 1) {
			v.n, v.step, v.end, v.others = v.n*scale, v.step*scale, name.end, nil
			break
		}
	}
	if v.unit.dim != "" {
		return
	}
	for _, name := range names(s, v.end) {
		lower := strings.ToLower(name.text)
		if name.text == "F" || name.text == "C" {
			lower = "°" + lower
		}
		u, ok := unitNamed(lower)
		decade := lower == "s" && math.Mod(v.n, 10) == 0 && v.n >= 1500 && v.n < 2100
		nextPrice := u.dim == money && startsWithDigit(s[name.end:]) // "two $30 payments"
		if ok && !decade && !nextPrice && (len(lower) > 1 || lower == name.text || lower == "l") {
			v.unit, v.end = u, name.end
			if lower == "h" || lower == "heures" || lower == "horas" || lower == "uur" { // "à 11 h"
				v.others = append(v.others, value{kind: Time, n: math.Mod(v.n, 24) * 3600, step: 60})
			}
			return
		}
	}
	noun := strings.ToLower(word(strings.TrimLeft(s[v.end:], " *-")))
	if _, skip := notNouns[noun]; utf8.RuneCountInString(noun) > 3 && !skip {
		v.noun = strings.TrimSuffix(noun, "s")
	}
}

type name struct {
	text string
	end  int
}

// names returns what might name a unit or a magnitude at s[at:], the longest first.
func names(s string, at int) []name {
	r, size := utf8.DecodeRuneInString(s[at:])
	if r == ' ' || r == '-' || r == '\u00a0' || r == '\u202f' {
		at += size
	}
	var lead string
	if m := unitPrefix.FindStringSubmatch(s[at:]); m != nil {
		lead, at = strings.TrimRight(m[2], ". "), at+len(m[0])
	}
	var found []name
	letters := at + len(word(s[at:]))
	for end, count := letters, 0; end <= len(s) && count <= 3; count++ {
		r, size := utf8.DecodeRuneInString(s[end:])
		if end > at && (word(s[end:]) == "" || r >= 0x2e80 || end == letters) {
			found = append([]name{{lead + s[at:end], end}}, found...)
		}
		end += max(size, 1)
	}
	return found
}

func parse(digits string) float64 {
	n, _ := strconv.ParseFloat(digits, 64) // 0 for an absent part
	return n
}

// format writes n without the noise of floating point.
func format(n float64) string {
	return strconv.FormatFloat(parse(strconv.FormatFloat(n, 'e', 13, 64)), 'f', -1, 64)
}
