package review_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"candor/alerts/policy"
	"candor/daemon/testtools/browser"
	"candor/dashboards/review"
	"candor/stream"
	"candor/stream/archive"
	"candor/stream/embedded"
	"candor/stream/event"
	"candor/stream/store"
)

// These tests run the page in Chromium, on the real handlers and a real NATS server. They publish results in place of a model's.
// All their examples are model-written.

var chromium browser.Chromium

func TestMain(m *testing.M) {
	defer chromium.Close()
	m.Run()
}

const token = "the-operator's-token"

// site is a daemon's review page, whose requests a test can cut or hold up.
type site struct {
	t       *testing.T
	url     string
	store   *store.Store
	archive *archive.Archive
	// While down, every connection is cut. Labels wait for saves, replays for replays, and what is only read for reads.
	down                  atomic.Bool
	saves, replays, reads sync.RWMutex
	// replayed, if set, changes the result that a replay gives, and returns its passages.
	replayed  func(*event.Result) []string
	published int
}

func newSite(t *testing.T) *site {
	t.Parallel()
	quiet := slog.New(slog.DiscardHandler)
	server, err := embedded.Start(embedded.Config{
		Address: "127.0.0.1:0", Dir: t.TempDir(), Token: "nats", ProducerToken: "producer", Prefix: stream.DefaultPrefix, SyncInterval: time.Hour,
	}, quiet)
	require.NoError(t, err)
	t.Cleanup(server.Stop)
	client, err := stream.Connect(strings.Replace(server.ClientURL(), "://", "://nats@", 1), stream.DefaultPrefix)
	require.NoError(t, err)
	t.Cleanup(client.Close)
	s := &site{t: t}
	s.store, err = store.Open(t.Context(), client, store.Limits{}, quiet)
	require.NoError(t, err)
	s.archive = archive.New(t.Context(), s.store, quiet)
	routes := http.NewServeMux()
	pages := review.Pages{Archive: s.archive, Explain: s.explain, Policy: policyOf, ThresholdAt: thresholdAt, Bodies: readBody}
	pages.Register(routes, s.guard)
	web := httptest.NewServer(routes)
	t.Cleanup(web.Close)
	s.url = web.URL
	return s
}

// policyOf has the app "pilot" observe, and the others trim.
func policyOf(app string) policy.Policy {
	rules := policy.DefaultPolicy()
	if app == "pilot" {
		rules.Action = policy.Observe
	}
	return rules
}

// thresholdAt is 0.9 at 1%, 0.8 at 2% and 0.5 at 5%, for today's profile. A judged answer's is at least 0.85.
func thresholdAt(scale event.Scale, rate float64) (float64, bool) {
	threshold := 1 - 10*rate
	if scale.Judged {
		threshold = max(threshold, 0.85)
	}
	return threshold, scale.Profile == "today"
}

func readBody(r *http.Request, _ int64) ([]byte, int, error) {
	body, err := io.ReadAll(r.Body)
	return body, http.StatusBadRequest, err
}

func (s *site) guard(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPut {
			s.saves.RLock()
			defer s.saves.RUnlock()
		}
		if r.Method == http.MethodGet {
			s.reads.RLock()
			defer s.reads.RUnlock()
		}
		switch {
		case s.down.Load():
			panic(http.ErrAbortHandler)
		case r.Header.Get("X-Candor-Token") != token:
			w.WriteHeader(http.StatusUnauthorized)
		default:
			next(w, r)
		}
	}
}

// hold keeps some requests waiting until the returned function is called.
func (s *site) hold(requests *sync.RWMutex) (release func()) {
	requests.Lock()
	release = sync.OnceFunc(requests.Unlock)
	s.t.Cleanup(release)
	return release
}

func (s *site) explain(_ context.Context, e event.Event, _ bool) (result event.Result, passages []string) {
	s.replays.RLock()
	defer s.replays.RUnlock()
	result = scored(e)
	for _, claim := range result.Claims {
		result.Tokens = append(result.Tokens, event.Token{Span: claim.Span, DSem: claim.Risk, Energy: 1, EnergyUpper: 2})
	}
	if s.replayed != nil {
		passages = s.replayed(&result)
	}
	return result, passages
}

// scored takes each sentence as a claim, which is contradicted if it holds "11". Its evidence is the last passage.
func scored(e event.Event) event.Result {
	result := event.Result{
		Origin: e.Origin(), Status: event.Scored, Case: event.WithContext, Risk: new(0.1), Threshold: new(0.8),
		Profile: "today", Signals: &event.Signals{MaxProb: 1},
	}
	start := 0
	for _, sentence := range strings.SplitAfter(*e.Response, ". ") {
		end := start + utf8.RuneCountInString(strings.TrimSpace(sentence))
		claim := event.Claim{Span: event.Span{Start: start, End: end, Risk: 0.1}, Verdict: event.Supported}
		if last := len(e.Context) - 1; last >= 0 {
			claim.Evidence = &event.Location{Field: event.InContext, Index: last, End: utf8.RuneCountInString(e.Context[last])}
		}
		if strings.Contains(sentence, "11") {
			claim.Verdict, claim.Risk = event.Contradicted, 0.95
			result.Risk, result.Tripped, result.Spans = new(0.95), true, append(result.Spans, claim.Span)
		}
		result.Claims, start = append(result.Claims, claim), end+1
	}
	return result
}

