package redecode

import (
	"slices"

	"candor/alerts/edit"
	"candor/alerts/policy"
	"candor/stream/event"
	"candor/stream/providers"
)

// Shed is the re-decode of a response that there is no time for. It needs no model.
func Shed(rules policy.Policy, t Tripped) event.Redecode {
	redecode := event.Redecode{RiskBefore: t.Risk}
	shed(rules, task{Tripped: &t, Redecode: &redecode})
	return redecode
}

// Failed is the re-decode of a response whose model has failed.
func Failed(rules policy.Policy, t Tripped, cause error) event.Redecode {
	redecode := Shed(rules, t)
	if redecode.Shed, redecode.ModelError = false, cause.Error(); redecode.NotRevised != "" {
		redecode.NotRevised = event.ModelFailed
	}
	return redecode
}

func shed(rules policy.Policy, t task) {
	if withoutModel(rules, t); t.done() {
		return
	}
	if t.abstainPlainly(rules); rules.Action == policy.Revise {
		t.NotRevised, t.UpstreamError = event.OutOfTime, ""
	}
	t.Shed = true
}

func (t task) abstainPlainly(rules policy.Policy) {
	t.Method, t.Outcome, t.Text = event.NoMethod, event.Abstained, rules.Abstentions(t.Language)[0]
}

// withoutModel finishes a task whose action needs no model.
// Where trim or flag can't edit the replay model's own answer, they leave it to that model to abstain.
func withoutModel(rules policy.Policy, t task) {
	switch rules.Action {
	case policy.Observe:
		t.keep(event.NoMethod)
	case policy.Trim, policy.Flag:
		if t.edit(rules); !t.done() && !t.Own {
			t.abstainPlainly(rules)
		}
	}
}

// edit trims or flags a response's doubted claims. Those that a stream has already shown can only be flagged.
// It leaves the task undone if nothing sound would be left, or if the response is JSON, which either would break.
func (t task) edit(rules policy.Policy) {
	doubted, sound := t.Doubted()
	if len(doubted) == 0 || len(sound) == 0 || providers.StartsAsJSON(t.Response) {
		return
	}
	flagged := doubted
	unshown := slices.IndexFunc(doubted, func(s edit.Statement) bool { return s.Start >= t.Shown })
	if unshown >= 0 && rules.Action == policy.Trim {
		flagged = doubted[:unshown]
	}
	t.Method, t.Outcome, t.Text, t.RiskAfter = event.NoMethod, event.Flagged, t.Response, t.Risk
	if trimmed := doubted[len(flagged):]; len(trimmed) > 0 {
		t.Outcome, t.Text, t.RiskAfter = event.Trimmed, edit.Trim(t.Response, trimmed)+"\n\n"+rules.TrimNotice(t.Language), 0
		for _, kept := range slices.Concat(sound, flagged) {
			t.RiskAfter = max(t.RiskAfter, kept.Risk)
		}
	}
	if len(flagged) > 0 {
		t.Text = edit.Flag(t.Text, rules.FlagNotice(t.Language), t.Response, flagged)
	}
}
