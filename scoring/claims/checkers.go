package claims

import (
	"cmp"
	"context"
	"embed"
	"fmt"
	"slices"
	"sync"

	"candor/model/infer"
	"candor/scoring/diskcache"
	"candor/scoring/text"
)

// The shipped adapters never change, since users' fits start from them.
//
//go:embed builtin/*.json builtin/adapters/*.json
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

// The names of the fits that come with Candor.
const (
	// Large is the default for English, and Base the faster one.
	Large        = "large"
	Base         = "base"
	Multilingual = "multilingual"
)

var (
	// BuiltIn has those fits. Each names its model.
	BuiltIn = map[string]func() (*Fit, error){Large: builtInFit(Large), Base: builtInFit(Base), Multilingual: builtInFit(Multilingual)}
	// untunedFit has no adapter. It was fitted on the base model as published, and serves any model that has no fit.
	untunedFit = builtInFit("untuned")
	// format1Fit is the one that profiles of format 2 were fitted with, unless their users chose another.
	format1Fit = builtInFit("format1")
)

// Opener returns the checkpoint of a Hugging Face name or a folder.
type Opener func(ctx context.Context, name string) (infer.Pretrained, error)

// Choice is a model and its Fit. Any field may be empty, for the default.
type Choice struct {
	// BuiltIn names the fit that serves where Fit, a file, is empty.
	BuiltIn, Fit string
	// Model replaces the one that the fit names.
	Model string
	// Untuned leaves out the built-in adapter.
	Untuned bool
}

func (c Choice) read() (*Fit, error) {
	if c.Fit != "" {
		return ReadFit(c.Fit)
	}
	return BuiltIn[cmp.Or(c.BuiltIn, Large)]()
}

// Resolve opens the chosen model, and returns it with its fit. Without a file, that is the built-in one for its weights, if there is one.
func (c Choice) Resolve(ctx context.Context, open Opener) (infer.Pretrained, *Fit, error) {
	fit, err := c.read()
	if err != nil {
		return nil, nil, err
	}
	name := cmp.Or(c.Model, fit.Name)
	model, err := open(ctx, name)
	if err != nil {
		return nil, nil, fmt.Errorf("load %s: %w", name, err)
	}
	if c.Fit != "" {
		return model, fit, nil
	}
	for _, name := range []string{c.BuiltIn, Large, Base} {
		if read := BuiltIn[name]; read != nil && !c.Untuned {
			if fit, err = read(); err != nil || fit.Weights == model.Info().Weights {
				return model, fit, err
			}
		}
	}
	shared, err := untunedFit()
	if err != nil {
		return nil, nil, err
	}
	untuned := *shared
	untuned.ID, untuned.Checkpoint = fmt.Sprintf("%s-%.6s", shared.ID, model.Info().Weights), model.Info()
	untuned.Borrowed = true
	return model, &untuned, nil
}

// Load returns the chosen checker. If it can't say which statements need evidence, the smaller built-in one for its languages does.
func (c Choice) Load(ctx context.Context, open Opener, cache diskcache.Dir) (*Checker, error) {
	model, fit, err := c.Resolve(ctx, open)
	if err != nil {
		return nil, err
	}
	encoder := Encoder{model, cache}
	return NewChecker(ctx, encoder, fit, func() (*Checker, error) { return LoadGuide(ctx, open, encoder, c.BuiltIn == Multilingual) })
}

// LoadGuide loads the checker that says which statements need evidence, for another on the given encoder.
func LoadGuide(ctx context.Context, open Opener, beside Encoder, multilingual bool) (*Checker, error) {
	choice := Choice{BuiltIn: Base}
	if multilingual {
		choice.BuiltIn = Multilingual
	}
	if fit, err := choice.read(); err == nil && fit.Weights == beside.Info().Weights {
		return NewChecker(ctx, beside, fit, nil)
	}
	return choice.Load(ctx, open, beside.Cache)
}

// Checkers has the checker for English, and loads the one for other languages when it is first needed.
// It is safe for concurrent use.
type Checkers struct {
	English *Checker
	// OtherLanguages is the Fit of the other checker.
	OtherLanguages *Fit

	open         Opener
	multilingual infer.Lazy[*Checker]
	// refitted has the checkers that profiles bring, by what identifies them. A reload finds them here.
	mu       sync.Mutex
	refitted map[string]*Checker
}

// NewCheckers loads the checker for English.
func NewCheckers(ctx context.Context, open Opener, english, multilingual Choice, cache diskcache.Dir) (*Checkers, error) {
	multilingual.BuiltIn = Multilingual
	otherFit, err := multilingual.read()
	if err != nil {
		return nil, err
	}
	c := &Checkers{OtherLanguages: otherFit, open: open, refitted: map[string]*Checker{}}
	c.multilingual.Name = cmp.Or(multilingual.Model, otherFit.Name)
	c.multilingual.Load = func(ctx context.Context) (*Checker, error) {
		model, err := open(ctx, c.multilingual.Name)
		if err != nil {
			return nil, err
		}
		encoder := Encoder{model, cache}
		return NewChecker(ctx, encoder, otherFit, func() (*Checker, error) { return LoadGuide(ctx, open, encoder, true) })
	}
	c.English, err = english.Load(ctx, open, cache)
	return c, err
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
	return c.multilingual.Get(ctx)
}

// OfProfile returns the checker that a profile was fitted with, given that one's ID and the profile's changes to its adapter.
// It is nil if that checker is neither the English one nor one that an earlier Candor had built in.
func (c *Checkers) OfProfile(ctx context.Context, id string, changed infer.Adapter) (*Checker, error) {
	if id == c.English.Fit.ID && changed == nil {
		return c.English, nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	key := id + changed.Digest()
	if c.refitted[key] != nil {
		return c.refitted[key], nil
	}
	fit, encoder := c.English.Fit, c.English.Encoder
	if id != fit.ID {
		var err error
		if fit, err = format1Fit(); err != nil || id != fit.ID {
			return nil, err
		}
		if encoder.Info().Weights != fit.Weights {
			if encoder.Pretrained, err = c.open(ctx, fit.Name); err != nil {
				return nil, fmt.Errorf("load %s: %w", fit.Name, err)
			}
		}
	}
	checker, err := NewChecker(ctx, encoder, fit.With(changed), func() (*Checker, error) { return cmp.Or(c.English.guide, c.English), nil })
	if err == nil {
		c.refitted[key] = checker
	}
	return checker, err
}