// publish stores an event and its result, as the pipeline does.
func (s *site) publish(e event.Event, result event.Result) uint64 {
	header, err := archive.Keep(s.t.Context(), s.store, e, nil)
	require.NoError(s.t, err)
	output := store.Output{Topic: stream.Scores, App: result.App, Key: e.Key(), Header: header, Value: result}
	receipt, err := s.store.Put(s.t.Context(), output)
	require.NoError(s.t, err)
	return receipt.Sequence
}

// answer returns the site's next event. Its id is "answer-N", where N is the sequence that it will have.
func (s *site) answer(response string) event.Event {
	s.published++
	return event.Event{
		ID: event.Text(fmt.Sprint("answer-", s.published)), App: "support", Prompt: "When does it open?",
		Context: event.Texts{"The museum opens at 9."}, Response: &response,
	}
}

func (s *site) publishAnswers(count int, response string) {
	for range count {
		e := s.answer(response)
		s.publish(e, scored(e))
	}
}

// expire removes all that a stream holds, as its retention would.
func (s *site) expire(topic stream.Topic) {
	held, err := s.store.JetStream.Stream(s.t.Context(), s.store.Prefix.Stream(topic))
	require.NoError(s.t, err)
	require.NoError(s.t, held.Purge(s.t.Context()))
}

// listed returns the ids that a query lists.
func (s *site) listed(query string) string {
	status, reply := s.request("GET", "/v1/results?"+query, "")
	require.Equal(s.t, http.StatusOK, status, reply)
	return gjson.Get(reply, "records.#.result.id").Raw
}

func (s *site) exported() (rows []event.Labelled) {
	var file bytes.Buffer
	_, err := s.archive.Export(s.t.Context(), &file, "", false)
	require.NoError(s.t, err)
	for line := range bytes.Lines(file.Bytes()) {
		row, err := event.ParseLabelled(line)
		require.NoError(s.t, err)
		rows = append(rows, row)
	}
	return rows
}

// labels says of each labelled id whether it is wrong.
func (s *site) labels() map[string]bool {
	labels := map[string]bool{}
	for _, row := range s.exported() {
		labels[string(row.ID)] = bool(*row.Hallucinated)
	}
	return labels
}

func (s *site) request(method, path, body string) (status int, reply string) {
	request, err := http.NewRequestWithContext(s.t.Context(), method, s.url+path, strings.NewReader(body))
	require.NoError(s.t, err)
	request.Header.Set("X-Candor-Token", token)
	response, err := http.DefaultClient.Do(request)
	require.NoError(s.t, err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	require.NoError(s.t, err)
	return response.StatusCode, string(data)
}

type page struct{ browser.Tab }

// open follows a link that carries the token.
func (s *site) open(route string) page {
	return page{chromium.Open(s.t, s.url+"/#token="+token+"&"+route)}
}

func (p page) click(selector string) { p.MustElement(selector).MustClick() }

// refresh saves the wait for the page's timer: the page also refreshes when its tab is shown again.
func (p page) refresh() { p.MustEval(`() => document.dispatchEvent(new Event("visibilitychange"))`) }

const idFact = "#detail .facts div:nth-child(2) dd"

func (p page) awaitAnswer(sequence any) {
	p.MustWait(`(id, selector) => document.querySelector(selector)?.textContent === id`, fmt.Sprint("answer-", sequence), idFact)
}

// sequences are those of the rows, in order.
func (p page) sequences() []string {
	return strings.Fields(p.MustEval(`() => [...document.querySelectorAll("#rows li")].map((li) => li.dataset.sequence).join(" ")`).Str())
}

// inView reports whether the start of an element is on the screen, with nothing over it.
func (p page) inView(selector string) bool {
	return p.MustEval(`(selector) => {
		const element = document.querySelector(selector);
		const { x, y, height } = element.getClientRects()[0];
		return element.contains(document.elementFromPoint(x + 2, y + Math.min(height / 2, 10)));
	}`, selector).Bool()
}

// requireFits checks that nothing is wider than the screen.
func (p page) requireFits(t *testing.T) {
	require.True(t, p.MustEval(`() => [...document.querySelectorAll("html, main > *")].every((e) => e.scrollWidth <= e.clientWidth)`).Bool())
}

// read waits as long as an answer that has just opened takes no label.
func read() { time.Sleep(650 * time.Millisecond) }
