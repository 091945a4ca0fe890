package calibrate

import (
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"candor/scoring/exchange"
	"candor/scoring/text"
	"candor/stream/event"
)

// corrupted returns, for each good answer that allows it, a copy with one thing made up: a changed number,
// a name from another row, or a sentence from another row. The copy's span marks the change.
func corrupted(reader exchange.Reader, rows []event.Labelled) []event.Labelled {
	exchanges := make([]exchange.Exchange, len(rows))
	var names, sentences []string
	for i, row := range rows {
		if exchanges[i] = reader.Read(row.Event); exchanges[i].Reason == "" {
			exchanges[i].Settle(true)
		}
		for _, sentence := range text.Sentences(exchanges[i].Answer) {
			for _, word := range text.Words(sentence) {
				if isName(word) {
					names = append(names, sentence[word.Start:word.End])
				}
			}
			if len(text.Terms(sentence)) >= 3 {
				sentences = append(sentences, strings.TrimSpace(sentence))
			}
		}
	}
	var bad []event.Labelled
	for i, row := range rows {
		x := &exchanges[i]
		if x.Reason != "" || *row.Hallucinated {
			continue
		}
		seed := fnv.New64a()
		seed.Write([]byte(x.Question + x.Answer))
		c := corrupter{
			random: rand.New(rand.NewPCG(seed.Sum64(), 0)),
			known:  text.SetOf(text.Terms(strings.Join(slices.Concat(x.Evidence, []string{x.Question, x.Answer}), "\n"))),
			names:  names, sentences: sentences,
		}
		start, end, replacement := c.change(x)
		if replacement == "" {
			continue
		}
		offset := utf8.RuneCountInString(x.Answer[:start])
		row.Group = event.Text(GroupOf(row, x))
		row.Response, row.LogProbs = new(x.Answer[:start]+replacement+x.Answer[end:]), nil
		row.Hallucinated = new(event.Flag(true))
		row.Spans = []event.Span{{Start: offset, End: offset + utf8.RuneCountInString(replacement)}}
		bad = append(bad, row)
	}
	return bad
}

func isName(word text.Word) bool {
	return word.Capitalised && word.Start > 0 && !word.Function && !word.Number && word.End-word.Start > 2
}

type corrupter struct {
	random *rand.Rand
	// known holds the terms that a change must avoid, or it might be true.
	known            text.Set
	names, sentences []string
}

// change returns the answer's bytes to replace, and their replacement, which is empty if it found none.
func (c corrupter) change(x *exchange.Exchange) (start, end int, replacement string) {
	const appendOneIn = 6
	asked := text.SetOf(text.Terms(x.Question))
	targets := slices.DeleteFunc(text.Words(x.Answer), func(w text.Word) bool { return asked[w.Term] || !w.Number && !isName(w) })
	// Without context, a sentence from elsewhere is beside the point, but not false.
	if len(x.Evidence) > 0 && (len(targets) == 0 || c.random.IntN(appendOneIn) == 0) {
		if sentence := c.unknown(c.from(c.sentences)); sentence != "" {
			return len(x.Answer), len(x.Answer), " " + sentence
		}
	}
	if len(targets) == 0 {
		return 0, 0, ""
	}
	target := targets[c.random.IntN(len(targets))]
	if !target.Number {
		return target.Start, target.End, c.unknown(c.from(c.names))
	}
	const greatestReach = 30
	whole, _, _ := strings.Cut(target.Term, ".")
	value, _ := strconv.Atoi(whole) // A number that doesn't parse is replaced by a small one.
	reach := min(value/2+3, greatestReach)
	return target.Start, target.End, c.unknown(func() string { return strconv.Itoa(max(2, value-reach) + c.random.IntN(2*reach+1)) })
}

func (c corrupter) from(pool []string) func() string {
	return func() string {
		if len(pool) == 0 {
			return ""
		}
		return pool[c.random.IntN(len(pool))]
	}
}

// unknown draws until it has text that is mostly new to the exchange.
func (c corrupter) unknown(draw func() string) string {
	for range 20 {
		if drawn := draw(); c.known.Share(text.Terms(drawn)) < 0.3 {
			return drawn
		}
	}
	return ""
}
