// Package tuning fits a claim checker on labelled answers.
package tuning

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"candor/model/infer"
	"candor/scoring/claims"
	"candor/scoring/learn"
	"candor/scoring/text"
)

// Source is the rows of one data set.
type Source struct {
	Name string
	Rows []Row
	// MaxTokens, unless zero, bounds what is tuned on, so that a set of long documents can't outweigh the rest.
	MaxTokens int
}

// Examples is the name of the Source that holds the files of examples.
const Examples = "examples"

// Tuner fits one checker.
type Tuner struct {
	claims.Encoder
	// From, if set, is a fit to continue from.
	From *claims.Fit
	// Multilingual keeps the rows that are not in English.
	Multilingual bool
	// Epochs may be zero, to leave the adapter as it is.
	Epochs       int
	LearningRate float64
	// Stage is told of each long stage, and returns what to tell of its progress.
	Stage  func(label string, total int) func(done int)
	Report func(format string, args ...any)
}

// Of each source, this many tokens of claims, and at most this share of its groups, are held out of the tuning to calibrate on.
const (
	heldOutTokens = 160_000
	heldOutShare  = 0.4
)

// dataset is the sources, divided.
type dataset struct {
	pairs   []labelledPair
	heldOut []*group
	// goodFigures are further good answers that rest on figures, of which the held-out groups have too few for a threshold.
	goodFigures []*group
	// asserts and heldOutAsserts say of sentences whether they assert something.
	asserts, heldOutAsserts map[string]bool
	// counts has the number of pairs by source, and languages the number of groups by language.
	counts, languages map[string]int
}

// Fit tunes the adapter and the network that finds claims, and then fits the weights of the features and the calibration
// on the groups that were held out.
func (t Tuner) Fit(ctx context.Context, sources []Source) (*claims.Fit, error) {
	data := dataset{asserts: map[string]bool{}, heldOutAsserts: map[string]bool{}, counts: map[string]int{}, languages: map[string]int{}}
	for _, source := range sources {
		t.divide(source, &data)
	}
	fit := &claims.Fit{Format: claims.FitFormat, Checkpoint: t.Info(), FittedOn: map[string]int{}, Languages: vouchedFor(data.languages)}
	if t.From != nil {
		checker, err := claims.NewChecker(t.Encoder, t.From)
		if err != nil {
			return nil, err
		}
		t.Encoder, fit.Adapter = checker.Encoder, t.From.Adapter
		fit.Languages = slices.Compact(slices.Sorted(slices.Values(slices.Concat(fit.Languages, t.From.Languages))))
		maps.Copy(fit.FittedOn, t.From.FittedOn)
	}
	var err error
	if fit.Assertion, err = t.fitAssertion(ctx, data); err != nil {
		return nil, err
	}
	if t.Epochs > 0 {
		if fit.Adapter, err = t.tune(ctx, data.pairs); err != nil {
			return nil, err
		}
		for source, count := range data.counts {
			fit.FittedOn[source] += count
		}
	}
	return fit, t.calibrate(ctx, fit, data)
}

func (t Tuner) divide(source Source, into *dataset) {
	groups := slices.DeleteFunc(groupsOf(source), func(g *group) bool {
		return !t.Multilingual && !claims.InEnglish(&g.answers[0].exchange)
	})
	held, tuned := 0, 0
	for i, g := range groups {
		if source.MaxTokens > 0 && tuned >= source.MaxTokens {
			into.addGoodFigures(g)
			continue
		}
		into.languages[g.answers[0].exchange.Language]++
		good, wrong := g.pairs(t.CountTokens)
		if held < heldOutTokens && float64(i) < heldOutShare*float64(len(groups)) {
			held += tokensOf(good) + tokensOf(wrong)
			into.heldOut = append(into.heldOut, g)
			g.assertions(into.heldOutAsserts)
			continue
		}
		if source.MaxTokens > 0 {
			// Most claims of a long answer are good, and teach little.
			const extraGood = 2
			slices.SortFunc(good, func(a, b labelledPair) int {
				return cmp.Compare(learn.Shuffle(a.Hypothesis), learn.Shuffle(b.Hypothesis))
			})
			good = good[:min(len(good), len(wrong)+extraGood)]
		}
		tuned += tokensOf(good) + tokensOf(wrong)
		into.pairs = append(append(into.pairs, good...), wrong...)
		into.counts[source.Name] += len(good) + len(wrong)
		g.assertions(into.asserts)
	}
	t.Report("%s: %d claims of %d tokens to tune on, and %d tokens held out", source.Name, into.counts[source.Name], tuned, held)
}

