package web

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"slices"

	"candor/stream/event"
	"candor/stream/formats"
)

// The headers that give the verdict.
const (
	headerPrefix  = "X-Candor-"
	statusHeader  = headerPrefix + "Status"
	idHeader      = headerPrefix + "Id"
	reasonHeader  = headerPrefix + "Reason"
	riskHeader    = headerPrefix + "Risk"
	trippedHeader = headerPrefix + "Tripped"
	outcomeHeader = headerPrefix + "Outcome"
	// queued and streaming are statuses of a verdict that comes later: on NATS, and for the second also in trailers.
	queued, streaming = "queued", "streaming"
)

var verdictHeaders = []string{statusHeader, idHeader, reasonHeader, riskHeader, trippedHeader, outcomeHeader}

// writeVerdict gives that of the first choice that was changed, or else of the first.
func writeVerdict(header http.Header, items []formats.Item, checks []event.Check) {
	at, outcome := 0, event.Kept
	for i, check := range slices.Backward(checks) {
		if changes(check, items[i].Event) {
			at, outcome = i, cmp.Or(check.Redecode, &event.Redecode{Outcome: "withheld"}).Outcome
		}
	}
	check := checks[at]
	header.Set(statusHeader, string(check.Status))
	header.Set(idHeader, url.PathEscape(check.ID))
	header.Set(trippedHeader, fmt.Sprint(check.Tripped))
	header.Set(outcomeHeader, string(outcome))
	if check.Risk != nil {
		header.Set(riskHeader, fmt.Sprintf("%.3f", *check.Risk))
	} else {
		header.Set(reasonHeader, string(check.Reason))
	}
}
