package app_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/daemon/app"
	"candor/stream"
	"candor/stream/erase"
	"candor/stream/event"
	"candor/stream/formats"
	"candor/stream/retrievals"
	"candor/stream/store"
)

const sound = `{"prompt": "p", "response": "r"}`

func TestABatchIsStoredBeforeItIsAnsweredAndItsBadItemsAreKept(t *testing.T) {
	t.Parallel()
	config := configure(t)
	loading := start(t, config, nil)
	status, body := loading.request("POST /v1/events", app.ProducerToken(loading.Token),
		"["+sound+`, {"id": "bad", "prompt": "p"}, {"call_type": "aembedding", "startTime": 1}, `+sound+"]")
	require.Equal(t, http.StatusAccepted, status)
	require.JSONEq(t, `{"accepted": 2, "ignored": 1, "rejected": [{"item": 2, "error": "the event has no \"response\""}]}`, body)
	require.EqualValues(t, 3, loading.stored(stream.Events))
	loading.stop()

	d := start(t, config, standIn{})
	d.drain()
	require.Equal(t, [2]uint64{2, 1}, [2]uint64{d.stored(stream.Scores), d.stored(stream.Dead)})
}

func TestAnOddAppNameComesBackAsItWasSent(t *testing.T) {
	t.Parallel()
	d := start(t, configure(t), standIn{})
	for _, app := range []string{"a.b", "*", ">", "x y\r\nPUB z", "team/bot", "東京"} {
		status, _ := d.request("POST /v1/events/"+url.PathEscape(app), d.Token, sound)
		require.Equal(t, http.StatusAccepted, status)
		var result event.Result
		d.next(stream.Scores, &result)
		require.Equal(t, app, result.App)
	}
}

func gzipped(body string) string {
	var data bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&data, gzip.BestSpeed)
	io.WriteString(writer, body) //nolint:errcheck // A buffer takes anything.
	writer.Close()
	return data.String()
}

func TestWhatIsPastALimitIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	config := configure(t)
	config.Web.IngestRate = 5
	d := start(t, config, nil)
	for _, c := range []struct {
		body, encoding string
		status         int
		cause          string
	}{
		{gzipped(sound), "gzip", 202, "accepted"},
		{gzipped(strings.Repeat(" ", formats.MaxBytes+1)), "gzip", 413, "larger than"},
		{sound, "br", 415, "use gzip"},
		{"[" + strings.Repeat("{},", formats.MaxItems) + "{}]", "", 413, "more than 10000 items"},
		{strings.Repeat("[", 1000), "", 400, "nested"},
		{strings.Repeat(sound+"\n", 500), "", 202, "500"},
		{sound, "", 429, "--ingest-rate"},
	} {
		status, body := d.request("POST /v1/events", d.Token, c.body, "Content-Encoding", c.encoding)
		require.Equal(t, c.status, status, body)
		require.Contains(t, body, c.cause)
	}
	require.Contains(t, d.metrics(), `candor_refused_requests_total{code="413"} 2`)
}

func TestARetrievalIsJoinedToAGenerationInALaterExport(t *testing.T) {
	t.Parallel()
	export := func(trace int, attribute, value string) string {
		return fmt.Sprintf(`{"resourceSpans": [{"scopeSpans": [{"spans": [{"name": "GET /"}, {"name": "GET /"},
			{"traceId": "%032d", "attributes": [
			{"key": "gen_ai.input.messages", "value": {"stringValue": "[{\"role\": \"user\", \"content\": \"Q\"}]"}},
			{"key": %q, "value": {"stringValue": %q}}]}]}]}]}`, trace, attribute, value)
	}
	send := func(d running, body string) {
		status, reply := d.request("POST /v1/traces", d.Token, body)
		require.Equal(t, http.StatusOK, status, reply)
	}
	config := configure(t)
	first := start(t, config, nil)
	send(first, export(1, "gen_ai.retrieval.documents", `[{"content": "It opens at 9."}]`))
	send(first, export(2, "gen_ai.retrieval.documents", `[{"content": "`+strings.Repeat("long ", 200_000)+`"}]`))
	require.Contains(t, first.metrics(), `candor_ignored_total{format="other"} 4`)
	first.stop()

	d := start(t, config, nil)
	queued, err := d.Client.JetStream.Stream(t.Context(), d.Client.Prefix.Stream(stream.Events))
	require.NoError(t, err)
	for i, want := range [][2]event.Texts{{{"It opens at 9."}, nil}, {nil, {"retrieval"}}, {nil, nil}} {
		send(d, export(i+1, "gen_ai.output.messages", `[{"content": "At 11."}]`))
		message, err := queued.GetMsg(t.Context(), uint64(i+1))
		require.NoError(t, err)
		e, err := event.Parse(message.Data)
		require.NoError(t, err)
		require.Equal(t, want, [2]event.Texts{e.Context, e.UnreadEvidence})
	}
}

func TestARetrievalIsJoinedOverNATSTooAndErasedWithItsEvent(t *testing.T) {
	t.Parallel()
	config := configure(t)
	d := start(t, config, standIn{})
	for _, attribute := range [][2]string{
		{"gen_ai.retrieval.documents", `[{"content": "The secret is 9."}]`}, {"gen_ai.output.messages", `[{"content": "At 11."}]`},
	} {
		require.NoError(t, d.Client.Publish(t.Context(), "shop", fmt.Appendf(nil, `{"resourceSpans": [{"scopeSpans": [{"spans": [
			{"traceId": "%032d", "attributes": [{"key": "gen_ai.response.id", "value": {"stringValue": "x"}},
			{"key": "gen_ai.input.messages", "value": {"stringValue": "[{\"role\": \"user\", \"content\": \"Q\"}]"}},
			{"key": %q, "value": {"stringValue": %q}}]}]}]}]}`, 1, attribute[0], attribute[1])))
		d.drain()
	}
	_, shown := d.request("GET /v1/results/1", d.Token, "")
	require.Contains(t, shown, "The secret is 9.")
	streams, err := store.Attach(t.Context(), d.Client, quiet)
	require.NoError(t, err)
	erased, err := erase.Events(t.Context(), streams, "shop", []string{"x"})
	require.NoError(t, err)
	require.Equal(t, 1, erased[retrievals.Topic])
}
