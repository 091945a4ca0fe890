package export_test

import (
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"candor/daemon/testtools"
	"candor/stream/event"
	"candor/stream/export"
)

const trace, span, key = "0102030405060708090a0b0c0d0e0f10", "1112131415161718", testtools.ReceiverKey

var stored = time.Date(2026, 5, 1, 23, 59, 59, 0, time.UTC)

// receiversAt returns the three by their names.
func receiversAt(t *testing.T, address, key string) map[string]export.Receiver {
	base, query, _ := strings.Cut(address, "?")
	all, err := export.Config{
		Collector: export.Collector{URL: base + testtools.Events + "?" + query, Headers: map[string]string{"api-key": key}},
		Langfuse:  export.Langfuse{URL: address, PublicKey: key, SecretKey: key, Environment: "staging"},
		Phoenix:   export.Phoenix{URL: base + "/?" + query, Key: key},
	}.Receivers()
	require.NoError(t, err)
	require.Len(t, all, 3)
	return map[string]export.Receiver{all[0].Name: all[0], all[1].Name: all[1], all[2].Name: all[2]}
}

func answering(t *testing.T, handler http.HandlerFunc) map[string]export.Receiver {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return receiversAt(t, server.URL, key)
}

func onSpans(spans ...string) (verdicts []*export.Verdict) {
	for i, span := range spans {
		result := event.Result{Origin: event.Origin{TraceID: trace, SpanID: span}, Status: event.Scored, Risk: new(0.0)}
		verdicts = append(verdicts, export.NewVerdict(result, fmt.Sprint(i), stored))
	}
	return verdicts
}

func outcomesOf(verdicts []*export.Verdict) string {
	var outcomes []string
	for _, v := range verdicts {
		outcomes = append(outcomes, string(v.Outcome))
	}
	return strings.Join(outcomes, " ")
}

func TestEachReceiverGetsItsFormatAndNoTextAndARepeatAddsNothing(t *testing.T) {
	mock := testtools.NewReceivers(t)
	mock.AddSpan(span)
	origin := event.Origin{ID: "r-1", App: "shop", TraceID: strings.ToUpper(trace), SpanID: span}
	tripped := event.Result{
		Origin: origin, Status: event.Scored, Risk: new(0.75), Tripped: true, Redecode: &event.Redecode{Text: "private"},
		Claims: []event.Claim{{Verdict: event.Supported}, {Verdict: event.Contradicted}, {Verdict: event.NeedsNoEvidence}},
		Calls:  []event.CallVerdict{{Verdict: event.Supported}},
	}
	unchecked := event.Result{Origin: origin, Status: event.Unchecked, Reason: event.Malformed, Error: "private"}
	for _, receiver := range receiversAt(t, mock.URL, key) {
		for range 2 {
			verdicts := []*export.Verdict{export.NewVerdict(tripped, "a", stored), export.NewVerdict(unchecked, "b", stored)}
			require.NoError(t, receiver.Send(t.Context(), verdicts))
			require.Equal(t, "sent sent", outcomesOf(verdicts))
		}
	}
	const (
		counts   = `"Claims in doubt: 1 of 2. Tool calls in doubt: 0 of 1."`
		metadata = `"metadata": {"candor_id": "r-1", "candor_app": "shop"}`
	)
	evaluation := func(id, fields string) string {
		return `{"name": "gen_ai.evaluation.result", "trace": "` + trace + `", "span": "` + span + `", "time": "2026-05-01T23:59:59Z",
			"attributes": {"log.record.uid": "` + id + `", "candor.app": "shop", "gen_ai.response.id": "r-1",
			"gen_ai.evaluation.name": "hallucination", ` + fields + `}}`
	}
	score := func(id, fields string) string {
		return `{"id": "` + id + `", "type": "score-create", "timestamp": "2026-05-01T23:59:59Z", "body": {"id": "` + id + `",
			"traceId": "` + trace + `", "observationId": "` + span + `", "environment": "staging", ` + metadata + `, ` + fields + `}}`
	}
	annotation := func(id, result string) string {
		return `{"span_id": "` + span + `", "name": "hallucination", "identifier": "` + id + `", "annotator_kind": "CODE", ` +
			metadata + `, "result": {` + result + `}}`
	}
	const label = `"name": "hallucination_verdict", "dataType": "CATEGORICAL", `
	for kind, want := range map[string][]string{
		testtools.Events: {
			evaluation("a", `"gen_ai.evaluation.score.label": "fail", "gen_ai.evaluation.score.value": 0.75,
				"gen_ai.evaluation.explanation": `+counts),
			evaluation("b", `"gen_ai.evaluation.score.label": "unchecked", "gen_ai.evaluation.explanation": "malformed"`),
		},
		testtools.Scores: {
			score("a-hallucination", `"name": "hallucination", "dataType": "NUMERIC", "value": 0.75, "comment": `+counts),
			score("a-hallucination_verdict", label+`"value": "fail", "comment": `+counts),
			score("b-hallucination_verdict", label+`"value": "unchecked", "comment": "malformed"`),
		},
		testtools.Annotations: {
			annotation("a", `"label": "fail", "score": 0.75, "explanation": `+counts),
			annotation("b", `"label": "unchecked", "explanation": "malformed"`),
		},
	} {
		records, _ := mock.Taken(kind)
		require.Len(t, records, len(want), kind)
		for i, identity := range slices.Sorted(maps.Keys(records)) {
			require.JSONEq(t, want[i], records[identity])
		}
	}
}

