package app_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"candor/alerts/policy"
	"candor/daemon/guard"
	"candor/daemon/guard/guardtest"
	"candor/daemon/testtools"
	"candor/scoring"
	"candor/stream"
	"candor/stream/event"
)

func (r running) awaitStatus(path string, want int) {
	require.Eventually(r.t, func() bool { status, _ := r.get(path); return status == want }, patience, 20*time.Millisecond, path)
}

func TestAModelThatHangsOnInlineChecksAloneStopsTheDaemon(t *testing.T) {
	t.Parallel()
	config := configure(t)
	config.StallAfter = 4 * time.Second
	d := start(t, config, nil)
	ready, stopped := make(chan struct{}), make(chan error)
	go func() {
		stopped <- d.Run(t.Context(), guardtest.Scorer{StandIn: standIn{onScore: stall(t)}}, func() { close(ready) })
	}()
	<-ready
	require.Equal(t, event.DeadlineMissed, d.check(answer("shop", "right"), 300*time.Millisecond).Reason)
	d.awaitStatus("/-/ready", http.StatusServiceUnavailable)
	require.ErrorContains(t, <-stopped, "the model has hung")
	d.awaitStatus("/-/healthy", http.StatusServiceUnavailable)
}

func TestAPanicFailsOnlyItsOwnEventAndQuotesNoText(t *testing.T) {
	t.Parallel()
	d := start(t, configure(t), crashing{crash: func() { panic("a secret") }})
	require.Equal(t, event.ReplayFailed, d.check(answer("shop", "poison"), patience).Reason)
	require.NoError(t, d.Client.Publish(t.Context(), "shop",
		[]byte(`[{"id": "good", "prompt": "p", "response": "right"}, {"id": "bad", "prompt": "p", "response": "poison"}]`)))
	require.Equal(t, map[string]event.Reason{"a": event.ReplayFailed, "good": "", "bad": event.ReplayFailed}, d.reasons(3))
	require.Contains(t, d.log.String(), "panicked")
	require.NotContains(t, d.log.String(), "secret")
}

func TestARedecodeThatFailsIsLoggedAndNotCalledShed(t *testing.T) {
	t.Parallel()
	d := start(t, configure(t), standIn{onRedecode: func(context.Context) error { return errors.New("out of order") }})
	check := d.check(answer("shop", "wrong"), patience)
	require.Equal(t, []any{"I don't know.", false, "out of order"}, []any{check.Text, check.Redecode.Shed, check.Redecode.ModelError})
	require.Contains(t, d.log.String(), "out of order")
}

func TestAnAppThatIsNotListedIsLoggedOnce(t *testing.T) {
	t.Parallel()
	config := configure(t)
	config.Policies.Apps = map[string]policy.Policy{"support": config.Policies.Default}
	d := start(t, config, standIn{})
	for _, app := range []string{"support", "supportt", "supportt", ""} {
		d.check(answer(app, "right"), patience)
	}
	require.Equal(t, 1, strings.Count(d.log.String(), "does not list this app"))
	require.Contains(t, d.log.String(), "app=supportt")
}

// held returns a provider that answers only once it is let go, and a channel that says when it is asked.
func held(t *testing.T) (provider *testtools.Provider, asked, letGo chan struct{}) {
	asked, letGo = make(chan struct{}, 10), make(chan struct{})
	return testtools.NewProvider(t, func(request gjson.Result) string {
		asked <- struct{}{}
		<-letGo
		return repeatPrompt(request)
	}), asked, letGo
}

