// Package policy holds each app's rules. It alone decides whether a result trips, what action follows, and what is shown.
package policy

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"candor/stream/event"
)

// Action is what happens to a response that trips.
type Action string

// The actions.
const (
	// Observe keeps it.
	Observe Action = "observe"
	// Abstain replaces it with an abstention.
	Abstain Action = "abstain"
	// Revise first asks the model that wrote it for a better one.
	Revise Action = "revise"
	// Trim removes the claims in doubt.
	Trim Action = "trim"
	// Flag keeps them, and names them below the answer.
	Flag Action = "flag"
)

// Actions lists every Action.
var Actions = []Action{Observe, Abstain, Trim, Flag, Revise}

// What may drive the bypass.
const (
	ByRisk  = "risk"
	ByProbe = "probe"
)

// What may be done with a response whose check failed.
const withhold, show = "withhold", "show"

// The directions to steer along. A positive gain moves towards the first of each pair.
const (
	// BoundaryDirection leads to impossible prompts from factual ones.
	BoundaryDirection = "boundary"
	// ErrorDirection leads to the prompts that the model gets wrong from those that it gets right.
	ErrorDirection = "error"
)

// Policy is one app's rules. docs/policies.md describes the fields.
type Policy struct {
	Action          Action             `yaml:"action"`
	Thresholds      map[string]float64 `yaml:"thresholds"`
	Abstention      Wordings           `yaml:"abstention"`
	BypassGain      float64            `yaml:"bypass_gain"`
	BypassDriver    string             `yaml:"bypass_driver"`
	Steering        []Steer            `yaml:"steering"`
	ContextGain     float64            `yaml:"context_gain"`
	RevisionRisk    float64            `yaml:"revision_risk"`
	TokenBudget     int                `yaml:"token_budget"`
	Deadline        time.Duration      `yaml:"deadline"`
	Unchecked       string             `yaml:"unchecked"`
	UncheckedText   Wordings           `yaml:"unchecked_text"`
	TrimText        Wordings           `yaml:"trim_text"`
	FlagText        Wordings           `yaml:"flag_text"`
	HoldTools       []string           `yaml:"hold_tools"`
	StopText        Wordings           `yaml:"stop_text"`
	Upstream        Upstream           `yaml:"upstream"`
	Judge           Judge              `yaml:"judge"`
	SampleCount     int                `yaml:"samples"`
	RequireEvidence bool               `yaml:"require_evidence"`
	DocumentsOnly   bool               `yaml:"documents_only"`
	ScoredShare     float64            `yaml:"scored_share"`
	MaxLag          time.Duration      `yaml:"max_lag"`
	// FalseAlarmRate is 0 for the profile's, and Budget 0 for that of the alert rules.
	FalseAlarmRate float64 `yaml:"false_alarm_rate"`
	Budget         float64 `yaml:"budget"`
}

// Steer is one steered revision: α along a direction.
type Steer struct {
	Direction string  `yaml:"direction"`
	Gain      float64 `yaml:"gain"`
}

// DefaultPolicy returns the rules of an app that has none of its own.
func DefaultPolicy() Policy {
	return Policy{
		Action:     Trim,
		BypassGain: 30, BypassDriver: ByRisk,
		Steering: []Steer{{BoundaryDirection, -1}}, ContextGain: 1,
		// A threshold may lie at a risk of 0.97, and a revision just under it is no better than what it replaces.
		RevisionRisk: 0.5,
		TokenBudget:  256, Deadline: time.Minute,
		Unchecked:   withhold,
		ScoredShare: 1, MaxLag: 5 * time.Minute,
	}
}

// measures are what thresholds may be set on. Those that fall as answers get worse are negated.
var measures = map[string]struct {
	read       func(*event.Result) float64
	sign, most float64
}{
	ByRisk:     {func(r *event.Result) float64 { return *r.Risk }, 1, 1},
	ByProbe:    {func(r *event.Result) float64 { return r.Signals.Probe }, 1, 1},
	"d_sem":    {func(r *event.Result) float64 { return r.Signals.DSem }, 1, math.MaxFloat64},
	"energy":   {func(r *event.Result) float64 { return r.Signals.Energy }, 1, math.MaxFloat64},
	"entropy":  {func(r *event.Result) float64 { return r.Signals.Entropy }, 1, math.MaxFloat64},
	"max_prob": {func(r *event.Result) float64 { return r.Signals.MaxProb }, -1, 1},
	"margin":   {func(r *event.Result) float64 { return r.Signals.Margin }, -1, 1},
}

const largestGain, mostSamples = 1000, 8

// LargestBudget is the most that a share of answers can burn 14.4 times over, as the fastest alert asks.
const LargestBudget = 0.06

