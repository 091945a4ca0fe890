package review

import (
	"cmp"
	"math"
	"net/http"
)

func (p Pages) exportLabels(w http.ResponseWriter, r *http.Request) {
	values, unknown := parametersOf(r.URL.RawQuery, "app", "sampled")
	sampled, err := parseFlag(values, "sampled")
	if err = cmp.Or(unknown, err); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	writeLines(w, func() (int, error) { return p.Archive.Export(r.Context(), w, values.Get("app"), sampled) })
}

func (p Pages) exportResults(w http.ResponseWriter, r *http.Request) {
	query, err := parseQuery(r.URL.RawQuery, listParameters)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	if !query.Sample && !r.URL.Query().Has("limit") {
		query.Limit = math.MaxInt
	}
	writeLines(w, func() (int, error) { return p.Archive.ExportResults(r.Context(), w, query) })
}

func writeLines(w http.ResponseWriter, write func() (count int, err error)) {
	w.Header().Set("Content-Type", "application/jsonl")
	w.Header().Set("Cache-Control", "no-store")
	if count, err := write(); err != nil && count == 0 {
		http.Error(w, "JetStream: "+err.Error(), http.StatusServiceUnavailable)
	} else if err != nil {
		panic(http.ErrAbortHandler) // A file that is cut short must not look whole.
	}
}
