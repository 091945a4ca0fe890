package gateway

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"

	"candor/daemon/guard"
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
	// pending is that of a response that is still being written in the background. It is checked when it is fetched.
	pending = "pending"
)

var verdictHeaders = []string{statusHeader, idHeader, reasonHeader, riskHeader, trippedHeader, outcomeHeader}

// writeVerdict gives that of the first choice that was changed, or else of the first.
func writeVerdict(header http.Header, verdicts []guard.Verdict) {
	v := verdicts[max(slices.IndexFunc(verdicts, func(v guard.Verdict) bool { return v.Display.Changed() }), 0)]
	check := v.Result
	header.Set(statusHeader, string(check.Status))
	header.Set(idHeader, url.PathEscape(check.ID))
	header.Set(trippedHeader, fmt.Sprint(check.Tripped))
	header.Set(outcomeHeader, string(v.Display.Outcome))
	if check.Risk != nil {
		header.Set(riskHeader, fmt.Sprintf("%.3f", *check.Risk))
	} else {
		header.Set(reasonHeader, string(check.Reason))
	}
}
