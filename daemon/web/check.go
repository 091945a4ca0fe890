package web

import (
	"cmp"
	"errors"
	"net/http"
	"strings"
	"time"

	"candor/stream/event"
	"candor/stream/formats"
)

// refuseCheck answers a check that has no valid token.
func refuseCheck(p Pipeline) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		respond(w, http.StatusUnauthorized, p.Refuse(event.Unauthorized, errors.New(tokenAdvice)))
	}
}

// serveCheck answers an inline check.
func serveCheck(p Pipeline, bodies *bodyReader) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		received := time.Now()
		request, status, err := bodies.Read(r, event.MaxBytes)
		if err != nil {
			reason := event.Malformed
			if errors.Is(err, errBusy) {
				reason = event.Overloaded
			}
			respond(w, status, p.Refuse(reason, err))
			return
		}
		check := p.Check(r.Context(), formats.ReadCheck(r.Header, request, appOf(r)), received)
		if check.Reason == event.Malformed {
			status = http.StatusBadRequest
		}
		respond(w, status, check)
	}
}

// appOf returns the app that a request's path or header names, if any.
func appOf(r *http.Request) string {
	return strings.ToValidUTF8(cmp.Or(r.PathValue("app"), r.Header.Get("X-Candor-App")), "\uFFFD")
}
