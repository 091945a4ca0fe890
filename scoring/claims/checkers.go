package claims

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"slices"
	"sync"

	"candor/model/infer"
	"candor/scoring/diskcache"
	"candor/scoring/exchange"
	"candor/scoring/text"
)

//go:embed builtin/*.json
var builtIn embed.FS

func builtInFit(name string) func() (*Fit, error) {
	return sync.OnceValues(func() (*Fit, error) {
		data, err := builtIn.ReadFile("builtin/" + name + ".json")
		if err != nil {
			return nil, err
		}
		return ParseFit(data)
	})
}

// The fits that come with Candor. Each names its model.
var (
	EnglishFit      = builtInFit("english")
	MultilingualFit = builtInFit("multilingual")
	// untunedFit has no adapter. It was fitted on the English model as published, and serves any model that has no fit.
	untunedFit = builtInFit("untuned")
)

// Loader returns the classifier of a Hugging Face name or a folder. It loads each once.
type Loader func(ctx context.Context, name string) (infer.Classifier, error)

// Choice is a model and the file of its Fit. Either may be empty, for the default.
type Choice struct {
	Model, Fit string
	// Untuned leaves out the built-in adapter.
	Untuned bool
}

// Checkers has the checker for English, and loads the one for other languages when it is first needed.
// It is safe for concurrent use.
type Checkers struct {
	English *Checker
	// OtherLanguages is the Fit of the other checker.
	OtherLanguages *Fit

	multilingual func(context.Context) (*Checker, error)
}

// NewCheckers loads the checker for English.
func NewCheckers(ctx context.Context, load Loader, english, multilingual Choice, cache diskcache.Dir) (*Checkers, error) {
	open := func(ctx context.Context, model string, fit *Fit) (Encoder, error) {
		if model == "" {
			model = fit.Name
		}
		classifier, err := load(ctx, model)
		return Encoder{classifier, cache}, err
	}
	englishFit, err := english.read(EnglishFit)
	otherFit, otherErr := multilingual.read(MultilingualFit)
	if err := errors.Join(err, otherErr); err != nil {
		return nil, err
	}
	encoder, err := open(ctx, english.Model, englishFit)
	if err != nil {
		return nil, err
	}
	c := &Checkers{OtherLanguages: otherFit}
	if english.Fit != "" || encoder.Info().Weights == englishFit.Weights && !english.Untuned {
		c.English, err = NewChecker(encoder, englishFit)
	} else {
		c.English, err = newUntuned(ctx, load, encoder)
	}
	var mu sync.Mutex
	var other *Checker
	c.multilingual = func(ctx context.Context) (*Checker, error) {
		encoder, err := open(ctx, multilingual.Model, otherFit)
		mu.Lock()
		defer mu.Unlock()
		if err == nil && other == nil {
			other, err = NewChecker(encoder, otherFit)
		}
		return other, err
	}
	return c, err
}

func (c Choice) read(builtIn func() (*Fit, error)) (*Fit, error) {
	if c.Fit == "" {
		return builtIn()
	}
	return ReadFit(c.Fit)
}

// newUntuned returns a checker for a model with no fit. The default model still tells the claims from the rest.
func newUntuned(ctx context.Context, load Loader, encoder Encoder) (*Checker, error) {
	shared, err := untunedFit()
	if err != nil {
		return nil, err
	}
	fit := *shared
	fit.ID = fmt.Sprintf("%s-%.6s", fit.ID, encoder.Info().Weights)
	checker := &Checker{Encoder: encoder, Fit: &fit, embedder: encoder}
	if encoder.Info().Weights != fit.Weights {
		checker.embedder.Classifier, err = load(ctx, fit.Name)
	}
	return checker, err
}

// InEnglish reports whether an answer and the start of its documents are in English.
func InEnglish(x *exchange.Exchange) bool {
	document := slices.IndexFunc(x.Sources, func(s exchange.Source) bool { return s.Kind == exchange.Document })
	return x.Language == text.English && (document < 0 || text.Language(x.Sources[document].Text) == text.English)
}

// Vouches reports whether a checker was tuned and calibrated on a language.
func (c *Checkers) Vouches(language string) bool {
	return language == text.English || slices.Contains(c.OtherLanguages.Languages, language)
}

// For returns the checker for English, or the other.
func (c *Checkers) For(ctx context.Context, english bool) (*Checker, error) {
	if english {
		return c.English, nil
	}
	return c.multilingual(ctx)
}
