package text

import (
	"regexp"
	"slices"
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
		`nee niet geen moet uw wel sì puoi gli mas você seu sua são ser ` +
		`wie welche welcher welches welchen wann wo warum mit für auf den dem im sie ich wir sind wird werden wurden kann können bei nach ` +
		`ihr ihre haben nein auch oder sich aus ` +
		`puede puedes tiene cuando cómo dónde pero muy sus vous votre vos pas nous avec sur mais aux cette non anche questo ` +
		`voor ik jij kunt wordt bij naar ook pode tem pelo pela ` +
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
	if whatlanggo.DetectScript(s) == unicode.Cyrillic {
		at := slices.IndexFunc(cyrillic, func(l markedLanguage) bool { return l.marks.MatchString(s) })
		return cyrillic[at].code
	}
	// The detector often mistakes a larger neighbour for these.
	ruledOut := map[whatlanggo.Lang]bool{
		whatlanggo.Eng: true, whatlanggo.Bho: true, whatlanggo.Mai: true, whatlanggo.Afr: !afrikaans.MatchString(s),
	}
	return whatlanggo.DetectWithOptions(s, whatlanggo.Options{Blacklist: ruledOut}).Lang.Iso6393()
}

var afrikaans = regexp.MustCompile(`(?i)\b(?:nie|vir|ek|jy|hulle|baie)\b|['’]n `)

type markedLanguage struct {
	code  string
	marks *regexp.Regexp
}

// cyrillic tells languages by letters or words that the later ones lack. The detector gets a quarter of Russian sentences wrong.
var cyrillic = []markedLanguage{
	{"kaz", regexp.MustCompile(`(?i)[әғқңұ]`)},
	{"bel", regexp.MustCompile(`(?i)ў`)},
	{"ukr", regexp.MustCompile(`(?i)[іїєґ]`)},
	{"mkd", regexp.MustCompile(`(?i)[ѓќѕ]`)},
	{"srp", regexp.MustCompile(`(?i)[јљњћђџ]`)},
	{"bul", regexp.MustCompile(`(?i)ъ[^еёюя]|\s(?:е|се|са|ще)\s`)},
	{"rus", regexp.MustCompile(``)},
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
