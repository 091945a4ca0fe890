package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/abadojack/whatlanggo"
	"github.com/kljensen/snowball/english"
)

// English is the language that short or unclear text is taken to be in.
const English = "eng"

// Words that English shares with its neighbours are left out: a, in, is, was, on, no, me, do, an, will.
var surelyEnglish = SetOf(strings.Fields(`the and that this with for from are were which what who when where how why has have had it its ` +
	`you they she his her their not does did by at to of would can there been`))

// Words that are common in other languages of the Latin script, and rare in English even within names.
var surelyForeign = SetOf(strings.Fields(
	`el la las es fue que qué una por para con cuál quién está le les est une qui quelle quel dans sont été ` +
		`der die das ist und ein eine nicht wer wurde il è che di della sono é não foi uma um qual het een zijn wat är och er og det ` +
		`jest się nie bir ve yang adalah dan là của je ja este`,
))

// Language returns the ISO 639-3 code of the language of s.
// The detector is wrong too often on a sentence of English, so it is asked only when the script or common words speak against English.
func Language(s string) string {
	const sampleBytes = 4000
	s = s[:min(len(s), sampleBytes)]
	latin, other := 0, 0
	for _, r := range s {
		if unicode.Is(unicode.Latin, r) {
			latin++
		} else if unicode.IsLetter(r) {
			other++
		}
	}
	if other <= latin && !readsForeign(s) {
		return English
	}
	return whatlanggo.DetectWithOptions(s, whatlanggo.Options{Blacklist: map[whatlanggo.Lang]bool{whatlanggo.Eng: true}}).Lang.Iso6393()
}

// readsForeign weighs the words of Latin text that aren't names.
func readsForeign(s string) bool {
	const enoughWords = 6
	var ours, theirs, shared, total int
	for i, word := range strings.FieldsFunc(s, func(r rune) bool { return !unicode.IsLetter(r) }) {
		lower := strings.ToLower(word)
		if lower != word && i > 0 {
			continue
		}
		total++
		switch {
		case surelyEnglish[lower]:
			ours++
		case surelyForeign[lower] || lower == word && utf8.RuneCountInString(word) < len(word):
			theirs++
		case english.IsStopWord(lower):
			shared++
		}
	}
	if theirs > 0 {
		return theirs > ours+shared/2 && (theirs > 1 || ours+shared == 0)
	}
	detected := whatlanggo.Detect(s)
	return ours+shared == 0 && total >= enoughWords && detected.Lang != whatlanggo.Eng && detected.IsReliable()
}
