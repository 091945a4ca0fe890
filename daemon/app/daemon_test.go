package app_test

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/require"

	"candor/alerts/policy"
	"candor/alerts/redecode"
	"candor/daemon/app"
	"candor/daemon/guard"
	"candor/daemon/guard/guardtest"
	"candor/daemon/pipeline"
	"candor/daemon/web"
	"candor/model/infer"
	"candor/model/tokenizer"
	"candor/scoring/observe"
	"candor/stream"
	"candor/stream/embedded"
	"candor/stream/event"
)

// These tests are of delivery, on a real NATS server. The command's tests add the real model.

const patience = 30 * time.Second

func TestMain(m *testing.M) {
	os.Unsetenv(app.TokenVariable)
	// The tests mostly wait, so more of them can run at once than there are cores.
	if err := flag.Set("test.parallel", "6"); err != nil {
		panic(err)
	}
	m.Run()
}

var quiet = slog.New(slog.DiscardHandler)

// standIn trips on the response "wrong". Its hooks run before it scores or re-decodes.
type standIn struct{ onScore, onRedecode func(context.Context) error }

func (j standIn) Score(ctx context.Context, events []event.Event) (verdicts []guard.Scored, err error) {
	if j.onScore != nil && len(events) > 0 {
		err = j.onScore(ctx)
	}
	for _, e := range events {
		v := guard.Scored{Result: event.Result{Origin: e.Origin(), Status: event.Scored, Risk: new(0.5), Signals: &event.Signals{}}}
		if v.Result.Tripped = e.Response != nil && *e.Response == "wrong"; v.Result.Tripped {
			v.Tripped = &redecode.Tripped{Origin: e.Origin(), Prompt: observe.Prompt{Chat: []tokenizer.Message{{}}}}
		}
		if e.Detail {
			v.Result.Tokens = make([]event.Token, 100_000)
		}
		verdicts = append(verdicts, v)
	}
	return verdicts, err
}

func (j standIn) Redecode(ctx context.Context, tripped []redecode.Tripped) (redecodes []event.Redecode, err error) {
	if j.onRedecode != nil && len(tripped) > 0 {
		err = j.onRedecode(ctx)
	}
	for range tripped {
		redecodes = append(redecodes, event.Redecode{Outcome: event.Abstained, Text: "I don't know."})
	}
	return redecodes, err
}

func configure(t *testing.T) app.Config {
	rules := policy.DefaultPolicy()
	rules.Action = policy.Abstain
	return app.Config{
		DataDir: app.DataDir(filepath.Join(t.TempDir(), "data")),
		NATS:    app.NATS{Listen: "127.0.0.1:0"}, Web: web.Config{Address: "127.0.0.1:0", IngestRate: 1e6}, Prefix: stream.DefaultPrefix,
		Config: pipeline.Config{
			AckWait: time.Second, StallAfter: time.Minute, StreamIdle: time.Minute, DrainTimeout: patience, Batch: guard.BatchEvents,
			Policies: policy.Policies{Default: rules},
		},
	}
}

type running struct {
	*app.Daemon
	t        *testing.T
	messages <-chan stream.Message
	stop     func()
	http     *http.Client
	log      *sharedLog
}

type sharedLog struct {
	mu   sync.Mutex
	text strings.Builder
}

func (l *sharedLog) Write(line []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(line)
}

func (l *sharedLog) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

// start runs a daemon. With a nil standIn it only stores events, as it does while its model loads.
func start(t *testing.T, config app.Config, j guardtest.StandIn) running {
	if j == nil {
		return startScorer(t, config, nil)
	}
	return startScorer(t, config, guardtest.Scorer{StandIn: j})
}

func startScorer(t *testing.T, config app.Config, j guard.Scorer) running {
	ctx, cancel := context.WithCancel(t.Context())
	log := new(sharedLog)
	d, err := app.Start(ctx, config, slog.New(slog.NewTextHandler(log, nil)))
	require.NoError(t, err)
	messages, err := d.Client.Watch(ctx, "", true)
	require.NoError(t, err)
	var run sync.WaitGroup
	if j != nil {
		ready := make(chan struct{})
		run.Go(func() { require.NoError(t, d.Run(ctx, j, func() { close(ready) })) })
		<-ready
	}
	stop := sync.OnceFunc(func() { cancel(); run.Wait(); d.Close() })
	t.Cleanup(stop)
	return running{d, t, messages, stop, http.DefaultClient, log}
}

func (r running) send(id, response string) {
	require.NoError(r.t,
		r.Client.Publish(r.t.Context(), "shop", fmt.Appendf(nil, `{"id": %q, "prompt": "p", "response": %q}`, id, response)))
}

