package web

import (
	"errors"
	"net/http"
	"time"

	"candor/daemon/gateway"
	"candor/stream/event"
	"candor/stream/formats"
)

// refuseCheck answers a check without reading it.
func refuseCheck(p Pipeline, status int, reason event.Reason, cause string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { respond(w, status, p.Refuse(reason, errors.New(cause))) }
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
		check := p.Check(r.Context(), formats.ReadCheck(r.Header, request, gateway.AppOf(r)), received)
		if check.Reason == event.Malformed {
			status = http.StatusBadRequest
		} else if r.Context().Err() != nil { // The daemon has stopped waiting for it.
			status = http.StatusServiceUnavailable
		}
		respond(w, status, check)
	}
}
