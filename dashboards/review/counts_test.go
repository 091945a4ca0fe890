package review_test

import (
	"net/http"
	"regexp"
	"testing"

	"github.com/nats-io/nats.go"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"candor/alerts/rules"
	"candor/dashboards/review"
	"candor/stream"
	"candor/stream/erase"
	"candor/stream/event"
	"candor/stream/store"
)

func TestEachAppsLabelsGiveItsRatesAndWhatARefitNeeds(t *testing.T) {
	s := newSite(t)
	label := func(count int, app, response string, wrong, sampled bool) {
		for range count {
			e := s.answer(response)
			e.App = app
			require.NoError(t, s.archive.SetLabel(t.Context(), s.publish(e, scored(e)), &wrong, sampled))
		}
	}
	const trips, passes = "It opens at 11.", "It opens at 9."
	label(1, "support", trips, false, true)
	label(9, "support", passes, false, true)
	label(5, "support", trips, true, true)
	label(5, "support", passes, true, true)
	label(3, "support", trips, true, false)
	label(46, "travel", passes, false, true)
	p := s.open("view=labels")
	p.AwaitText("#counts h2", "support 23 labels|travel 46 labels")
	p.Look("labels")
	// The intervals are from published tables of Clopper and Pearson's: 0.3% to 44.5% for 1 of 10, and 18.7% to 81.3% for 5 of 10.
	require.Equal(t, "10|10|1 of 10 · 10% (0% to 45%)|5 of 10 · 50% (19% to 81%)|0|3|–|3 of 3 · 100% (29% to 100%)",
		p.Text("#counts article:first-of-type td"))
	require.Regexp(t, `needs 35 more right answers .* With 10 more wrong answers.*\|There are enough .* With 20 more wrong`, p.Text(".needs"))

	_, err := erase.Events(t.Context(), s.store, "support", []string{"answer-1"})
	require.NoError(t, err)
	p.refresh()
	p.AwaitText("#counts td", "0 of 9")
}

func TestALabelOfRelease33fda44IsCountedAndExported(t *testing.T) {
	s := newSite(t)
	kept, expired := s.answer("It opens at 11."), s.answer("It opens at 11.")
	s.publish(kept, scored(kept))
	for _, e := range []event.Event{kept, expired} {
		_, err := s.store.Put(t.Context(), store.Output{
			Topic: stream.Labels, App: e.App, Header: nats.Header{"Candor-Key": {e.Key()}},
			Value: map[string]any{"id": e.ID, "app": e.App, "hallucinated": true, "sampled": true, "event": e},
		})
		require.NoError(t, err)
	}
	_, reply := s.request("GET", "/v1/labels/counts", "")
	require.JSONEq(t, `[["context", 2, 1, 1, 18]]`,
		gjson.Get(reply, "counts.#.[case,sampled.wrong,sampled.caught.count,sampled.caught.of,more_wrong]").Raw)
	require.Equal(t, map[string]bool{"answer-1": true, "answer-2": true}, s.labels())

	t.Log("the one whose result has expired can be listed, read and removed")
	require.Equal(t, `["answer-1","answer-2"]`, s.listed("label=wrong"))
	require.Equal(t, `["answer-2"]`, s.listed("label=any&before=1"))
	require.Equal(t, `[]`, s.listed("label=right"))
	p := s.open("label=any")
	p.awaitAnswer(1)
	p.Keyboard.MustType('j')
	p.awaitAnswer(2)
	require.Equal(t, "It opens at 11.", p.Text(".response .prose"))
	status, _ := s.request("PUT", "/v1/results/"+p.sequences()[1]+"/label", `{"hallucinated": null}`)
	require.Equal(t, http.StatusOK, status)
	require.Equal(t, map[string]bool{"answer-1": true}, s.labels())
}

func TestALabelsSpansAreCheckedAndExportedInOrder(t *testing.T) {
	s := newSite(t)
	s.publishAnswers(1, "🙂 It opens at 11.")
	status, _ := s.request("PUT", "/v1/results/1/label",
		`{"hallucinated": true, "spans": [{"start": 14, "end": 17}, {"start": 0, "end": 1}, {"start": 14, "end": 17}]}`)
	require.Equal(t, http.StatusOK, status)
	for _, bad := range []string{
		`true, "spans": [{"start": 14, "end": 18}]`, `true, "spans": [{"start": -1, "end": 2}]`, `true, "spans": [{}]`, `true, "spans": "all"`,
		`false, "spans": [{"start": 0, "end": 1}]`, `null, "spans": [{"start": 0, "end": 1}]`,
	} {
		status, reply := s.request("PUT", "/v1/results/1/label", `{"hallucinated": `+bad+`}`)
		require.Equal(t, http.StatusBadRequest, status, bad)
		require.Contains(t, reply, `"spans"`)
	}
	_, exported := s.request("GET", "/v1/labels", "")
	require.Contains(t, exported, `"spans":[{"start":0,"end":1},{"start":14,"end":17}]`)
}

func TestTheRunbooksIndexLeadsFromEachAlertToItsRunbook(t *testing.T) {
	page := string(review.Runbooks())
	index := regexp.MustCompile(`(?s)<nav.*</nav>`).FindString(page)
	for _, rule := range rules.All(rules.DefaultSettings()) {
		require.Regexp(t, `href="#`+rule.Runbook.Anchor()+`".*`+rule.Name, index)
		require.Contains(t, page, `<section id="`+rule.Runbook.Anchor()+`">`)
	}
}
