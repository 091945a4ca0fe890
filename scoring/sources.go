package scoring

import (
	"context"
	"errors"
	"maps"
	"slices"

	"candor/model/infer"
	"candor/scoring/claims"
	"candor/scoring/detect"
	"candor/scoring/diskcache"
	"candor/scoring/exchange"
	"candor/scoring/media"
	"candor/scoring/observe"
	"candor/scoring/profile"
	"candor/stream/event"
)

// Source is one source of findings.
type Source interface {
	// Gather adds its findings to the items that it applies to, and passes over the rest. The batch may be empty.
	// It holds prompts alone, whose Answer is empty, and also each part of a media event's answer that is checked against text.
	// An item that can't be checked gets a Reason, and later sources don't see it. An error fails the whole batch.
	Gather(ctx context.Context, batch []*Item) error
}

// Item is an exchange with the findings that the sources have added.
type Item struct {
	Exchange exchange.Exchange
	// Features are the findings that the profile's detector weighs, by name.
	Features map[string]float64
	// Detector weighs them, for an answer without media.
	Detector *detect.Detector
	// Claims are the answer's statements. InEnglish says which checker's give it its score, and DocumentsOnly is its policy's.
	Claims                       []claims.Claim
	InEnglish, DocumentsOnly     bool
	englishChecker, otherChecker *claims.Checker
	memo                         *claims.Memo

	// leastThreshold is that of the judge, if its opinions are among the findings.
	leastThreshold float64
	// calls is the item of the response's tool calls, if it has any.
	calls *Item

	// Observation is the replay of the text. With media, it gives some signals and has no say in the risk.
	Observation *observe.Observation
	// AwaitsSignals is true if the replay was left out, since the request and the verdict allowed that. Observation is then nil.
	AwaitsSignals bool
	verdictOnly   bool
	// Finding has the replay's risk for each token.
	Finding detect.Finding

	// Percept and Geometry are what the media showed.
	Percept  *media.Percept
	Geometry *media.Geometry
	// transcript is that of the recordings, whether they were the evidence or the question.
	transcript string
	// checks has, for each of the Percept's parts, one check for each modality that it may rest on.
	checks [][]check
	// isPart is true of the text in such a check, none of which counts as general knowledge.
	isPart bool

	// noRisk says why an answer from memory will get signals but no risk.
	noRisk       event.Reason
	spokenPrompt bool
	// cause says more about the Exchange's Reason.
	cause error
}

// AddFeatures adds a source's named features.
func (it *Item) AddFeatures(features map[string]float64) {
	if it.Features == nil {
		it.Features = map[string]float64{}
	}
	maps.Copy(it.Features, features)
}

// absorb makes a media.UncheckedError, or a model that is loading or turned off, the item's Reason. It returns any other error.
func (it *Item) absorb(err error) error {
	switch {
	case errors.Is(err, infer.ErrLoading):
		err = media.Unchecked(event.NotReady, "%w", err)
	case errors.Is(err, infer.ErrOff) && it.Exchange.Case == event.WithMedia:
		err = media.Unchecked(event.UnreadMedia, "%w", err)
	case errors.Is(err, infer.ErrOff):
		err = media.Unchecked(event.UnseenLanguage, "%w", err)
	}
	if unchecked, ok := errors.AsType[media.UncheckedError](err); ok {
		it.Exchange.Reason, it.cause = unchecked.Reason, unchecked
		return nil
	}
	return err
}

// pending returns the items that can still be scored, each followed by the text checks of its parts.
func pending(items []*Item) (batch []*Item) {
	for _, item := range items {
		if item.Exchange.Reason != "" {
			continue
		}
		batch = append(batch, item)
		for _, checks := range item.checks {
			for _, c := range checks {
				if c.text != nil && c.text.Exchange.Reason == "" {
					batch = append(batch, c.text)
				}
			}
		}
	}
	return batch
}

// replaySource has the replay model read each exchange, and applies the profile's probes to its states.
type replaySource struct {
	observer *observe.Observer
	cache    diskcache.Dir
}

func (r replaySource) Gather(ctx context.Context, batch []*Item) error {
	batch = slices.DeleteFunc(slices.Clone(batch), func(item *Item) bool { return item.AwaitsSignals })
	if len(batch) == 0 {
		return nil
	}
	inputs := make([]exchange.Input, len(batch))
	for i, item := range batch {
		inputs[i] = item.Exchange.Input
		inputs[i].SignalsOnly = len(inputs[i].Evidence) > 0 && item.Detector != nil && item.Detector.Probe == nil
	}
	observations, err := r.observer.Cached(ctx, r.cache, inputs, func(int) {})
	if err != nil {
		return err
	}
	for i, item := range batch {
		x := &item.Exchange
		item.Observation = &observations[i]
		switch {
		case x.Answer == "" || x.Case == event.WithMedia:
		case len(item.Observation.Tokens) == 0: // The vocabulary has no token for any of the answer.
			x.Reason = event.UnseenLanguage
		case item.noRisk == "" && item.Detector.Probe != nil:
			item.Finding = item.Detector.Detect(x, item.Observation)
			item.AddFeatures(item.Finding.Features)
		}
	}
	return nil
}

// mediaSource holds each part of an answer against the event's images and recordings.
type mediaSource struct {
	perceiver media.Perceiver
	ratedFor  func(app string) rated
}

func (m mediaSource) Gather(ctx context.Context, batch []*Item) error {
	for _, item := range batch {
		if item.Percept == nil {
			continue
		}
		if err := item.absorb(m.gather(ctx, item)); err != nil {
			return err
		}
	}
	return nil
}

func (m mediaSource) gather(ctx context.Context, item *Item) (err error) {
	x, p := &item.Exchange, item.Percept
	fitted := m.ratedFor(x.App)
	if err := m.perceiver.Perceive(ctx, x, p); err != nil {
		return err
	}
	if err := calibratedFor(fitted.Profile, p); err != nil {
		return err
	}
	for i, part := range p.Parts {
		for j := range item.checks[i] {
			switch c := &item.checks[i][j]; c.modality {
			case event.ImageModality:
				c.doubts = fitted.Image.Doubts(p, part)
			case event.AudioModality:
				c.doubts, _ = p.Speech.Doubts(x.Question, x.Answer, part)
			}
		}
	}
	item.Geometry, err = fitted.Image.Geometry(p, media.Settings)
	return err
}

func calibratedFor(fitted *profile.Profile, p *media.Percept) error {
	for _, model := range []struct{ used, fitted infer.Checkpoint }{
		{p.ImageModel, fitted.Image.Model},
		{p.VisionModel, fitted.Image.VisionModel},
		{p.SpeechModel, fitted.Audio.Model},
	} {
		if model.used.Weights != "" && model.used.Weights != model.fitted.Weights {
			return media.Unchecked(event.NotCalibrated,
				"the profile was fitted for %s, not for the weights of %s: run candor calibrate", model.fitted.Name, model.used.Name)
		}
	}
	for _, modality := range []event.Modality{event.ImageModality, event.AudioModality} {
		if p.Evidence[modality] != nil && fitted.Calibrations[string(modality)] == nil {
			return media.Unchecked(event.NotCalibrated,
				"the %s calibration has too few good answers for this false-alarm rate: run candor calibrate", modality)
		}
	}
	return nil
}
