package redecode

import (
	"cmp"

	"candor/alerts/edit"
	"candor/alerts/policy"
	"candor/scoring/exchange"
	"candor/stream/event"
)

// PreviewTrim returns what the action trim would show for a tripped result of a whole answer, whatever the app's action. It runs no model.
func PreviewTrim(rules policy.Policy, e event.Event, result event.Result) event.Redecode {
	answer, placement := exchange.WithoutReasoning(*cmp.Or(e.Response, new("")))
	t := Tripped{Response: answer, Risk: *cmp.Or(result.Risk, new(0.0)), Language: exchange.LanguageOf(e)}
	inBytes := placement.Bytes()
	for _, claim := range result.Claims {
		start, end := inBytes(claim.Start, claim.End)
		span := event.Span{Start: min(start, len(answer)), End: min(end, len(answer)), Risk: claim.Risk}
		t.Claims = append(t.Claims, Claim{Statement: edit.Statement{Span: span, Verdict: claim.Verdict, Aside: claim.Aside}})
	}
	rules.Action = policy.Trim
	return Shed(rules, t)
}