func (r running) publish(e event.Event) {
	data, err := json.Marshal(e)
	require.NoError(r.t, err)
	require.NoError(r.t, r.Client.Publish(r.t.Context(), e.App, data))
}

func (r running) next(topic stream.Topic, into any) {
	r.t.Helper()
	for deadline := time.After(patience); ; {
		select {
		case message := <-r.messages:
			if message.Topic == topic {
				require.NoError(r.t, json.Unmarshal(message.Data, into))
				return
			}
		case <-deadline:
			r.t.Fatalf("nothing arrived on %s", topic)
		}
	}
}

func (r running) stored(topic stream.Topic) uint64 {
	s, err := r.Client.JetStream.Stream(r.t.Context(), r.Client.Prefix.Stream(topic))
	require.NoError(r.t, err)
	return s.CachedInfo().State.Msgs
}

func (r running) awaitStored(topic stream.Topic, count uint64) {
	require.Eventually(r.t, func() bool { return r.stored(topic) == count }, patience, 20*time.Millisecond, topic)
}

func (r running) drain() {
	require.Eventually(r.t, func() bool {
		return r.stored(stream.Events) == 0 && r.stored(stream.Pending) == 0
	}, patience, 20*time.Millisecond)
}

// alter changes a stream, as its operator might.
func (r running) alter(topic stream.Topic, change func(*jetstream.StreamConfig)) {
	s, err := r.Client.JetStream.Stream(r.t.Context(), r.Client.Prefix.Stream(topic))
	require.NoError(r.t, err)
	config := s.CachedInfo().Config
	change(&config)
	_, err = r.Client.JetStream.UpdateStream(r.t.Context(), config)
	require.NoError(r.t, err)
}

// request takes a route such as "GET /metrics", and headers as names and values in turn.
func (r running) request(route, token, body string, headers ...string) (int, string) {
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequest(method, r.WebURL+path, strings.NewReader(body))
	require.NoError(r.t, err)
	request.Header.Set("Authorization", "Bearer "+token)
	for pair := range slices.Chunk(headers, 2) {
		request.Header.Set(pair[0], pair[1])
	}
	request.Host = request.Header.Get("Host")
	response, err := r.http.Do(request)
	require.NoError(r.t, err)
	defer response.Body.Close()
	reply, err := io.ReadAll(response.Body)
	require.NoError(r.t, err)
	return response.StatusCode, string(reply)
}

func (r running) get(path string) (int, string) { return r.request("GET "+path, "", "") }

func (r running) metrics() string {
	_, body := r.get("/metrics")
	return body
}

func TestEventsAreTheSameOnlyIfAppIDAndContentAre(t *testing.T) {
	t.Parallel()
	d := start(t, configure(t), standIn{})
	for _, e := range [][2]string{{"a", "wrong"}, {"a", "wrong"}, {"a", "right"}, {"b", "right"}, {"", "right"}, {"", "right"}} {
		d.send(e[0], e[1])
	}
	d.drain()
	require.EqualValues(t, 5, d.stored(stream.Scores))
	require.EqualValues(t, 1, d.stored(stream.Redecodes))
	metrics := d.metrics()
	require.Contains(t, metrics, `candor_results_total{app="shop",model="unknown",status="scored"} 5`)
	require.Contains(t, metrics, `candor_tripped_total{app="shop",model="unknown"} 1`)
	require.Contains(t, metrics, `candor_redecodes_total{app="shop",model="unknown",outcome="abstained"} 1`)
}

func TestAMalformedEventIsKeptWholeWithItsReason(t *testing.T) {
	t.Parallel()
	d := start(t, configure(t), standIn{})
	for _, body := range []string{"\xff not JSON", `{"id": "x", "prompt": "` + strings.Repeat("p", embedded.MaxPayload-100) + `"}`} {
		require.NoError(t, d.Client.Publish(t.Context(), "shop", []byte(body)))
		var letter event.DeadLetter
		d.next(stream.Dead, &letter)
		require.NotEmpty(t, letter.Reason)
		require.Equal(t, "candor.events.shop", letter.Subject)
		if len(body) > 1000 {
			bodies, err := d.Client.JetStream.ObjectStore(t.Context(), "candor_bodies")
			require.NoError(t, err)
			letter.Body, err = bodies.GetBytes(t.Context(), letter.Object)
			require.NoError(t, err)
		}
		require.Equal(t, body, string(letter.Body))
	}
	d.drain()
	require.Zero(t, d.stored(stream.Scores))
}