func (d *dataset) addGoodFigures(g *group) {
	const most = 50
	at := slices.IndexFunc(g.answers, func(a *answer) bool { return !a.wrong() && claims.KindOf(&a.exchange) == claims.Figures })
	if at >= 0 && len(d.goodFigures) < most {
		d.goodFigures = append(d.goodFigures, &group{g.name, g.answers[at : at+1]})
	}
}

func tokensOf(pairs []labelledPair) (sum int) {
	for _, pair := range pairs {
		sum += pair.tokens
	}
	return sum
}

// vouchedFor lists the languages that have enough groups.
func vouchedFor(groups map[string]int) []string {
	const enough = 10
	return slices.DeleteFunc(slices.Sorted(maps.Keys(groups)), func(language string) bool {
		return groups[language] < enough && language != text.English
	})
}

func (t Tuner) tune(ctx context.Context, labelled []labelledPair) (infer.Adapter, error) {
	if len(labelled) == 0 {
		return nil, errors.New("no labelled answer has evidence to check it against")
	}
	pairs := make([]infer.Pair, len(labelled))
	for i, pair := range labelled {
		pairs[i] = pair.Pair
	}
	frozen, err := t.Frozen(ctx, pairs, t.Stage("reading claims", len(pairs)))
	if err != nil {
		return nil, err
	}
	examples := make([]infer.Example, len(labelled))
	for i, pair := range labelled {
		examples[i] = infer.Example{Pair: frozen[i], Allowed: pair.allowed, Group: pair.group}
	}
	const reportEvery = 50
	sum := 0.0
	report := func(step, steps int, loss float64) {
		if sum += loss; step%reportEvery == 0 {
			t.Report("step %d of %d: loss %.3f", step, steps, sum/reportEvery)
			sum = 0
		}
	}
	return t.Tune(ctx, examples, infer.Tuning{Epochs: t.Epochs, LearningRate: t.LearningRate, Progress: report})
}

// fitAssertion fits the network that tells claims from greetings, questions, offers and the like.
func (t Tuner) fitAssertion(ctx context.Context, data dataset) (learn.Network, error) {
	const fewestAsides = 50
	texts := slices.Sorted(maps.Keys(data.asserts))
	if asides := slices.DeleteFunc(slices.Clone(texts), func(s string) bool { return data.asserts[s] }); len(asides) < fewestAsides {
		if t.From == nil {
			return learn.Network{}, errors.New(`too few sentences are marked as "asides" to learn what a claim is: add the examples`)
		}
		return t.From.Assertion, nil
	}
	unseen := slices.DeleteFunc(slices.Sorted(maps.Keys(data.heldOutAsserts)), func(s string) bool {
		_, seen := data.asserts[s]
		return seen
	})
	embeddings, err := t.Embeddings(ctx, slices.Concat(texts, unseen), t.Stage("reading sentences", len(texts)+len(unseen)))
	if err != nil {
		return learn.Network{}, err
	}
	bags := make([]learn.Bag, len(texts))
	for i, s := range texts {
		row := func(_ int, into []float32) []float32 { return append(into, embeddings[i]...) }
		bags[i] = learn.Bag{Size: 1, Positive: data.asserts[s], Row: row}
	}
	const epochs = 10
	network := learn.FitNetwork(bags, learn.Training{Units: 32, Steps: epochs * len(bags) / learn.BatchBags, Decay: 1, Seed: 1})
	var total, kept [2]int // Of asides, and of claims.
	for i, s := range unseen {
		class := 0
		if data.heldOutAsserts[s] {
			class = 1
		}
		if total[class]++; claims.Asserts(network, embeddings[len(texts)+i]) {
			kept[class]++
		}
	}
	t.Report("held out: %d of %d claims and %d of %d asides are taken for claims", kept[1], total[1], kept[0], total[0])
	return network, nil
}
