// Package tuning fits a claim checker on labelled answers.
package tuning

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"runtime"
	"slices"

	"candor/model/infer"
	"candor/scoring/claims"
	"candor/scoring/diskcache"
	"candor/scoring/learn"
	"candor/scoring/text"
)

// Source is the rows of one data set.
type Source struct {
	Name string
	Rows []Row
	// MaxTokens, unless zero, bounds what is tuned on, so that a set of long documents can't outweigh the rest.
	MaxTokens int
	// HeldOut keeps all of it for the weights of the features and the thresholds.
	HeldOut bool
}

// Tuner fits one checker.
type Tuner struct {
	claims.Encoder
	// From is the fit to continue from. A borrowed one gives a new start.
	From *claims.Fit
	// Guide loads the checker that says which statements need evidence, if the examples don't teach that.
	Guide func() (*claims.Checker, error)
	// Multilingual keeps the rows that are not in English.
	Multilingual bool
	// Epochs may be zero, to leave the adapter as it is.
	Epochs int
	// Layers is how many of the top layers are tuned. With 0, the device decides.
	Layers       int
	LearningRate float64
	// Stage is told of each long stage, and returns what to tell of its progress.
	Stage  func(label string, total int) func(done int)
	Report func(format string, args ...any)
}

// A source's groups fall into eighths by their names. The first is held out of the tuning to calibrate on, and up to three
// of a source that is new, until they have plentyGood good answers. Of those, at most heldOutAnswers are read.
const (
	eighths, mostHeldEighths   = 8, 3
	plentyGood, heldOutAnswers = 200, 2500
)

// dataset is the sources, divided.
type dataset struct {
	examples []infer.Example
	heldOut  []*group
	// counts has the number of claims by source, and languages the number of groups by language.
	counts, languages map[string]int
}

// Fit tunes the adapter, and then fits the weights of the features and the calibration on the groups that were held out.
func (t Tuner) Fit(ctx context.Context, sources []Source) (*claims.Fit, error) {
	fit := &claims.Fit{Checkpoint: t.Info()}
	if !t.From.Borrowed {
		*fit = *t.From
	}
	fit.Format, fit.FittedOn, fit.HeldOut = claims.FitFormat, cloned(fit.FittedOn), cloned(fit.HeldOut)
	if t.Epochs > 0 && teachStandings(sources) {
		fit.FindsClaims, fit.Assertion = true, learn.Network{}
	}
	data := dataset{counts: map[string]int{}, languages: map[string]int{}}
	for _, source := range sources {
		if err := t.divide(fit, source, &data); err != nil {
			return nil, err
		}
	}
	fit.Languages = slices.Compact(slices.Sorted(slices.Values(slices.Concat(fit.Languages, vouchedFor(data.languages)))))
	if t.Epochs > 0 {
		changed, err := t.tune(ctx, fit, data.examples)
		if err != nil {
			return nil, err
		}
		fit = fit.With(changed)
		for source, count := range data.counts {
			fit.FittedOn[source] += count
		}
	}
	return fit, t.calibrate(ctx, fit, data.heldOut)
}

func cloned(counts map[string]int) map[string]int {
	clone := map[string]int{}
	maps.Copy(clone, counts)
	return clone
}

// teachStandings reports whether enough sentences are marked for a model to learn which need evidence.
func teachStandings(sources []Source) bool {
	const fewest = 50
	marked := 0
	for _, source := range sources {
		for _, row := range source.Rows {
			if row.Hallucinated != nil && !bool(*row.Hallucinated) && !source.HeldOut {
				marked += len(row.General)
			}
		}
	}
	return marked >= fewest
}

// reads reports whether a statement is one for this checker to learn from.
func (t Tuner) reads(c *claims.Claim) bool { return !c.Code && (c.English || t.Multilingual) }

