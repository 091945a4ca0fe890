// Package review serves the page on which people read scored answers and label them, and the API behind it.
package review

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"

	"candor/alerts/policy"
	"candor/stream/archive"
	"candor/stream/event"
)

//go:embed assets
var assets embed.FS

// Pages are the handlers.
type Pages struct {
	Archive *archive.Archive
	// Explain replays an event in detail, and returns the passages that it was held against.
	Explain func(ctx context.Context, e event.Event, isTrial bool) (result event.Result, evidence []string)
	// Policy returns an app's rules, and ThresholdAt the threshold that a false-alarm rate would set, if today's profile can tell.
	Policy      func(app string) policy.Policy
	ThresholdAt func(scale event.Scale, rate float64) (threshold float64, known bool)
	// Bodies reads a request's body, or says which status to refuse it with.
	Bodies func(r *http.Request, limit int64) (data []byte, status int, err error)
}

// Nothing is loaded from outside, and no string can become markup or script.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self' data:; " +
	"media-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// Register adds the routes. Those that reach users' text go through guarded.
func (p Pages) Register(routes *http.ServeMux, guarded func(http.HandlerFunc) http.HandlerFunc) {
	static := func(name func(*http.Request) string) http.HandlerFunc {
		return func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Security-Policy", contentPolicy)
			w.Header().Set("Referrer-Policy", "no-referrer")
			http.ServeFileFS(w, r, assets, "assets/"+name(r))
		}
	}
	routes.Handle("GET /{$}", static(func(*http.Request) string { return "review.html" }))
	routes.Handle("GET /assets/{name}", static(func(r *http.Request) string { return r.PathValue("name") }))
	routes.HandleFunc("GET /runbooks", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(Runbooks()) })
	routes.Handle("GET /v1/results", guarded(api(p.list)))
	routes.Handle("GET /v1/results/export", guarded(p.exportResults))
	routes.Handle("GET /v1/results/rates", guarded(api(p.rates)))
	routes.Handle("GET /v1/results/{sequence}", guarded(api(p.show)))
	routes.Handle("POST /v1/results/{sequence}/replay", guarded(api(p.replay)))
	routes.Handle("PUT /v1/results/{sequence}/label", guarded(api(p.label)))
	routes.Handle("POST /v1/try", guarded(api(p.try)))
	routes.Handle("GET /v1/labels", guarded(p.exportLabels))
	routes.Handle("GET /v1/labels/counts", guarded(api(p.counts)))
}

// refusal is an error that is the caller's.
type refusal struct {
	status int
	error
}

func api(answer func(*http.Request) (any, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		reply, err := answer(r)
		switch refused, ok := errors.AsType[refusal](err); {
		case ok:
			http.Error(w, err.Error(), refused.status)
		case errors.Is(err, archive.ErrGone) || errors.Is(err, archive.ErrNoText):
			http.Error(w, err.Error(), http.StatusNotFound)
		case errors.Is(err, archive.ErrSpans):
			http.Error(w, err.Error(), http.StatusBadRequest)
		case errors.Is(err, archive.ErrChanged):
			http.Error(w, err.Error(), http.StatusPreconditionFailed)
		case errors.Is(err, archive.ErrLastCopy):
			http.Error(w, err.Error(), http.StatusConflict)
		case err != nil:
			http.Error(w, "JetStream: "+err.Error(), http.StatusServiceUnavailable)
		default:
			w.Header().Set("Content-Type", "application/json")
			_ = json.NewEncoder(w).Encode(reply) // The caller may have gone.
		}
	}
}

func (p Pages) list(r *http.Request) (any, error) {
	query, err := parseQuery(r.URL.RawQuery, listParameters)
	if err != nil {
		return nil, refusal{http.StatusBadRequest, err}
	}
	page, err := p.Archive.List(r.Context(), query)
	rows := make([]row, len(page.Records))
	for i, record := range page.Records {
		rows[i] = rowOf(record)
	}
	return struct {
		archive.Page
		Records []row `json:"records"`
	}{page, rows}, err
}

func sequenceOf(r *http.Request) (uint64, error) {
	sequence, err := strconv.ParseUint(r.PathValue("sequence"), 10, 63)
	if err != nil || sequence == 0 {
		return 0, refusal{http.StatusBadRequest, errors.New("a result is named by its sequence, a number from 1 up")}
	}
	return sequence, nil
}

func (p Pages) record(r *http.Request) (*archive.Record, error) {
	sequence, err := sequenceOf(r)
	if err != nil {
		return nil, err
	}
	record, err := p.Archive.Get(r.Context(), sequence)
	if err == nil && record.Event != nil {
		*record.Event, err = p.Archive.WithMedia(r.Context(), *record.Event)
	}
	return record, err
}

func (p Pages) show(r *http.Request) (any, error) {
	record, err := p.record(r)
	if err != nil {
		return nil, err
	}
	return viewOf(record).withPreview(record, p.Policy(record.Result.App)), nil
}

// replay adds what is not stored with a result, such as the signals by token.
func (p Pages) replay(r *http.Request) (any, error) {
	record, err := p.record(r)
	if err != nil {
		return nil, err
	} else if record.Event == nil {
		return nil, archive.ErrNoText
	}
	again, evidence := p.Explain(r.Context(), *record.Event, false)
	return viewOf(record).withPreview(record, p.Policy(record.Result.App)).withReplay(again, evidence), nil
}

func (p Pages) label(r *http.Request) (any, error) {
	sequence, err := sequenceOf(r)
	if err != nil {
		return nil, err
	}
	body, status, err := p.Bodies(r, 64<<10)
	if err != nil {
		return nil, refusal{status, err}
	}
	var label struct {
		Hallucinated json.RawMessage    `json:"hallucinated"`
		Sampled      bool               `json:"sampled"`
		Spans        []archive.Span     `json:"spans,omitempty"`
		Replaces     *archive.Judgement `json:"replaces,omitempty"`
		KeepText     bool               `json:"keep_text,omitempty"`
	}
	var hallucinated *bool
	if json.Unmarshal(body, &label) != nil || json.Unmarshal(label.Hallucinated, &hallucinated) != nil {
		return nil, refusal{http.StatusBadRequest, errors.New(
			`send {"hallucinated": true}, false, or null to remove the label. With true, "spans" may be [{"start": 0, "end": 9}]`)}
	}
	return label, p.Archive.ChangeLabel(r.Context(), sequence, archive.Change{
		Judgement: archive.Judgement{Hallucinated: hallucinated, Spans: label.Spans},
		Sampled:   label.Sampled, Replaces: label.Replaces, KeepText: label.KeepText,
	})
}

// try scores an event without storing or counting it.
func (p Pages) try(r *http.Request) (any, error) {
	body, status, err := p.Bodies(r, event.MaxBytes)
	if err != nil {
		return nil, refusal{status, err}
	}
	e, err := event.Parse(body)
	if err != nil {
		return nil, refusal{http.StatusBadRequest, err}
	}
	result, evidence := p.Explain(r.Context(), e, true)
	record := &archive.Record{Result: result, Event: &e}
	return viewOf(record).withPreview(record, p.Policy(result.App)).withReplay(result, evidence), nil
}
