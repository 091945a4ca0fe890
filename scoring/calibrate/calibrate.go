// Package calibrate fits a profile for a model, from labelled events or from none.
package calibrate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"candor/scoring"
	"candor/scoring/detect"
	"candor/scoring/exchange"
	"candor/scoring/learn"
	"candor/scoring/media"
	"candor/scoring/observe"
	"candor/scoring/profile"
	"candor/scoring/text"
	"candor/stream/event"
)

// Options say how to fit.
type Options struct {
	FalseAlarmRate float64
	// Base, if set, keeps its probes and detectors. Only the calibrations that the rows cover are fitted anew.
	Base *profile.Profile
	// Force keeps a refit that does worse than Base.
	Force bool
	// NoLabels ignores the rows' labels. The model's own answers are fitted on the built-in questions.
	NoLabels bool
	// PerApp gives each app with enough rows its own threshold.
	PerApp bool
	// Prevalence, unless zero, is the share of wrong answers to expect in traffic, where that of the rows differs.
	Prevalence float64
	// Report receives a line on each thing that was fitted or left out.
	Report func(format string, args ...any)

	// priors give a refit its probabilities, by the calibration's name, where too few answers are wrong.
	priors map[string]*profile.Calibration
}

// example is a labelled row that can be scored.
type example struct {
	detect.Example
	row         event.Labelled
	app, source string
	// item has what the claim check found.
	item *scoring.Item
	// trippedBefore says whether the profile that a refit starts from trips it.
	trippedBefore bool
}

func (e example) scoreBy(detector *detect.Detector) float64 {
	features := map[string]float64{detect.ClaimsFeature: e.Claims}
	if detector.Probe != nil {
		maps.Copy(features, detector.Detect(e.Exchange, e.Observation).Features)
	}
	return detector.Score(features)
}

// Fit returns a profile for the bench's model.
func (b Bench) Fit(ctx context.Context, rows []event.Labelled, options Options) (*profile.Profile, error) {
	if err := learn.CheckRate(options.FalseAlarmRate); err != nil {
		return nil, err
	}
	var prompts, answers []event.Labelled
	for _, row := range rows {
		if row.Kind == event.Factual || row.Kind == event.Impossible {
			prompts = append(prompts, row)
		}
		if row.Kind == "" || row.Response != nil {
			answers = append(answers, row)
		}
	}
	p := b.emptyProfile()
	if options.Base != nil {
		*p = *options.Base
		p.FittedOn = maps.Clone(p.FittedOn)
	}
	if options.Base != nil && b.Scorer.HasOwnChecker() { // It stays until answers with context are fitted anew.
		p, _ = p.ForChecker(p.Checker)
	} else {
		p = b.withEnglishChecker(p)
	}
	p.FalseAlarmRate = options.FalseAlarmRate
	if options.NoLabels {
		if err := b.thresholdFromTraffic(ctx, p, answers, options); err != nil {
			return nil, err
		}
		answers = builtInQuestions()
	}
	if options.Base != nil {
		options.priors = b.priorsOf(p)
	}
	if options.Base == nil || !options.NoLabels {
		if err := b.fitLabelled(ctx, p, prompts, answers, options); err != nil {
			return nil, err
		}
	}
	_, _, err := p.AtRate(p.FalseAlarmRate)
	return p, err
}

// withEnglishChecker returns a profile without what was fitted with another claim checker.
func (b Bench) withEnglishChecker(p *profile.Profile) *profile.Profile {
	p, _ = p.ForChecker(b.Scorer.Checkers.English.Fit.ID)
	return p
}

