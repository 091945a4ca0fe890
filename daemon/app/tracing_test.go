package app_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/stretchr/testify/require"

	"candor/daemon/app"
	"candor/daemon/testtools"
	"candor/stream"
	"candor/stream/embedded"
	"candor/stream/event"
	"candor/stream/export"
)

const callersTrace = "0102030405060708090a0b0c0d0e0f10"

func spanNumber(n int) string { return fmt.Sprintf("%016x", n) }

func fromSpan(n int) string { return "00-" + callersTrace + "-" + spanNumber(n) + "-01" }

func (r running) requireNextOnSpan(n int) {
	r.t.Helper()
	var result event.Result
	r.next(stream.Scores, &result)
	require.Equal(r.t, [2]string{callersTrace, spanNumber(n)}, [2]string{result.TraceID, result.SpanID})
}

func TestTheGatewayPassesOnTheCallersSpanAndRecordsIt(t *testing.T) {
	t.Parallel()
	provider := testtools.NewProvider(t, repeatPrompt)
	d, _ := startGateway(t, provider.URL)
	span := 0
	for _, app := range []string{"observe", "trim"} {
		for _, path := range []string{"chat/completions", "messages"} {
			for _, streamed := range []bool{false, true} {
				span++
				d.ask("/app/"+app+"/v1/"+path, chatRequest(mixedAnswer, streamed), "traceparent", fromSpan(span), "tracestate", "shop=1")
				passed := provider.Requests()[span-1].Header
				require.Equal(t, [2]string{fromSpan(span), "shop=1"}, [2]string{passed.Get("traceparent"), passed.Get("tracestate")})
				d.requireNextOnSpan(span)
			}
		}
	}
}

func TestAResponseThatIsFetchedHasOneVerdictOnTheSpanThatAskedForIt(t *testing.T) {
	t.Parallel()
	upstream := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, `{"id": "resp_1", "status": %q, "output": [{"type": "message", "content": [{"type": "output_text", "text": "At 9."}]}]}`,
			map[string]string{"POST": "queued", "GET": "completed"}[r.Method])
	}))
	defer upstream.Close()
	d, config := startGateway(t, upstream.URL)
	d.ask("/v1/responses", `{"input": "When?", "background": true}`, "traceparent", fromSpan(1))
	for span := 2; span <= 3; span++ {
		d.request("GET /token/"+d.Token+"/v1/responses/resp_1", "", "", "traceparent", fromSpan(span))
	}
	d.requireNextOnSpan(1)
	d.stop() // It waits for the results that are being stored.
	require.EqualValues(t, 1, start(t, config, nil).stored(stream.Scores))
}

func TestACheckAndAGuardrailRecordTheCallersSpan(t *testing.T) {
	t.Parallel()
	d, config := startGateway(t, "")
	const check = `{"id": "a", "prompt": "p", "response": "r"}`
	require.Contains(t, d.ask("/v1/check", check, "traceparent", fromSpan(1)).body, spanNumber(1))
	d.requireNextOnSpan(1)
	d.ask("/v1/check", check, "traceparent", fromSpan(2)) // A retry yields no second result.

	request := &nats.Msg{Subject: d.Client.Prefix.Check(), Header: nats.Header{"traceparent": {fromSpan(3)}}, Data: []byte(sound)}
	reply, err := d.Client.JetStream.Conn().RequestMsg(request, patience)
	require.NoError(t, err)
	var checked event.Check
	require.NoError(t, json.Unmarshal(reply.Data, &checked))
	require.Equal(t, spanNumber(3), checked.SpanID)
	d.requireNextOnSpan(3)

	for i, app := range []string{"observe", "trim"} {
		call := `{"litellm_call_id": "c", "additional_provider_specific_params": {"app": "` + app + `"}, `
		d.ask("/beta/litellm_basic_guardrail_api", call+`"input_type": "request", "request_headers": {"traceparent": "`+fromSpan(4+i)+`"},
			"structured_messages": [{"role": "user", "content": "When?"}]}`)
		d.ask("/beta/litellm_basic_guardrail_api", call+`"input_type": "response", "texts": ["At 9."]}`)
		d.requireNextOnSpan(4 + i)
	}
	d.stop()
	require.EqualValues(t, 4, start(t, config, nil).stored(stream.Scores))
}

func exportingTo(address string) export.Config {
	const key = testtools.ReceiverKey
	return export.Config{
		Collector: export.Collector{URL: address + testtools.Events, Headers: map[string]string{"api-key": key}},
		Langfuse:  export.Langfuse{URL: address, PublicKey: key, SecretKey: key},
		Phoenix:   export.Phoenix{URL: address, Key: key},
	}
}

func (r running) sendOnSpan(n int) {
	r.publish(event.Event{App: "shop", TraceID: callersTrace, SpanID: event.Text(spanNumber(n)), Prompt: "p", Response: new("wrong")})
}

