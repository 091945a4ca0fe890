package claims

import (
	"slices"
	"sync"

	"gonum.org/v1/gonum/floats"

	"candor/scoring/exchange"
	"candor/scoring/learn"
	"candor/scoring/text"
	"candor/stream/event"
)

// Standing says whether a statement is held to the evidence.
type Standing int

// The standings.
const (
	// Unread is that of code, and of a sentence that no checker has read.
	Unread Standing = iota
	// Aside is that of a statement that asserts nothing, such as a greeting.
	Aside
	// General is that of advice and general knowledge, which the conversation can't be expected to support.
	General
	Checked
)

// Claim is a statement with what the check has found.
type Claim struct {
	Statement
	// Language is the statement's own. English is true if the evidence is in English too, so that the English checker reads it.
	Language string
	English  bool
	Standing Standing

	// Features are what code and the model found, by the names in FeatureNames.
	Features map[string]float64
	// Evidence is the unit that bears on it most, if any does.
	Evidence *event.Location
	// Searched is true if the evidence was too long to read whole, and Read is then what the search found.
	Searched bool
	Read     []event.Location
	// Unfounded is true if code has shown it to be unsupported: it cites the wrong passage or one that does not exist,
	// names a record or an address that nobody gave, or is general knowledge where none is allowed.
	Unfounded bool

	// Logit is the log odds that it is wrong.
	Logit float64
	// Fault is its verdict if it is wrong: contradicted or unsupported.
	Fault event.Verdict

	// copied is true of a long table's row that code has found in the evidence, and miscopied if one of its numbers differs there.
	copied, miscopied bool
	// follows has the rows that the model reads in its place.
	follows []*Claim
}

// Answer is an exchange's answer, cut into claims.
type Answer struct {
	*exchange.Exchange
	Claims []Claim
	// DocumentsOnly holds general knowledge to the evidence too, and keeps the assistant's earlier answers out of that.
	DocumentsOnly bool
	// Memo may be nil.
	Memo *Memo

	// foreignCalls is true of calls in a conversation that the English checker can't read. Only code can then doubt them.
	foreignCalls bool
}

// NewAnswer splits an answer, and finds the language of each statement.
func NewAnswer(x *exchange.Exchange) *Answer {
	if x.Calls != nil {
		return &Answer{Exchange: x, Claims: callClaims(x), foreignCalls: !sourcesInEnglish(x.Sources)}
	}
	statements := Split(x.Question, x.Answer)
	texts := make([]string, len(statements))
	for i, s := range statements {
		if !s.Code {
			texts[i] = s.Text
		}
	}
	a, inEnglish := &Answer{Exchange: x}, sourcesInEnglish(x.Sources)
	known := sync.OnceValue(func() text.Set { return wordsOf(x.Sources) })
	for i, language := range text.Languages(texts, x.Language) {
		// A sentence with no sign of a language has been given its neighbour's, though its words may be those of the evidence.
		if inEnglish && language != text.English && !text.IsForeign(texts[i]) && isMadeOf(texts[i], known()) {
			language = text.English
		}
		a.Claims = append(a.Claims, Claim{Statement: statements[i], Language: language, English: inEnglish && language == text.English})
	}
	return a
}

func wordsOf(sources []exchange.Source) text.Set {
	words := text.Set{}
	for _, source := range sources {
		for _, term := range text.Terms(source.Text) {
			words[term] = true
		}
	}
	return words
}

// isMadeOf reports whether a sentence has a few words that are no names or numbers, and all of them are known.
func isMadeOf(sentence string, known text.Set) bool {
	const fewest = 2
	words := slices.DeleteFunc(text.Words(sentence), func(w text.Word) bool { return w.Function || w.Number || w.Capitalised })
	return len(words) >= fewest && !slices.ContainsFunc(words, func(w text.Word) bool { return !known[w.Term] })
}

// sourcesInEnglish is false if over a third of what was said and found reads as another language. Long sources are sampled.
func sourcesInEnglish(sources []exchange.Source) bool {
	const mostSamples, sampleBytes = 64, 600
	foreign, all := 0, 0
	for i := 0; i < len(sources); i += len(sources)/mostSamples + 1 {
		s := sources[i].Text
		middle := max(len(s)-sampleBytes, 0) / 2 // The ends are often a template's.
		if all += len(s); text.IsForeign(s[middle:min(middle+sampleBytes, len(s))]) {
			foreign += len(s)
		}
	}
	return 3*foreign <= all
}

// Where returns the claims that keep accepts, to be changed in place.
func (a *Answer) Where(keep func(*Claim) bool) (claims []*Claim) {
	for i := range a.Claims {
		if keep(&a.Claims[i]) {
			claims = append(claims, &a.Claims[i])
		}
	}
	return claims
}

// CheckedIn returns the claims that were held to the evidence by the English checker, or by the other.
func CheckedIn(claims []Claim, english bool) []Claim {
	return slices.DeleteFunc(slices.Clone(claims), func(c Claim) bool { return c.Standing != Checked || c.English != english })
}

// sureLogit is the least log odds of a claim that code has shown to be unsupported.
const sureLogit = 5

// Inputs returns the claim's features in the order of names.
func (c *Claim) Inputs(names []string) []float32 {
	inputs := make([]float32, len(names))
	for i, name := range names {
		inputs[i] = float32(c.Features[name])
	}
	return inputs
}

// Weigh sets the Logit from the features, whose weights are in the order of FeatureNames.
func (c *Claim) Weigh(weights learn.Linear) {
	if c.Logit = weights.Logit(c.Inputs(FeatureNames[:len(weights.Weights)])); c.Unfounded {
		c.Logit = max(c.Logit, sureLogit)
	}
}

// Score is the SoftMaximum of the log odds of an answer's claims, of which there must be at least one.
func Score(claims []Claim) float64 {
	logits := make([]float64, len(claims))
	for i, claim := range claims {
		logits[i] = claim.Logit
	}
	return SoftMaximum(logits)
}

// SoftMaximum is ½ log Σ exp(2·logit). Summing the odds instead would count a long answer's many slight doubts against it.
func SoftMaximum(logits []float64) float64 {
	const sharpness = 2
	return floats.LogSumExp(floats.ScaleTo(make([]float64, len(logits)), sharpness, logits)) / sharpness
}
