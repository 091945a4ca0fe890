package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"candor/stream/event"
)

func writeCheck(w http.ResponseWriter, status int, check event.Check) error {
	reply, err := json.Marshal(check)
	if err != nil {
		return err
	}
	// With its length stated, the caller has the whole reply while the result is still being stored.
	w.Header().Set("Content-Length", strconv.Itoa(len(reply)+1))
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	fmt.Fprintf(w, "%s\n", reply)
	return http.NewResponseController(w).Flush()
}

// refuseCheck answers a check that has no valid token.
func refuseCheck(p Pipeline) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		_ = writeCheck(w, http.StatusUnauthorized, p.Refuse(event.Unauthorized, errors.New(tokenAdvice))) // The caller may have gone.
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
			_ = writeCheck(w, status, p.Refuse(reason, err)) // The caller may have gone.
			return
		}
		p.Check(r.Context(), request, received, func(check event.Check) error {
			if check.Reason == event.Malformed {
				return writeCheck(w, http.StatusBadRequest, check)
			}
			return writeCheck(w, http.StatusOK, check)
		})
	}
}