func TestAMissingSpanHoldsBackOnlyItsOwnVerdict(t *testing.T) {
	mock := testtools.NewReceivers(t)
	mock.AddSpan(span)
	receivers := receiversAt(t, mock.URL, key)
	for name, want := range map[string]string{
		"otlp": "sent sent sent sent", "langfuse": "sent sent no_span no_span", "phoenix": "span_missing sent no_span no_span",
	} {
		verdicts := onSpans("2122232425262728", span, "", "no hex")
		require.NoError(t, receivers[name].Send(t.Context(), verdicts))
		require.Equal(t, want, outcomesOf(verdicts), name)
	}
}

func TestAFailureKeepsTheVerdictsAndQuotesNoKey(t *testing.T) {
	mock := testtools.NewReceivers(t)
	mock.AddSpan(span)
	withKeysInAddress := strings.Replace(mock.URL, "//", "//sk-user:sk-password@", 1) + "?key=sk-query"
	for cause, receivers := range map[string]map[string]export.Receiver{
		"401 Unauthorized: check its key":  receiversAt(t, withKeysInAddress, "sk-wrong"),
		"404 Not Found: check its address": answering(t, http.NotFound),
		"503":                              answering(t, func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(503) }),
		"does not confirm":                 answering(t, func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<html>Sign in") }),
		"redirect is not followed": answering(t, func(w http.ResponseWriter, r *http.Request) {
			http.Redirect(w, r, mock.URL+r.URL.RequestURI(), http.StatusTemporaryRedirect)
		}),
	} {
		for name, receiver := range receivers {
			verdicts := onSpans(span)
			err := receiver.Send(t.Context(), verdicts)
			require.ErrorContains(t, err, cause, name)
			require.NotContains(t, err.Error(), "sk-")
			require.Equal(t, "failed", outcomesOf(verdicts))
		}
	}
	hangingUp := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
	defer hangingUp.Close()
	for _, receiver := range receiversAt(t, hangingUp.URL+"?key=sk-query", key) {
		err := receiver.Send(t.Context(), onSpans(span))
		require.Error(t, err)
		require.NotContains(t, err.Error(), "sk-")
	}
}

func TestAReplyIsReadForEachVerdict(t *testing.T) {
	for _, c := range []struct {
		receiver    string
		status      int
		reply, want string
	}{
		{"otlp", 400, "", "refused refused refused"},
		{"otlp", 200, "\x0a\x05\x08\x01\x12\x01x", "refused sent sent"}, // A partial success, with one rejected record and a message.
		{"otlp", 200, "\x0a\x00", "sent sent sent"},
		{"phoenix", 200, `{"data": []}`, "failed failed failed"},
		{"phoenix", 422, span, "failed failed failed"},
		{"langfuse", 200, `{}`, "failed failed failed"},
		{"langfuse", 207, `{"successes": [{"id": "0-hallucination", "status": 201}, {"id": "0-hallucination_verdict", "status": 201},
			{"id": "1-hallucination", "status": 201}], "errors": [{"id": "1-hallucination_verdict", "status": 400},
			{"id": "2-hallucination", "status": 400}, {"id": "2-hallucination_verdict", "status": 500}]}`, "sent refused failed"},
	} {
		verdicts := onSpans(span, span, span)
		err := answering(t, func(w http.ResponseWriter, _ *http.Request) {
			w.WriteHeader(c.status)
			fmt.Fprint(w, c.reply)
		})[c.receiver].Send(t.Context(), verdicts)
		require.Equal(t, c.want, outcomesOf(verdicts), c)
		require.Equal(t, strings.Contains(c.want, "failed"), err != nil, c)
	}
}

func TestABatchThatIsTooLargeIsHalved(t *testing.T) {
	mock := testtools.NewReceivers(t)
	mock.AddSpan(span)
	for name, receiver := range answering(t, func(w http.ResponseWriter, r *http.Request) {
		if r.ContentLength > 1000 {
			w.WriteHeader(http.StatusRequestEntityTooLarge)
		} else {
			mock.ServeHTTP(w, r)
		}
	}) {
		long := event.Result{Origin: event.Origin{ID: strings.Repeat("a", 1000), TraceID: trace, SpanID: span}}
		verdicts := slices.Insert(onSpans(span, span, span), 1, export.NewVerdict(long, "long", stored))
		require.NoError(t, receiver.Send(t.Context(), verdicts))
		require.Equal(t, "sent refused sent sent", outcomesOf(verdicts), name)
	}
}

func TestAReceiverMayAskForAPause(t *testing.T) {
	for value, want := range map[string]float64{"20": 20, time.Now().Add(time.Minute).UTC().Format(http.TimeFormat): 60, "-9": 0, "": 0} {
		err := answering(t, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Retry-After", value)
			w.WriteHeader(http.StatusTooManyRequests)
		})["langfuse"].Send(t.Context(), onSpans(span))
		require.InDelta(t, want, export.RetryAfter(err).Seconds(), 8, value)
	}
}

func TestNothingIsSentWithoutAnAddressAndAMistakeIsNamed(t *testing.T) {
	none, err := export.Config{Langfuse: export.Langfuse{PublicKey: key, SecretKey: key}, Phoenix: export.Phoenix{Key: key}}.Receivers()
	require.NoError(t, err)
	require.Empty(t, none)
	for cause, config := range map[string]export.Config{
		"LANGFUSE_SECRET_KEY":          {Langfuse: export.Langfuse{URL: "u", PublicKey: key}},
		"LANGFUSE_TRACING_ENVIRONMENT": {Langfuse: export.Langfuse{URL: "u", PublicKey: key, SecretKey: key, Environment: "My app"}},
		"--otlp-headers":               {Collector: export.Collector{URL: "u", Headers: map[string]string{"Authorization: " + key: "="}}},
	} {
		_, err := config.Receivers()
		require.ErrorContains(t, err, cause)
		require.NotContains(t, err.Error(), key)
	}
}