func (t Tuner) divide(fit *claims.Fit, source Source, into *dataset) error {
	groups := groupsOf(source)
	heldEighths := eighths
	if !source.HeldOut {
		heldEighths = cmp.Or(fit.HeldOut[source.Name], eighthsToHold(groups))
		fit.HeldOut[source.Name] = heldEighths
	}
	held, tuned := 0, 0
	isHeld := func(g *group) bool { return g.eighth() < heldEighths }
	isWanted := func(g *group) bool {
		return isHeld(g) && held < heldOutAnswers || !isHeld(g) && (source.MaxTokens == 0 || tuned < source.MaxTokens)
	}
	isReadable := func(g *group) bool { return len(g.answers) > 0 && len(g.answers[0].Where(t.reads)) > 0 }
	// Groups are read on all cores, and then counted in their order, so the choice does not depend on the machine.
	for some := range slices.Chunk(groups, 16*runtime.GOMAXPROCS(0)) {
		examples := make([][]infer.Example, len(some))
		err := infer.InParallel(len(some), func(i int) error {
			if g := some[i]; isWanted(g) {
				if g.read(); isReadable(g) && !isHeld(g) && t.Epochs > 0 {
					examples[i] = g.examples(fit, t.reads, t.CountTokens)
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
		for i, g := range some {
			if !isWanted(g) || !isReadable(g) {
				continue
			}
			into.languages[g.answers[0].Language]++
			if isHeld(g) {
				held, into.heldOut = held+len(g.answers), append(into.heldOut, g)
			}
			for _, example := range examples[i] {
				if extraGood := 3; source.MaxTokens > 0 {
					example = withFewerGood(example, extraGood)
				}
				tuned, into.examples = tuned+tokensOf(example.Reading, t.CountTokens), append(into.examples, example)
				into.counts[source.Name] += len(example.Claims)
			}
		}
	}
	t.Report("%s: %d claims with %d tokens to tune on, and %d answers held out", source.Name, into.counts[source.Name], tuned, held)
	return nil
}

func eighthsToHold(groups []*group) int {
	var good [eighths]int
	for _, g := range groups {
		for _, a := range g.answers {
			if !a.wrong() {
				good[g.eighth()]++
			}
		}
	}
	held := 1
	for sum := good[0]; sum < plentyGood && held < mostHeldEighths; held++ {
		sum += good[held]
	}
	return held
}

// vouchedFor lists the languages that have enough groups.
func vouchedFor(groups map[string]int) []string {
	const enough = 10
	return slices.DeleteFunc(slices.Sorted(maps.Keys(groups)), func(language string) bool {
		return groups[language] < enough && language != text.English
	})
}

// tune returns the matrices that replace the fit's own.
func (t Tuner) tune(ctx context.Context, fit *claims.Fit, examples []infer.Example) (infer.Adapter, error) {
	if len(examples) == 0 {
		return nil, errors.New("no labelled answer has evidence to check it against")
	}
	trainer, err := t.trainerFor(ctx, fit, examples)
	if err != nil {
		return nil, err
	}
	defer trainer.Close()
	const reportEvery = 25
	sum := 0.0
	report := func(step, steps int, loss float64) {
		if sum += loss; step%reportEvery == 0 {
			t.Report("step %d of %d: loss %.3f", step, steps, sum/reportEvery)
			sum = 0
		}
	}
	return trainer.Tune(ctx, examples, infer.Tuning{Epochs: t.Epochs, LearningRate: t.LearningRate, Progress: report})
}

// trainerFor returns a trainer that starts from a fit, and has it freeze the examples.
func (t Tuner) trainerFor(ctx context.Context, fit *claims.Fit, examples []infer.Example) (infer.Trainer, error) {
	const batch = 32
	adapter, err := fit.WholeAdapter()
	if err != nil {
		return nil, err
	}
	trainer, err := t.Trainer(ctx, adapter, t.Layers)
	if err != nil {
		return nil, err
	}
	readings := make([]infer.Reading, len(examples))
	for i, example := range examples {
		readings[i] = example.Reading
	}
	frozen, err := diskcache.Through(t.Cache, t.CacheScope("frozen", trainer.FrozenDigest()), readings, batch,
		t.Stage("reading claims", len(readings)),
		func(readings []infer.Reading) ([]infer.Frozen, error) { return trainer.Freeze(ctx, readings) })
	if err != nil {
		trainer.Close()
		return nil, err
	}
	for i := range examples {
		examples[i].Frozen = frozen[i]
	}
	return trainer, nil
}
