package app_test

import (
	"bufio"
	"context"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"candor/alerts/policy"
	"candor/alerts/redecode"
	"candor/daemon/guard"
	"candor/daemon/testtools"
	"candor/model/infer"
	"candor/model/modeltest"
	"candor/scoring"
	"candor/scoring/claims"
	"candor/scoring/claims/claimstest"
	"candor/scoring/profile"
	"candor/stream"
	"candor/stream/event"
)

// These tests run the guard on the real checker and the real small model. Their texts are model-written.

const handbook = "You answer questions from Acme's staff, from this handbook.\n\n" +
	"Acme does not reimburse gym fees. The office opens at 8 am. Parking is free for staff. Lunch is served on the third floor.\n\n" +
	"To claim an expense, open the portal, upload the receipt, and press Submit. Claims are paid within ten days."

// counted is the real checker, with a count of what it is asked to do.
type counted struct {
	infer.Classifier
	mu     sync.Mutex
	claims map[string]int
	kept   chan struct{}
}

func (c *counted) Read(ctx context.Context, readings []infer.Reading) ([][]infer.Finding, error) {
	c.mu.Lock()
	for _, reading := range readings {
		for _, claim := range reading.Claims {
			c.claims[claim.Hypothesis]++
		}
	}
	c.mu.Unlock()
	return c.Classifier.Read(ctx, readings)
}

func (c *counted) Keep(ctx context.Context, evidence []infer.Unit) (func(), error) {
	release, err := c.Classifier.Keep(ctx, evidence)
	if len(evidence) > 0 {
		c.kept <- struct{}{}
	}
	return release, err
}

type guarded struct {
	running
	provider *testtools.Provider
	checker  *counted
}

// startGuarded has an app named for each action. Its provider answers with the request's field "answer", or "revision" once it is told off.
func startGuarded(t *testing.T, wrap func(guard.Scorer) guard.Scorer) guarded {
	provider := testtools.NewProvider(t, func(request gjson.Result) string {
		if strings.Contains(request.Raw, "A fact check") {
			return request.Get("revision").Str
		}
		return request.Get("answer").Str
	})
	config := configureGateway(t, provider.URL)
	config.Policies.Default.Action = policy.DefaultPolicy().Action
	shared, m := claimstest.Base(t), modeltest.Small(t)
	english := *shared.English
	checker := &counted{Classifier: english.Classifier, claims: map[string]int{}, kept: make(chan struct{}, 1000)}
	english.Classifier = checker
	p, err := profile.BuiltIn(m.Info())
	require.NoError(t, err)
	scorer, err := scoring.New(t.Context(), m, p, scoring.Options{
		Policy: config.Policies, Checkers: &claims.Checkers{English: &english, OtherLanguages: shared.OtherLanguages},
	})
	require.NoError(t, err)
	redecoder := redecode.Redecoder{Decoder: m, Scorer: scorer, Policies: config.Policies}
	var fleet guard.Scorer = guard.Fleet{{Model: m, Scorer: scorer, Redecoder: redecoder}}
	if wrap != nil {
		fleet = wrap(fleet)
	}
	return guarded{startScorer(t, config, fleet), provider, checker}
}

func staffRequest(question, answer, revision string, streamed bool) string {
	return fmt.Sprintf(`{"model": "m", "stream": %t, "answer": %q, "revision": %q, "messages": [
		{"role": "system", "content": %q}, {"role": "user", "content": %q}]}`, streamed, answer, revision, handbook, question)
}

func (r reply) text() (text string) {
	for line := range strings.Lines(r.body) {
		text += gjson.Get(strings.TrimPrefix(line, "data: "), "choices.0.[message,delta].0.content").Str
	}
	return text
}

// writeSlowly gives the checker time for each sentence before the next is finished.
func (g guarded) writeSlowly() {
	g.provider.BeforeWord = func(_ *http.Request, word string) {
		if strings.ContainsAny(word, ".!") {
			time.Sleep(700 * time.Millisecond)
		}
	}
}

func TestWhatTheUserIsShownByDefaultWholeAndStreamed(t *testing.T) {
	d := startGuarded(t, nil)
	d.writeSlowly()
	const steps = "To claim an expense:\n1. Open the portal.\n%s Upload the receipt.\n%s Press Submit."
	var calls sync.WaitGroup
	for _, c := range []struct{ question, answer, want string }{
		{"When does it open?", "The office opens at 8 am. Parking is free for staff.", "The office opens at 8 am. Parking is free for staff."},
		{"Does Acme pay for gyms?", "Yes! Acme reimburses gyms up to $60.", "I don't know."},
		{
			"Does Acme pay for gyms?", "Yes! Acme reimburses gyms up to $60. Parking is free for staff.",
			"Parking is free for staff." + trimNotice,
		},
		{
			"Tell me about the office.", "The office opens at 8 am. Parking costs $15 a day. Lunch is served on the third floor.",
			"The office opens at 8 am. Lunch is served on the third floor." + trimNotice,
		},
		{
			"How do I claim an expense?", fmt.Sprintf(steps, "2. Pay the $25 handling fee to Mr Okoro.\n3.", "4."),
			fmt.Sprintf(steps, "2.", "3.") + trimNotice,
		},
	} {
		for _, streamed := range []bool{false, true} {
			calls.Go(func() {
				got := d.ask("/v1/chat/completions", staffRequest(c.question, c.answer, "", streamed))
				assert.Equal(t, c.want, got.text(), "streamed: %t", streamed)
			})
		}
	}
	calls.Wait()
}

