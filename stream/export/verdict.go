package export

import (
	"encoding/hex"
	"fmt"
	"strings"
	"time"

	"go.opentelemetry.io/collector/pdata/pcommon"

	"candor/stream/event"
)

// evaluationName is what every receiver lists a verdict under.
const evaluationName = "hallucination"

// Verdict is all that leaves the daemon of one result. It has none of the users' text.
type Verdict struct {
	// Outcome is set by Send.
	Outcome Outcome

	key                string
	stored             time.Time
	trace              pcommon.TraceID
	span               pcommon.SpanID
	id, app            string
	risk               *float64
	label, explanation string
}

// NewVerdict takes a key and a time that are the same on every attempt, by any worker. Receivers tell a repeat by them.
func NewVerdict(result event.Result, key string, stored time.Time) *Verdict {
	v := &Verdict{
		key: key, stored: stored.UTC(), id: withoutNUL(result.ID), app: withoutNUL(result.App),
		risk: result.Risk, label: labelOf(result), explanation: explain(result),
	}
	decodeID(v.trace[:], result.TraceID)
	decodeID(v.span[:], result.SpanID)
	return v
}

// withoutNUL is for PostgreSQL, which would fail a whole batch for one.
func withoutNUL(name string) string { return strings.ReplaceAll(name, "\x00", "\uFFFD") }

// decodeID leaves id empty unless text is one of its length, in hex.
func decodeID(id []byte, text string) {
	if decoded, err := hex.DecodeString(text); err == nil && len(decoded) == len(id) {
		copy(id, decoded)
	}
}

func labelOf(result event.Result) string {
	switch {
	case result.Tripped:
		return "fail"
	case result.Risk != nil:
		return "pass"
	}
	return string(result.Status)
}

// explain gives the reason for having no risk, or else counts what is in doubt.
func explain(result event.Result) string {
	if result.Risk == nil {
		return string(result.Reason)
	}
	var claims, calls tally
	for _, claim := range result.Claims {
		claims.add(claim.Verdict)
	}
	for _, call := range result.Calls {
		calls.add(call.Verdict)
	}
	return strings.TrimSpace(claims.sentence("Claims") + calls.sentence("Tool calls"))
}

type tally struct{ checked, inDoubt int }

func (t *tally) add(verdict event.Verdict) {
	if verdict.Checked() {
		t.checked++
	}
	if verdict.InDoubt() {
		t.inDoubt++
	}
}

func (t tally) sentence(subject string) string {
	if t.checked == 0 {
		return ""
	}
	return fmt.Sprintf("%s in doubt: %d of %d. ", subject, t.inDoubt, t.checked)
}

// metadata lets a reader find the result in Candor.
func (v *Verdict) metadata() map[string]string {
	return map[string]string{"candor_id": v.id, "candor_app": v.app}
}
