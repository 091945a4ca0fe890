// Package export sends verdicts to where teams read their traces: an OpenTelemetry collector, Langfuse and Phoenix.
// It knows their formats and replies, and nothing of NATS. docs/traffic.md describes it.
package export

import (
	"context"
	"errors"
	"net/http"
	"slices"
)

// Config says where verdicts go. A receiver with no URL gets none.
type Config struct {
	Collector Collector
	Langfuse  Langfuse
	Phoenix   Phoenix
}

// Outcome says what became of one verdict.
type Outcome string

// The outcomes. After Failed and SpanMissing, the verdict may be sent again.
const (
	Failed Outcome = "failed"
	Sent   Outcome = "sent"
	// Refused means that the receiver will never take it.
	Refused Outcome = "refused"
	// NoSpan means that it was not sent, because the receiver needs a span and the verdict names none.
	NoSpan Outcome = "no_span"
	// SpanMissing means that the receiver doesn't have the span, which may still be on its way.
	SpanMissing Outcome = "span_missing"
)

// Outcomes lists them all.
var Outcomes = []Outcome{Failed, Sent, Refused, NoSpan, SpanMissing}

// Receiver is one place that verdicts go to.
type Receiver struct {
	// Name is "otlp", "langfuse" or "phoenix".
	Name      string
	needsSpan bool
	// send sets the Outcome of each verdict whose fate it learns.
	send func(context.Context, []*Verdict) error
}

// OTLP is the Name of a Collector's receiver.
const OTLP = "otlp"

// Receivers returns those that are configured.
func (c Config) Receivers() (receivers []Receiver, err error) {
	if c.Collector.URL != "" {
		receivers, err = append(receivers, Receiver{OTLP, false, c.Collector.send}), c.Collector.Validate()
	}
	if c.Langfuse.URL != "" {
		receivers, err = append(receivers, Receiver{"langfuse", true, c.Langfuse.send}), errors.Join(err, c.Langfuse.validate())
	}
	if c.Phoenix.URL != "" {
		receivers = append(receivers, Receiver{"phoenix", true, c.Phoenix.send})
	}
	return receivers, err
}

// Send sets the Outcome of each verdict. An error says why some have Failed, and quotes no key, address or reply.
func (r Receiver) Send(ctx context.Context, verdicts []*Verdict) error {
	for _, v := range verdicts {
		v.Outcome = Failed
		if r.needsSpan && (v.trace.IsEmpty() || v.span.IsEmpty()) {
			v.Outcome = NoSpan
		}
	}
	return r.sendWhatFits(ctx, unsent(verdicts))
}

// sendWhatFits halves a batch that the receiver finds too large.
func (r Receiver) sendWhatFits(ctx context.Context, verdicts []*Verdict) error {
	if len(verdicts) == 0 {
		return nil
	}
	err := r.send(ctx, verdicts)
	if statusOf(err) != http.StatusRequestEntityTooLarge {
		return err
	}
	verdicts = unsent(verdicts)
	if len(verdicts) == 1 {
		verdicts[0].Outcome = Refused
		return nil
	}
	half := len(verdicts) / 2
	if err := r.sendWhatFits(ctx, verdicts[:half]); err != nil {
		return err
	}
	return r.sendWhatFits(ctx, verdicts[half:])
}

func unsent(verdicts []*Verdict) []*Verdict {
	return slices.DeleteFunc(slices.Clone(verdicts), func(v *Verdict) bool { return v.Outcome != Failed })
}

func setOutcome(verdicts []*Verdict, outcome Outcome) {
	for _, v := range verdicts {
		v.Outcome = outcome
	}
}