func (b Bench) fitLabelled(ctx context.Context, p *profile.Profile, prompts, answers []event.Labelled, options Options) error {
	answers, err := b.AnswerAndGrade(ctx, answers)
	if err != nil {
		return err
	}
	byCase, byModality, err := b.sort(ctx, answers, options)
	if err != nil {
		return err
	}

	// Whether there are enough rows is known before any is replayed.
	var shortfalls []error
	for _, c := range event.Cases {
		if err := options.check(c, byCase[c]); err != nil && len(byCase[c]) > 0 {
			shortfalls = append(shortfalls, fmt.Errorf("case %s: %w", c, err))
			delete(byCase, c)
		}
	}
	for modality, examples := range byModality {
		if err := enough(examples, examples, examples, options); err != nil {
			shortfalls = append(shortfalls, fmt.Errorf("%s: %w", modality, err))
			delete(byModality, modality)
		}
	}
	if len(byCase)+len(byModality) == 0 {
		return cmp.Or(errors.Join(shortfalls...), errNoLabels)
	}
	for _, err := range shortfalls {
		options.Report("left out %v", err)
	}
	if options.Base == nil {
		if err := b.fitAnswerability(ctx, p, prompts, options); err != nil {
			return err
		}
	}
	for _, c := range event.Cases {
		if len(byCase[c]) > 0 {
			if err := b.fitCase(ctx, p, c, byCase[c], options); err != nil {
				return fmt.Errorf("case %s: %w", c, err)
			}
		} else if p.Detectors[c] == nil && c == event.Own {
			options.Report("the model's own answers from memory have no calibration, and will be unchecked")
		}
	}
	for _, modality := range slices.Sorted(maps.Keys(byModality)) {
		if err := b.fitModality(ctx, p, modality, byModality[modality], options); err != nil {
			return fmt.Errorf("%s: %w", modality, err)
		}
	}
	return nil
}

func (b Bench) emptyProfile() *profile.Profile {
	info := b.Model.Info()
	return &profile.Profile{
		Format: profile.Format, Model: info.Name, Weights: info.Weights, Settings: observe.DefaultSettings, FittedOn: map[string]int{},
	}
}

// Starter returns a profile for a model that has none. It has only the prompt probe, fitted on the built-in prompts,
// so that answers with context are scored and have all the signals. Answers from memory are unchecked.
func (b Bench) Starter(ctx context.Context) (*profile.Profile, error) {
	const falseAlarmRate = 0.05
	p := b.emptyProfile()
	p.ID, p.Languages, p.FalseAlarmRate = "starter", []string{text.English}, falseAlarmRate
	return p, b.fitAnswerability(ctx, p, nil, Options{Report: func(string, ...any) {}})
}

var errNoLabels = errors.New(`no row has a response with "hallucinated", or a question with "answers": label some, or use --no-labels`)

// sort groups the rows that can be used by their case, or by the modality of their media.
func (b Bench) sort(
	ctx context.Context, rows []event.Labelled, options Options,
) (map[event.Case][]example, map[event.Modality][]example, error) {
	byCase, byModality := map[event.Case][]example{}, map[event.Modality][]example{}
	unused := map[string]int{}
	var examples []example
	for _, row := range rows {
		if row.Hallucinated == nil {
			unused["no label"]++
		} else {
			examples = append(examples, b.example(row))
		}
	}
	examples, err := b.checkClaims(ctx, examples, false)
	for _, e := range examples {
		switch x, modalities := e.Exchange, media.ModalitiesOf(e.Exchange); {
		case x.Reason != "":
			unused[string(x.Reason)]++
		case x.Case == event.WithContext && !e.item.InEnglish:
			unused["context in another language, which candor tune calibrates"]++
		case x.Case != event.WithMedia:
			byCase[x.Case] = append(byCase[x.Case], e)
		case x.Language != media.Language:
			unused[string(event.UnseenLanguage)]++
		case len(modalities) != 1:
			unused["not one modality"]++
		default:
			byModality[modalities[0]] = append(byModality[modalities[0]], e)
		}
	}
	for _, reason := range slices.Sorted(maps.Keys(unused)) {
		options.Report("left out %d rows: %s", unused[reason], reason)
	}
	return byCase, byModality, err
}

func (b Bench) example(row event.Labelled) example {
	x := b.Scorer.Reader.Read(row.Event)
	return example{
		Example: detect.Example{
			Exchange: &x, Wrong: row.Hallucinated != nil && bool(*row.Hallucinated), Spans: row.Spans, Group: GroupOf(row, &x),
		},
		row:    row,
		app:    row.Origin().App,
		source: cmp.Or(string(row.Source), "unnamed"),
	}
}

func (b Bench) observeAll(ctx context.Context, examples []example) error {
	inputs := make([]exchange.Input, len(examples))
	for i, e := range examples {
		inputs[i] = e.Exchange.Input
	}
	observations, err := b.Observe(ctx, inputs)
	for i := range observations {
		if len(observations[i].Tokens) == 0 && inputs[i].Answer != "" {
			return fmt.Errorf("the model has no token for the response %q", inputs[i].Answer)
		}
		examples[i].Observation = &observations[i]
	}
	return err
}