func TestDetailThatFitsNoMessageIsDroppedFromTheResult(t *testing.T) {
	t.Parallel()
	d := start(t, configure(t), standIn{})
	require.NoError(t, d.Client.Publish(t.Context(), "shop", []byte(`{"prompt": "p", "response": "r", "detail": true}`)))
	var result event.Result
	d.next(stream.Scores, &result)
	require.Equal(t, []string{"detail_too_large"}, result.Notes)
}

func TestAnEventIsNotAcknowledgedUntilItsResultIsStored(t *testing.T) {
	t.Parallel()
	var calls atomic.Int32
	d := start(t, configure(t), standIn{onScore: func(context.Context) error { calls.Add(1); return nil }})
	d.alter(stream.Scores, func(c *jetstream.StreamConfig) { c.MaxMsgSize = 1 })
	d.send("a", "right")
	d.awaitStored(stream.Texts, 1)
	time.Sleep(2 * time.Second) // Twice the ack wait.
	require.EqualValues(t, 1, d.stored(stream.Events))
	d.alter(stream.Scores, func(c *jetstream.StreamConfig) { c.MaxMsgSize = -1 })
	d.drain()
	require.EqualValues(t, 1, d.stored(stream.Scores))
	require.EqualValues(t, 1, calls.Load(), "an outage must not use up the event's attempts")
}

func TestEventsAndRedecodesOutliveARestart(t *testing.T) {
	t.Parallel()
	config := configure(t)
	loading := start(t, config, nil)
	status, _ := loading.get("/-/ready")
	require.Equal(t, http.StatusServiceUnavailable, status)
	status, _ = loading.get("/-/healthy")
	require.Equal(t, http.StatusOK, status)
	loading.send("a", "wrong")
	loading.stop()

	failing := start(t, config, standIn{onRedecode: func(context.Context) error { return errors.New("broken") }})
	failing.next(stream.Scores, &event.Result{})
	require.Eventually(t, func() bool { return failing.stored(stream.Events) == 0 }, patience, 20*time.Millisecond)
	failing.stop()

	var redecoded event.Redecoded
	start(t, config, standIn{}).next(stream.Redecodes, &redecoded)
	require.Equal(t, event.Origin{ID: "a", App: "shop"}, redecoded.Origin)
}

func TestQueuedRedecodesYieldToScoring(t *testing.T) {
	t.Parallel()
	priorities := make(chan infer.Priority, 2)
	note := func(ctx context.Context) error {
		priorities <- infer.PriorityOf(ctx)
		return nil
	}
	start(t, configure(t), standIn{onScore: note, onRedecode: note}).send("a", "wrong")
	require.Equal(t, []infer.Priority{infer.Normal, infer.Background}, []infer.Priority{<-priorities, <-priorities})
}

func TestSlowWorkIsNotHandedToAnotherWorkerAndIsFinishedOnShutdown(t *testing.T) {
	config := configure(t)
	t.Setenv(app.TokenVariable, "shared")
	outside, err := embedded.Start(embedded.Config{
		Address: "127.0.0.1:0", Dir: t.TempDir(), Token: "shared", Prefix: "team.monitor",
	}, quiet)
	require.NoError(t, err)
	t.Cleanup(outside.Stop)
	config.NATS.URL, config.Prefix = outside.ClientURL(), "team.monitor"

	var calls atomic.Int32
	began := make(chan struct{}, 10)
	slow := standIn{onScore: func(ctx context.Context) error {
		calls.Add(1)
		began <- struct{}{}
		time.Sleep(3 * config.AckWait)
		return ctx.Err()
	}}
	first := start(t, config, slow)
	first.send("a", "right")
	<-began
	second := start(t, config, slow)
	first.stop()
	second.drain()
	require.EqualValues(t, 1, second.stored(stream.Scores))
	require.EqualValues(t, 1, calls.Load())
}

func TestTheEmbeddedServerIsPrivate(t *testing.T) {
	t.Parallel()
	config := configure(t)
	start(t, config, nil)
	url, err := config.DataDir.URL()
	require.NoError(t, err)
	_, err = stream.Connect(url, stream.DefaultPrefix)
	require.ErrorIs(t, err, nats.ErrAuthorization)
	for _, name := range []string{"", "token", "jetstream"} {
		info, err := os.Stat(filepath.Join(string(config.DataDir), name))
		require.NoError(t, err)
		require.Zero(t, info.Mode().Perm()&0o077, name)
	}

	_, err = app.Start(t.Context(), config, quiet)
	require.ErrorContains(t, err, "another daemon is using")
	config.DataDir, config.NATS.Listen = app.DataDir(t.TempDir()), strings.TrimPrefix(url, "nats://")
	_, err = app.Start(t.Context(), config, quiet)
	require.ErrorContains(t, err, "address already in use")
}
