package text

import (
	"cmp"
	"maps"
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

// commonWords are common in a language of the Latin script, and rare in English even within names.
var commonWords = map[whatlanggo.Lang]Set{
	whatlanggo.Spa: wordsOf(`de en el la las los del es fue que qué una por para con cuál quién está ` +
		`puede puedes tiene cuando cómo dónde pero muy sus ser este`),
	whatlanggo.Fra: wordsOf(`de en la le les des du est une qui que quelle quel dans sont été ` +
		`vous votre vos pas nous avec sur mais aux cette non je là`),
	whatlanggo.Deu: wordsOf(`zu zum von dass der die das des ist und ein eine nicht wer wurde wie ` +
		`welche welcher welches welchen wann wo warum mit für auf den dem im ` +
		`sie ich wir sind wird werden wurden kann können bei nach ihr ihre haben nein auch oder sich aus es ja`),
	whatlanggo.Ita: wordsOf(`il la le è che di del della sono una con sì puoi gli non anche questo sua`),
	whatlanggo.Por: wordsOf(`de da não é foi uma um qual que para por está mas mais você seu sua são ser pode tem pelo pela este`),
	whatlanggo.Nld: wordsOf(`de en op van aan worden het een zijn wat er die nee niet geen moet uw wel ` +
		`voor ik jij kunt wordt bij naar ook je ja`),
	whatlanggo.Swe: wordsOf(`är och det den`),
	whatlanggo.Dan: wordsOf(`er og det den`),
	whatlanggo.Pol: wordsOf(`jest się nie`),
	whatlanggo.Tur: wordsOf(`bir ve`),
	whatlanggo.Ind: wordsOf(`yang adalah dan`),
	whatlanggo.Vie: wordsOf(`là của`),
}

func wordsOf(s string) Set { return SetOf(strings.Fields(s)) }

var surelyForeign = func() Set {
	all := Set{}
	for _, words := range commonWords {
		maps.Copy(all, words)
	}
	return all
}()

// Language returns the ISO 639-3 code of the language of s.
// The detector is wrong too often on a sentence of English, so it is asked only when the script or common words speak against English.
func Language(s string) string {
	s = s[:min(len(s), languageSampleBytes)]
	if signs := signsOf(s); !signs.otherScript && !signs.foreign() && !signs.detectedForeign(s) {
		return English
	}
	return foreignLanguage(s)
}

const languageSampleBytes = 4000

// IsEnglish reports whether a text has a word that only English has.
func IsEnglish(s string) bool { return signsOf(s[:min(len(s), languageSampleBytes)]).ours > 0 }

// IsForeign reports whether a text's script, or several of its words, speak against English. Data with no sentences counts as English.
func IsForeign(s string) bool { return signsOf(s).plainlyForeign() }

// Languages returns the language of each sentence of a text, given the whole's.
// One with no sign of its own, such as a name or a row of figures, goes with the sentence before it, or else with the first that has one.
func Languages(sentences []string, whole string) []string {
	const foreign = "foreign"
	languages := make([]string, len(sentences))
	var together strings.Builder // The detector needs more than a sentence.
	for i, s := range sentences {
		switch signs := signsOf(s); {
		case signs.plainlyForeign() || signs.foreign() && whole != English || signs.detectedForeign(s):
			languages[i] = foreign
			together.WriteString(s + " ")
		case signs.ours > signs.theirs || signs.shared > 1 && signs.theirs == 0 && whole == English:
			languages[i] = English
		}
	}
	other, latest := whole, whole
	if together.Len() > 0 && (whole == English || slices.Contains(languages, English)) {
		other = foreignLanguage(together.String()[:min(together.Len(), languageSampleBytes)])
	}
	if first := slices.IndexFunc(languages, func(language string) bool { return language != "" }); first >= 0 {
		latest = languages[first]
	}
	for i := range languages {
		latest = cmp.Or(languages[i], latest)
		if languages[i] = latest; latest == foreign {
			languages[i] = other
		}
	}
	return languages
}

func foreignLanguage(s string) string {
	if whatlanggo.DetectScript(s) == unicode.Cyrillic {
		at := slices.IndexFunc(cyrillic, func(l markedLanguage) bool { return l.marks.MatchString(s) })
		return cyrillic[at].code
	}
	// The detector often mistakes a larger neighbour for these.
	ruledOut := map[whatlanggo.Lang]bool{
		whatlanggo.Eng: true, whatlanggo.Bho: true, whatlanggo.Mai: true, whatlanggo.Afr: !afrikaans.MatchString(s),
	}
	detected := whatlanggo.DetectWithOptions(s, whatlanggo.Options{Blacklist: ruledOut})
	if likely := byCommonWords(s); !detected.IsReliable() && detected.Script == unicode.Latin && len(likely) > 0 {
		detected = whatlanggo.DetectWithOptions(s, whatlanggo.Options{Whitelist: likely})
	}
	return detected.Lang.Iso6393()
}

// byCommonWords returns the languages that have the most of a text's words, if that is two or more.
func byCommonWords(s string) map[whatlanggo.Lang]bool {
	words := lettersOf(strings.ToLower(s))
	most, likely := 1.5/float64(max(len(words), 1)), map[whatlanggo.Lang]bool{}
	for language, common := range commonWords {
		if share := common.Share(words); share > most {
			most, likely = share, map[whatlanggo.Lang]bool{language: true}
		} else if share == most {
			likely[language] = true
		}
	}
	return likely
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

func lettersOf(s string) []string {
	return strings.FieldsFunc(s, func(r rune) bool { return !unicode.IsLetter(r) })
}

// signs counts the words of a text that aren't names: English ones, foreign ones, those that may be either, and all.
type signs struct {
	ours, theirs, shared, total int
	otherScript                 bool
}

// nameParticle matches the small words within a name, as in "Ana de la Cruz".
var nameParticle = regexp.MustCompile(`(\p{Lu}\pL+) (?:de la|de los|de|del|da|van de[rn]|van) (\p{Lu})`)

func signsOf(s string) (found signs) {
	latin, other := 0, 0
	for _, r := range s {
		if unicode.Is(unicode.Latin, r) {
			latin++
		} else if unicode.IsLetter(r) {
			other += utf8.RuneLen(r) - 1 // A Chinese character holds as much as several letters.
		}
	}
	found.otherScript = other > latin
	words, distinct := lettersOf(nameParticle.ReplaceAllString(s, "$1 $2")), Set{}
	onlyNames := len(words) > 1 && !slices.ContainsFunc(words, func(word string) bool { return strings.ToLower(word) == word })
	for i, word := range words {
		lower := strings.ToLower(word)
		if lower != word && (i > 0 || onlyNames) {
			continue
		}
		found.total++
		switch {
		case surelyEnglish[lower]:
			found.ours++
		case surelyForeign[lower] || lower == word && utf8.RuneCountInString(word) < len(word):
			distinct[lower] = true // Data may repeat one key that happens to be a foreign word.
			found.theirs++
		case english.IsStopWord(lower):
			found.shared++
		}
	}
	if len(distinct) == 1 {
		found.theirs = 1
	}
	return found
}

func (s signs) foreign() bool {
	return s.theirs > 2*s.ours+s.shared/2 && (s.theirs > 1 || s.ours+s.shared == 0)
}

func (s signs) plainlyForeign() bool {
	const wordsPerSign = 12
	return s.otherScript || s.foreign() && s.theirs > 1 && wordsPerSign*s.theirs >= s.total
}

// detectedForeign asks the detector about a sentence with no common word at all. It takes the keys of data for a language.
func (s signs) detectedForeign(text string) bool {
	const enoughWords = 6
	if s.ours+s.shared > 0 || s.total < enoughWords || strings.ContainsAny(text, `:{|=`) || strings.Count(text, ",") > s.total/4 {
		return false
	}
	detected := whatlanggo.Detect(text)
	return detected.Lang != whatlanggo.Eng && detected.IsReliable()
}