func TestAStopFinishesTheCallsInProgressAndTakesNoMore(t *testing.T) {
	t.Parallel()
	provider, asked, letGo := held(t)
	d, config := startGateway(t, provider.URL)
	var inProgress sync.WaitGroup
	for _, streamed := range []bool{false, true} {
		inProgress.Go(func() {
			assert.Equal(t, "It opens at 9.", d.ask("/v1/chat/completions", chatRequest("It opens at 9.", streamed)).text())
		})
		<-asked
	}
	inProgress.Go(d.stop)
	d.awaitStatus("/-/ready", http.StatusServiceUnavailable)
	for _, path := range []string{"/v1/chat/completions", "/v1/check", "/beta/litellm_basic_guardrail_api"} {
		require.Eventually(t, func() bool { return d.ask(path, "{}").status == http.StatusServiceUnavailable }, patience, 20*time.Millisecond)
	}
	close(letGo)
	inProgress.Wait()
	require.EqualValues(t, 2, start(t, config, nil).stored(stream.Scores))
}

func TestACallThatOutlastsTheDrainGetsAnErrorAndNoStandInAnswer(t *testing.T) {
	t.Parallel()
	config := configureGateway(t, testtools.NewProvider(t, repeatPrompt).URL)
	config.DrainTimeout = 100 * time.Millisecond
	model := newHolding(0)
	d := start(t, config, model)
	var calls sync.WaitGroup
	calls.Go(func() {
		assert.Equal(t, http.StatusServiceUnavailable, d.ask("/v1/chat/completions", chatRequest("hold", false)).status)
	})
	<-model.held
	d.stop()
	calls.Wait()
}

func TestKeepAlivesAreSentDuringACheckAndNotWhileTheUpstreamIsSilent(t *testing.T) {
	t.Parallel()
	const interval = 20 * time.Millisecond
	provider, silent, speak := testtools.NewProvider(t, repeatPrompt), make(chan struct{}), make(chan struct{})
	provider.BeforeWord = func(_ *http.Request, word string) {
		if word == " on" {
			close(silent)
			<-speak
		}
	}
	config := configureGateway(t, provider.URL)
	config.Web.KeepAlive = interval
	model := newHolding(0)
	response := start(t, config, model).call(t.Context(), "/v1/chat/completions", chatRequest("hold on", true))
	defer response.Body.Close()
	keepAlives, lines := make(chan struct{}, 10_000), bufio.NewScanner(response.Body)
	go func() {
		for lines.Scan() {
			if strings.HasPrefix(lines.Text(), ":") {
				keepAlives <- struct{}{}
			}
		}
	}()
	<-silent
	time.Sleep(25 * interval)
	require.LessOrEqual(t, len(keepAlives), 2, "one may stand for each read of the words that are held")
	close(speak)
	<-model.held
	require.Eventually(t, func() bool { return len(keepAlives) > 10 }, patience, interval)
	close(model.release)
}

// deferring leaves the signals of every inline check for later, and then can't get to them.
type deferring struct{ guard.Scorer }

func (d deferring) Score(ctx context.Context, requests []scoring.Request) ([]guard.Scored, error) {
	outputs, err := d.Scorer.Score(ctx, requests)
	for i := range outputs {
		outputs[i].Result.Signals, outputs[i].AwaitsSignals = nil, true
	}
	return outputs, err
}

func (deferring) AddSignals(ctx context.Context, _ []*guard.Verdict) error {
	<-ctx.Done()
	return ctx.Err()
}

func TestAVerdictWaitsForItsSignalsOnlyUntilItsMaxLag(t *testing.T) {
	t.Parallel()
	config := configure(t)
	config.Policies.Default.MaxLag = time.Second
	d := startScorer(t, config, deferring{guardtest.Scorer{StandIn: standIn{}}})
	d.check(answer("shop", "wrong"), patience)
	var result event.Result
	d.next(stream.Scores, &result)
	require.Equal(t, []any{true, []string{scoring.NoteNoSignals}}, []any{result.Tripped, result.Notes})
	require.Eventually(t, func() bool {
		return strings.Contains(d.metrics(), fmt.Sprintf(`candor_tripped_total{app="shop",model=%q} 1`, event.UnknownModel))
	}, patience, 20*time.Millisecond)
}