func (r running) awaitMetric(line string) {
	r.t.Helper()
	require.Eventually(r.t, func() bool { return strings.Contains(r.metrics(), line+"\n") }, patience, 50*time.Millisecond, line)
}

func awaitTaken(t *testing.T, mock *testtools.Receivers, kind string, count int) (writes int) {
	t.Helper()
	require.Eventually(t, func() bool {
		records, _ := mock.Taken(kind)
		return len(records) == count
	}, patience, 20*time.Millisecond, kind)
	_, writes = mock.Taken(kind)
	return writes
}

func TestVerdictsOutlastReceiversThatAreDownOrHungAndARestart(t *testing.T) {
	t.Parallel()
	mock := testtools.NewReceivers(t)
	var recovered atomic.Bool
	hung := make(chan struct{})
	failing := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case recovered.Load() || r.URL.Path == testtools.Annotations:
			mock.ServeHTTP(w, r)
		case r.URL.Path == testtools.Scores: // The scores are stored, and the reply is lost.
			mock.ServeHTTP(httptest.NewRecorder(), r)
			w.WriteHeader(http.StatusBadGateway)
		default:
			_, _ = io.Copy(io.Discard, r.Body)
			select {
			case <-hung:
			case <-r.Context().Done():
			}
			w.WriteHeader(http.StatusGatewayTimeout)
		}
	}))
	t.Cleanup(failing.Close)
	config := configure(t)
	config.Verdicts = exportingTo(failing.URL)
	d := start(t, config, standIn{})
	for span := 1; span <= 3; span++ {
		mock.AddSpan(spanNumber(span))
		d.sendOnSpan(span)
		awaitTaken(t, mock, testtools.Annotations, span)
	}
	d.awaitMetric(`candor_export_backlog{receiver="otlp"} 3`)
	d.awaitMetric(`candor_export_backlog{receiver="langfuse"} 3`)
	require.NotContains(t, d.metrics(), `candor_exported_verdicts_total{outcome="failed",receiver="langfuse"} 0`)
	require.Contains(t, d.log.String(), "verdicts could not be sent to langfuse")
	require.NotContains(t, d.log.String(), testtools.ReceiverKey)
	close(hung)
	d.stop()

	recovered.Store(true)
	d = start(t, config, standIn{})
	d.awaitMetric(`candor_exported_verdicts_total{outcome="sent",receiver="langfuse"} 3`)
	require.Greater(t, awaitTaken(t, mock, testtools.Scores, 6), 6)
	require.Equal(t, 3, awaitTaken(t, mock, testtools.Events, 3))
	require.Equal(t, 3, awaitTaken(t, mock, testtools.Annotations, 3))
}

func TestWorkersSendEachVerdictOnceAndWaitForALateSpan(t *testing.T) {
	t.Setenv(app.TokenVariable, "shared")
	outside, err := embedded.Start(embedded.Config{
		Address: "127.0.0.1:0", Dir: t.TempDir(), Token: "shared", Prefix: stream.DefaultPrefix, SyncInterval: time.Minute,
	}, quiet)
	require.NoError(t, err)
	t.Cleanup(outside.Stop)
	mock, config := testtools.NewReceivers(t), configure(t)
	config.NATS.URL, config.Verdicts, config.AckWait = outside.ClientURL(), exportingTo(mock.URL), patience
	d := start(t, config, standIn{})
	start(t, config, standIn{})
	const count = 40
	for span := 1; span <= count; span++ {
		if span > 1 {
			mock.AddSpan(spanNumber(span))
		}
		d.sendOnSpan(span)
	}
	awaitTaken(t, mock, testtools.Annotations, count-1)
	d.awaitMetric(`candor_export_backlog{receiver="phoenix"} 1`)
	mock.AddSpan(spanNumber(1))
	require.Equal(t, count, awaitTaken(t, mock, testtools.Annotations, count))
	require.Equal(t, count, awaitTaken(t, mock, testtools.Events, count))
	require.Equal(t, 2*count, awaitTaken(t, mock, testtools.Scores, 2*count))
}

func TestAVerdictThatCannotBeAttachedIsCounted(t *testing.T) {
	t.Parallel()
	config := configure(t)
	config.Verdicts.Phoenix, config.SpanWait = exportingTo(testtools.NewReceivers(t).URL).Phoenix, time.Second
	d := start(t, config, standIn{})
	d.sendOnSpan(1)
	d.send("with no span", "right")
	d.awaitMetric(`candor_exported_verdicts_total{outcome="span_missing",receiver="phoenix"} 1`)
	d.awaitMetric(`candor_exported_verdicts_total{outcome="no_span",receiver="phoenix"} 1`)
	d.awaitMetric(`candor_export_backlog{receiver="phoenix"} 0`)
	require.Contains(t, d.log.String(), "it never got their spans")
}
