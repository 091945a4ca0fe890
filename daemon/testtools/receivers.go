package testtools

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/tidwall/gjson"
	"go.opentelemetry.io/collector/pdata/plog"
)

// ReceiverKey is the key that Receivers want: as Langfuse's public and secret key, as Phoenix's, and in the collector's header Api-Key.
const ReceiverKey = "sk-receiver"

// Receivers is a mock of an OpenTelemetry collector at /v1/logs, of Langfuse and of Phoenix, in one server.
type Receivers struct {
	*httptest.Server

	mu    sync.Mutex
	spans map[string]bool
	// taken has the records of each kind by their identity, and writes counts repeats too.
	taken  map[string]map[string]string
	writes map[string]int
}

// The kinds of record.
const (
	Events      = "/v1/logs"
	Scores      = "/api/public/ingestion"
	Annotations = "/v1/span_annotations"
)

// NewReceivers serves until the test ends.
func NewReceivers(t testing.TB) *Receivers {
	r := &Receivers{
		spans: map[string]bool{}, writes: map[string]int{},
		taken: map[string]map[string]string{Events: {}, Scores: {}, Annotations: {}},
	}
	r.Server = httptest.NewServer(r)
	t.Cleanup(r.Close)
	return r
}

// AddSpan makes a span arrive at Phoenix.
func (r *Receivers) AddSpan(id string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.spans[id] = true
}

// Taken returns the records of a kind as JSON, by what their receiver tells a repeat by, and how many were written.
func (r *Receivers) Taken(kind string) (records map[string]string, writes int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return maps.Clone(r.taken[kind]), r.writes[kind]
}

func (r *Receivers) take(kind, identity, record string) {
	r.taken[kind][identity] = record
	r.writes[kind]++
}

func (r *Receivers) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	body, _ := io.ReadAll(request.Body)
	r.mu.Lock()
	defer r.mu.Unlock()
	user, password, _ := request.BasicAuth()
	switch path := request.URL.Path; {
	case path == Events && request.Header.Get("Api-Key") == ReceiverKey:
		r.takeEvents(w, body)
	case path == Scores && user == ReceiverKey && password == ReceiverKey:
		r.takeScores(w, gjson.GetBytes(body, "batch").Array())
	case path == Annotations && request.Header.Get("Authorization") == "Bearer "+ReceiverKey && request.URL.Query().Get("sync") == "true":
		r.takeAnnotations(w, gjson.GetBytes(body, "data").Array())
	default:
		http.Error(w, fmt.Sprint("refused ", request.URL, request.Header), http.StatusUnauthorized)
	}
}

func (r *Receivers) takeEvents(w http.ResponseWriter, body []byte) {
	logs, err := new(plog.ProtoUnmarshaler).UnmarshalLogs(body)
	if err != nil {
		w.WriteHeader(http.StatusBadRequest)
		return
	}
	for _, record := range logs.ResourceLogs().At(0).ScopeLogs().At(0).LogRecords().All() {
		attributes := record.Attributes().AsRaw()
		written, _ := json.Marshal(object{
			"name": record.EventName(), "trace": record.TraceID().String(), "span": record.SpanID().String(),
			"time": record.Timestamp().AsTime(), "attributes": attributes,
		})
		r.take(Events, fmt.Sprint(attributes["log.record.uid"]), string(written))
	}
}

func (r *Receivers) takeScores(w http.ResponseWriter, batch []gjson.Result) {
	successes := []object{}
	for _, e := range batch {
		date, _, _ := strings.Cut(e.Get("timestamp").Str, "T")
		r.take(Scores, e.Get("body.id").Str+" "+date, e.Raw)
		successes = append(successes, object{"id": e.Get("id").Str, "status": http.StatusCreated})
	}
	w.WriteHeader(http.StatusMultiStatus)
	_ = json.NewEncoder(w).Encode(object{"successes": successes, "errors": []object{}})
}

func (r *Receivers) takeAnnotations(w http.ResponseWriter, annotations []gjson.Result) {
	var missing []string
	for _, a := range annotations {
		if span := a.Get("span_id").Str; !r.spans[span] {
			missing = append(missing, span)
		}
	}
	if len(missing) > 0 {
		http.Error(w, "no such spans: "+strings.Join(missing, ", "), http.StatusNotFound)
		return
	}
	var inserted []object
	for i, a := range annotations {
		r.take(Annotations, a.Get("span_id").Str+" "+a.Get("identifier").Str, a.Raw)
		inserted = append(inserted, object{"id": fmt.Sprint(i)})
	}
	_ = json.NewEncoder(w).Encode(object{"data": inserted})
}