// Validate names the first field that is out of range.
func (p Policy) Validate() error {
	for name, threshold := range p.Thresholds {
		switch measure, known := measures[name]; {
		case !known:
			return fmt.Errorf("thresholds: %q is none of %s", name, strings.Join(slices.Sorted(maps.Keys(measures)), ", "))
		case threshold >= 0 && threshold <= measure.most:
		case measure.most == 1:
			return fmt.Errorf("thresholds: %s can't be %v: it must lie between 0 and 1", name, threshold)
		default:
			return fmt.Errorf("thresholds: %s can't be %v: it must be a number from 0 up", name, threshold)
		}
	}
	badSteer := func(s Steer) bool {
		return s.Direction != BoundaryDirection && s.Direction != ErrorDirection || s.Gain == 0 || !(math.Abs(s.Gain) <= largestGain)
	}
	switch {
	case !slices.Contains(Actions, p.Action):
		return fmt.Errorf("action is %q: choose %s, %s, %s, %s or %s", p.Action, Observe, Abstain, Trim, Flag, Revise)
	case p.SampleCount < 0 || p.SampleCount > mostSamples:
		return fmt.Errorf("samples is how many more answers to draw: it must lie between 0 and %d", mostSamples)
	case !(min(p.BypassGain, p.ContextGain) >= 0 && max(p.BypassGain, p.ContextGain) <= largestGain):
		return fmt.Errorf("bypass_gain and context_gain must lie between 0 and %d", largestGain)
	case p.BypassDriver != ByRisk && p.BypassDriver != ByProbe:
		return fmt.Errorf("bypass_driver is %q: choose %s or %s", p.BypassDriver, ByRisk, ByProbe)
	case slices.ContainsFunc(p.Steering, badSteer):
		return fmt.Errorf("steering: each entry needs a direction, %s or %s, and a gain such as -1", BoundaryDirection, ErrorDirection)
	case !(p.RevisionRisk >= 0 && p.RevisionRisk <= 1):
		return errors.New("revision_risk must lie between 0 and 1")
	case p.TokenBudget < 1:
		return errors.New("token_budget must be at least 1")
	case p.Deadline <= 0:
		return errors.New("deadline must be above zero, such as 30s")
	case p.Unchecked != withhold && p.Unchecked != show:
		return fmt.Errorf("unchecked is %q: choose %s or %s", p.Unchecked, withhold, show)
	case !(p.ScoredShare >= 0 && p.ScoredShare <= 1):
		return errors.New("scored_share is a share of the events: it must lie between 0 and 1")
	case p.MaxLag < 0:
		return errors.New("max_lag can't be negative: 0s sheds nothing")
	case !(p.FalseAlarmRate >= 0 && p.FalseAlarmRate < 1):
		return errors.New("false_alarm_rate must lie between 0 and 1, such as 0.05")
	case !(p.Budget >= 0 && p.Budget <= LargestBudget):
		return fmt.Errorf("budget must lie between 0 and %v: it is a share of the answers, such as 0.02", LargestBudget)
	}
	return cmp.Or(p.Abstention.validate("abstention"), p.UncheckedText.validate("unchecked_text"),
		p.TrimText.validate("trim_text"), p.FlagText.validate("flag_text"), p.StopText.validate("stop_text"),
		p.validateHeldTools(), p.Upstream.validate("upstream"), p.Judge.validate())
}

// Samples reports whether an event is among those to score. Every worker agrees, and a larger share includes a smaller.
func (p Policy) Samples(origin event.Origin) bool {
	sum := sha256.Sum256([]byte(origin.App + "\x00" + origin.ID))
	return float64(binary.BigEndian.Uint32(sum[:])) < p.ScoredShare*(1<<32)
}

// Withholds reports whether an inline check keeps back an answer that is unchecked for a reason.
func (p Policy) Withholds(reason event.Reason) bool {
	switch {
	case p.Action == Observe:
		return false
	case reason.Failed():
		return p.Unchecked == withhold
	}
	return p.RequireEvidence
}

// WatchesSignals reports whether an answer with no risk can trip.
func (p Policy) WatchesSignals() bool {
	_, onRisk := p.Thresholds[ByRisk]
	return len(p.Thresholds) > 1 || len(p.Thresholds) == 1 && !onRisk
}

// Policies are the rules of all apps.
type Policies struct {
	Default Policy
	Apps    map[string]Policy
}

// For returns an app's policy.
func (p Policies) For(app string) Policy {
	if policy, own := p.Apps[app]; own {
		return policy
	}
	return p.Default
}

// NameFor returns the name of an app's policy: the app's own, or "" if it has the default one.
func (p Policies) NameFor(app string) string {
	if _, own := p.Apps[app]; own {
		return app
	}
	return ""
}

// Threshold returns the risk above which an app's answers trip: its own, or else the one that the profile fitted.
func (p Policies) Threshold(app string, fitted float64) float64 {
	if own, set := p.For(app).Thresholds[ByRisk]; set {
		return own
	}
	return fitted
}

// DocumentsOnly reports whether all of an app's claims must rest on its documents.
func (p Policies) DocumentsOnly(app string) bool { return p.For(app).DocumentsOnly }

// NeedsSignals reports whether what an app's users are shown depends on the signals.
func (p Policies) NeedsSignals(app string) bool {
	rules := p.For(app)
	return rules.WatchesSignals() || rules.BypassDriver == ByProbe
}

// Lists is false of an app that the configuration would be expected to list, and doesn't.
func (p Policies) Lists(app string) bool {
	_, own := p.Apps[app]
	return own || len(p.Apps) == 0 || app == event.DefaultApp
}

// FalseAlarmRates returns each app's rate, or 0 for the profile's. The empty app stands for all others.
func (p Policies) FalseAlarmRates() map[string]float64 {
	rates := map[string]float64{"": p.Default.FalseAlarmRate}
	for app, policy := range p.Apps {
		rates[app] = policy.FalseAlarmRate
	}
	return rates
}

// Trip applies the app's thresholds to a result that has signals, a risk or both.
func (p Policies) Trip(r *event.Result) {
	thresholds := map[string]float64{}
	maps.Copy(thresholds, p.For(r.App).Thresholds)
	delete(thresholds, ByRisk)
	if r.Risk != nil {
		r.Threshold = new(p.Threshold(r.App, *r.Threshold))
		thresholds[ByRisk] = *r.Threshold
	}
	r.TrippedBy = nil
	for _, name := range slices.Sorted(maps.Keys(thresholds)) {
		measured := name == ByRisk || r.Signals != nil && (r.Signals.Answered() || name == ByProbe)
		if m := measures[name]; measured && m.sign*m.read(r) > m.sign*thresholds[name] {
			r.TrippedBy = append(r.TrippedBy, name)
		}
	}
	r.Tripped = len(r.TrippedBy) > 0
}
