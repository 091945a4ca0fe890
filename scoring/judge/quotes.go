package judge

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"candor/stream/event"
)

// wording is a text's words alone, so that a quote matches whatever its case, spacing, punctuation and JSON escapes.
type wording struct {
	// joined has the words in lower case, with a space before and after each.
	joined string
	// starts and ends are each word's bytes in the text.
	starts, ends []int
}

// unspaced are the scripts that put no space between words. Each of their letters counts as one.
var unspaced = []*unicode.RangeTable{unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai}

func wordingOf(text string) (w wording) {
	var joined strings.Builder
	inWord := false
	for at := 0; at < len(text); {
		r, size := nextRune(text[at:])
		switch alone := r >= utf8.RuneSelf && unicode.In(r, unspaced...); {
		case unicode.IsMark(r) && joined.Len() > 0 && w.ends[len(w.ends)-1] == at:
			joined.WriteRune(r)
			w.ends[len(w.ends)-1] += size
		case !unicode.IsLetter(r) && !unicode.IsNumber(r):
			inWord = false
		default:
			if !inWord || alone {
				joined.WriteByte(' ')
				w.starts, w.ends = append(w.starts, at), append(w.ends, 0)
			}
			joined.WriteRune(unicode.ToLower(r))
			w.ends[len(w.ends)-1], inWord = at+size, !alone
		}
		at += size
	}
	w.joined = norm.NFC.String(joined.String()) + " "
	return w
}

// nextRune undoes an escape such as \n or \u00e9, since a model may quote a tool's JSON with or without them.
func nextRune(text string) (r rune, size int) {
	if text[0] == '\\' {
		if r, _, rest, err := strconv.UnquoteChar(text, '"'); err == nil {
			return r, len(text) - len(rest)
		}
	}
	return utf8.DecodeRuneInString(text)
}

// find returns the bytes of the text that have a quote's words.
func (w wording) find(quote wording) (start, end int, found bool) {
	at := strings.Index(w.joined, quote.joined)
	if at < 0 {
		return 0, 0, false
	}
	first := strings.Count(w.joined[:at], " ")
	return w.starts[first], w.ends[first+len(quote.starts)-1], true
}

var ellipsis = regexp.MustCompile(`\.\.\.|…`)

// evidence is what a question sent, ready to be searched for quotes.
type evidence struct {
	passages []passage
	wordings []wording
}

func newEvidence(passages []passage) evidence {
	e := evidence{passages: passages}
	for _, p := range passages {
		e.wordings = append(e.wordings, wordingOf(p.text))
	}
	return e
}

// locate returns where the first of some quotes is, or nil if they have no words. It is not ok if any is not in the evidence.
func (e evidence) locate(quotes []string) (first *event.Location, ok bool) {
	for _, part := range ellipsis.Split(strings.Join(quotes, "…"), -1) {
		quote := wordingOf(part)
		if len(quote.starts) == 0 {
			continue
		}
		at := e.find(quote)
		if at == nil {
			return nil, false
		} else if first == nil {
			first = at
		}
	}
	return first, true
}

func (e evidence) find(quote wording) *event.Location {
	for i, w := range e.wordings {
		if start, end, found := w.find(quote); found {
			return e.passages[i].locate(start, end)
		}
	}
	return nil
}