// checkClaims returns the examples with their cases, and what the claim check finds.
// It uses the profile's own checker only if asProfile is true.
func (b Bench) checkClaims(ctx context.Context, examples []example, asProfile bool) (checked []example, err error) {
	progress := b.Stage("checking claims", len(examples))
	for batch := range slices.Chunk(examples, batchEvents) {
		items := make([]*scoring.Item, len(batch))
		for i, e := range batch {
			items[i] = &scoring.Item{Exchange: *e.Exchange}
		}
		if err := b.Scorer.CheckClaims(ctx, items, asProfile); err != nil {
			return nil, err
		}
		for i, e := range batch {
			e.item, e.Exchange, e.Claims = items[i], &items[i].Exchange, items[i].Features[detect.ClaimsFeature]
			checked = append(checked, e)
		}
		progress(len(batch))
	}
	return checked, nil
}

func (b Bench) fitAnswerability(ctx context.Context, p *profile.Profile, rows []event.Labelled, options Options) error {
	rows = append(rows, builtInPremises()...)
	examples := make([]example, len(rows))
	points := make([]learn.Point, len(rows))
	for i, row := range rows {
		row.Response = nil
		examples[i] = b.example(row)
		points[i] = learn.Point{Positive: row.Kind == event.Impossible, Group: examples[i].Group}
		p.FittedOn["prompts/"+examples[i].source]++
	}
	if err := b.observeAll(ctx, examples); err != nil {
		return err
	}
	observations := make([]*observe.Observation, len(examples))
	for i, e := range examples {
		observations[i] = e.Observation
	}
	p.Answerability, points = detect.FitPromptProbe(b.Model.Info(), observations, points)
	options.Report("prompt probe: %d prompts, layer %d, cross-validated AUROC %.3f",
		len(rows), p.Answerability.Probe.Layer, learn.AUROC(points))
	return nil
}

func (b Bench) fitCase(ctx context.Context, p *profile.Profile, c event.Case, examples []example, options Options) error {
	if c == event.WithContext {
		*p = *b.withEnglishChecker(p)
	}
	if c == event.WithContext && options.Base != nil && p.Detectors[c] == nil {
		p.Detectors[c] = detect.ClaimsAlone
	}
	if p.Detectors[c] == nil || p.Detectors[c].Probe != nil {
		if err := b.observeAll(ctx, examples); err != nil {
			return err
		}
	}
	if c != event.WithContext {
		p.Languages = withLanguages(p.Languages, examples)
	}
	for _, e := range examples {
		p.FittedOn[fmt.Sprintf("%s/%s", c, e.source)]++
	}
	if c == event.Own {
		b.fitForecast(p, examples, options)
	}
	if options.Base != nil {
		return b.refitCase(ctx, p, c, examples, options)
	}
	train, held := holdOut(examples, options)
	var fitting []detect.Example
	for _, e := range train {
		fitting = append(fitting, e.Example)
	}
	drills, err := b.drills(ctx, c, train, held)
	if err != nil {
		return err
	}
	stage := func(label string, total int) func(int) {
		return b.Stage(fmt.Sprintf("fitting %s: %s", c, label), total)
	}
	detector, outOfFold, err := detect.Fit(ctx, b.Model.Info(), c, fitting, drills, stage)
	if err != nil {
		return err
	}
	p.Detectors[c] = detector
	options.Report("detector %s: %s", c, detector)
	scored := make([]scoredExample, len(train))
	for i, e := range train {
		scored[i] = scoredExample{e, outOfFold[i]}
	}
	calibrateAll(p, c, scored, score(detector, held), options)
	return nil
}

// withLanguages adds the languages that have enough examples to vouch for.
func withLanguages(languages []string, examples []example) []string {
	const enoughRows = 50
	counts := map[string]int{}
	for _, e := range examples {
		language := e.Exchange.Language
		if counts[language]++; counts[language] == min(enoughRows, len(examples)/2) && !slices.Contains(languages, language) {
			languages = append(slices.Clone(languages), language)
		}
	}
	return languages
}