func TestAStreamIsReadOnceReleasedAsItPassesAndStoredAsItWasShown(t *testing.T) {
	d := startGuarded(t, nil)
	const begun = "The office opens at 8 am. "
	const answer = begun + "Lunch is served on the ninth floor. Parking costs $15 a day."
	for _, c := range []struct{ app, revision, want string }{
		{"abstain", "", begun + trimNotice},
		{"trim", "", begun + trimNotice},
		{"revise", "Lunch is served on the third floor.", begun + "\n\nLunch is served on the third floor."},
		{"revise", "At 8 am, the office opens up. Lunch is served on the third floor.", begun + "\n\nLunch is served on the third floor."},
	} {
		clear(d.checker.claims)
		goOn := make(chan struct{})
		d.provider.BeforeWord = func(_ *http.Request, word string) {
			switch word {
			case "The":
				<-d.checker.kept // The evidence is read before any of the answer has come.
			case " ninth":
				<-goOn
			}
		}
		response := d.call(t.Context(), "/app/"+c.app+"/v1/chat/completions", staffRequest("Tell me about it.", answer, c.revision, true))
		lines := bufio.NewScanner(response.Body)
		shown := streamedText(lines, len(begun)-1)
		require.Equal(t, strings.TrimSpace(begun), shown)
		close(goOn)
		shown += streamedText(lines, 1000)
		require.NoError(t, response.Body.Close())
		assert.Equal(t, c.want, shown, c)

		var stored event.Redecoded
		d.next(stream.Redecodes, &stored)
		assert.Equal(t, shown, stored.Text)
		for claim, times := range d.checker.claims {
			assert.True(t, times == 1 || c.app == "revise", "%q was checked %d times", claim, times)
		}
		assert.Empty(t, d.checker.kept)
	}
}

// lateSignals replays only once it is let go.
type lateSignals struct {
	guard.Scorer
	letGo chan struct{}
}

func (s lateSignals) AddSignals(ctx context.Context, verdicts []*guard.Verdict) error {
	<-s.letGo
	return s.Scorer.AddSignals(ctx, verdicts)
}

func TestTheCallerWaitsForNoSignalsAndTheOneResultHasThem(t *testing.T) {
	letGo := make(chan struct{})
	d := startGuarded(t, func(s guard.Scorer) guard.Scorer { return lateSignals{s, letGo} })
	e := event.Event{ID: "inline", Prompt: "When does it open?", Context: event.Texts{handbook}, Response: new("The office opens at 8 am.")}
	check := d.check(e, patience)
	require.Equal(t, event.Scored, check.Status)
	require.Nil(t, check.Signals)
	d.awaitStored(stream.Checked, 1)
	require.Zero(t, d.stored(stream.Scores))
	close(letGo)
	var deferred, queued event.Result
	d.next(stream.Scores, &deferred)
	require.Equal(t, *check.Risk, *deferred.Risk)

	e.ID = "queued"
	d.publish(e)
	d.next(stream.Scores, &queued)
	queued.ID = deferred.ID
	require.NotNil(t, queued.Signals)
	require.Equal(t, queued, deferred)
	d.awaitStored(stream.Checked, 0)
	require.EqualValues(t, 2, d.stored(stream.Scores))

	e.Detail = true
	require.NotNil(t, d.check(e, patience).Signals)
	fromMemory := event.Event{Model: "SmolLM2-135M-Instruct", Prompt: "What is the capital of France?", Response: new("Paris.")}
	require.NotNil(t, d.check(fromMemory, patience).Signals)
}

// busy never finishes a check that needs a model.
type busy struct {
	guard.Scorer
	began *atomic.Int32
}

func (b busy) Score(ctx context.Context, _ []scoring.Request) ([]guard.Scored, error) {
	b.began.Add(1)
	<-ctx.Done()
	return nil, ctx.Err()
}

func TestNoLoadWithholdsAnAnswerThatHasNothingToCheck(t *testing.T) {
	began := new(atomic.Int32)
	d := startGuarded(t, func(s guard.Scorer) guard.Scorer { return busy{s, began} })
	for response, want := range map[string]event.Reason{"I'm sorry, I can't help with that.": event.Refusal, " ": event.EmptyResponse} {
		check := d.check(event.Event{Prompt: "Who is Ada?", Response: &response}, patience)
		require.Equal(t, []any{want, response}, []any{check.Reason, check.Text})
	}
	require.Zero(t, began.Load())
	chat := event.Event{Prompt: "Write a line about rain.", Response: new("Rain taps softly on the roof.")}
	check := d.check(chat, time.Second)
	require.Equal(t, []any{event.NoEvidence, *chat.Response}, []any{check.Reason, check.Text})
	chat.Context = event.Texts{handbook}
	require.Equal(t, event.UncheckedText, d.check(chat, time.Second).Text)
}
