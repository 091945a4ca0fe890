package app_test

import (
	"context"
	"encoding/json"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"candor/alerts/policy"
	"candor/daemon/pipeline"
	"candor/model/infer"
	"candor/stream"
	"candor/stream/embedded"
	"candor/stream/event"
)

func answer(app, response string) event.Event {
	return event.Event{ID: "a", App: app, Prompt: "p", Response: &response}
}

func (r running) check(e event.Event, deadline time.Duration) event.Check {
	ctx, cancel := context.WithTimeout(r.t.Context(), deadline)
	defer cancel()
	check, err := r.Client.Check(ctx, e)
	require.NoError(r.t, err)
	return check
}

func (r running) post(token, body string) (status int, check event.Check) {
	status, reply := r.request("POST /v1/check", token, body)
	require.NoError(r.t, json.Unmarshal([]byte(reply), &check))
	return status, check
}

// stall ignores its context, as a model does in the middle of a step.
func stall(t *testing.T) func(context.Context) error {
	return func(context.Context) error {
		<-t.Context().Done()
		return t.Context().Err()
	}
}

func TestACheckGoesAheadOfTheQueueAndIsStoredOnce(t *testing.T) {
	t.Parallel()
	held, release := make(chan struct{}, 100), make(chan struct{})
	d := start(t, configure(t), standIn{onScore: func(ctx context.Context) error {
		if infer.PriorityOf(ctx) != infer.Urgent {
			held <- struct{}{}
			<-release
		}
		return nil
	}})
	for range pipeline.BatchesInFlight {
		d.send("a", "wrong")
		<-held
	}
	require.Equal(t, "I don't know.", d.check(answer("shop", "wrong"), patience).Text)
	require.Equal(t, " right\n", d.check(answer("shop", " right\n"), patience).Text)
	require.Equal(t, "right", d.check(answer("shop", "<think>hm</think>right"), patience).Text)
	close(release)
	d.drain()
	d.awaitStored(stream.Scores, 3)
	d.awaitStored(stream.Redecodes, 1)
	metrics := d.metrics()
	require.Contains(t, metrics, `candor_checks_total{app="shop",model="unknown",reason="",status="scored"} 3`)
	require.Contains(t, metrics, `candor_tripped_total{app="shop",model="unknown"} 1`)
}

func TestAMissedDeadlineIsUncheckedAndThePolicySaysWhatToShow(t *testing.T) {
	t.Parallel()
	config := configure(t)
	showing, observing := config.Policies.Default, config.Policies.Default
	showing.Unchecked, observing.Action = "show", policy.Observe
	config.Policies.Apps = map[string]policy.Policy{"showing": showing, "observing": observing}
	slow := stall(t)
	d := start(t, config, standIn{onScore: func(ctx context.Context) error {
		if infer.PriorityOf(ctx) == infer.Urgent {
			return slow(ctx)
		}
		return nil
	}})
	for app, text := range map[string]string{"shop": "I couldn't check that answer.", "showing": "right", "observing": "right"} {
		check := d.check(answer(app, "right"), time.Second)
		require.Equal(t, event.Check{Text: text, Result: event.Unscored(answer(app, ""), event.DeadlineMissed, nil)}, check)
	}
	require.Equal(t, event.UncheckedText, d.check(event.Event{Prompt: "p"}, time.Second).Text)
	require.Empty(t, d.check(event.Event{App: "showing", Prompt: "p"}, time.Second).Text)

	// The miss does not stand in the way of a real result.
	d.send("a", "right")
	d.awaitStored(stream.Scores, 4)
}

func TestARedecodeThatMissesTheCallersDeadlineIsShed(t *testing.T) {
	t.Parallel()
	slow := stall(t)
	d := start(t, configure(t), standIn{onRedecode: slow})
	check := d.check(answer("shop", "wrong"), time.Second)
	require.True(t, check.Tripped && check.Redecode.Shed)
	require.Equal(t, "I don't know.", check.Text)
	var stored event.Redecoded
	d.next(stream.Redecodes, &stored)
	require.True(t, stored.Shed)
	require.Eventually(t, func() bool {
		metrics := d.metrics()
		return strings.Contains(metrics, `candor_redecodes_shed_total{app="shop",model="unknown"} 1`)
	}, patience, 20*time.Millisecond)
}

func TestHTTPChecksNeedTheTokenAndASoundRequest(t *testing.T) {
	t.Parallel()
	const sound = `{"prompt": "p", "response": "wrong"}`
	config := configure(t)
	loading := start(t, config, nil)
	token, err := config.DataDir.Token()
	require.NoError(t, err)
	_, check := loading.post(token, sound)
	require.Equal(t, event.NotReady, check.Reason)
	check, err = loading.Client.Check(t.Context(), answer("shop", "right"))
	require.ErrorContains(t, err, "no daemon is ready")
	require.Equal(t, event.Unchecked, check.Status)
	require.Equal(t, event.UncheckedText, check.Text)
	loading.stop()

	d := start(t, config, standIn{})
	for _, wrong := range []string{"", token[1:]} {
		status, check := d.post(wrong, sound)
		require.Equal(t, http.StatusUnauthorized, status)
		require.Equal(t, event.UncheckedText, check.Text)
	}
	require.Contains(t, d.metrics(), `candor_checks_total{app="default",model="unknown",reason="unauthorized",status="unchecked"} 2`)
	status, check := d.post(token, sound)
	require.Equal(t, http.StatusOK, status)
	require.Equal(t, "I don't know.", check.Text)
	for body, want := range map[string]int{
		`{"response": "r"}`: http.StatusBadRequest, `{"prompt": "p", "deadline_ms": "soon"}`: http.StatusBadRequest,
		`{"prompt": "p", "respnse": "r"}`: http.StatusBadRequest, `{"prompt": `: http.StatusBadRequest,
		`{"prompt": "p", "deadline_ms": -1}`:  http.StatusBadRequest,
		strings.Repeat(" ", event.MaxBytes+1): http.StatusRequestEntityTooLarge,
	} {
		status, check := d.post(token, body)
		require.Equal(t, want, status)
		require.Equal(t, event.Unchecked, check.Status)
		require.NotEmpty(t, check.Error)
		require.Equal(t, event.UncheckedText, check.Text)
	}
}

func TestAReplyThatFitsNoMessageIsUnchecked(t *testing.T) {
	t.Parallel()
	d := start(t, configure(t), standIn{})
	e := answer("shop", "right")
	e.Detail = true
	require.Equal(t, "right", d.check(e, patience).Text)
	require.Equal(t, event.TooLong, d.check(answer("shop", strings.Repeat("r", embedded.MaxPayload-85)), patience).Reason)
}
