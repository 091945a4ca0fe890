package review_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"candor/stream"
	"candor/stream/event"
)

func TestAnObservedAnswerShowsWhatTrimWouldHave(t *testing.T) {
	s := newSite(t)
	publish := func(app, response string, adjust func(*event.Result)) {
		e := s.answer(response)
		e.App = app
		result := scored(e)
		adjust(&result)
		s.publish(e, result)
	}
	publish("support", "It is free. It opens at 11.", func(*event.Result) {})
	publish("pilot", "It opens at 9.", func(*event.Result) {})
	publish("pilot", "Hello there. It opens at 11.", func(r *event.Result) {
		r.Claims[0].Verdict, r.Claims[0].Aside = event.NeedsNoEvidence, true
	})
	publish("pilot", "<think>Café hours?</think>🙂 It is free. It opens at 11. It has maps.", func(r *event.Result) {
		r.Claims[0].Start = 26
	})
	rules := policyOf("pilot")
	p := s.open("")
	p.awaitAnswer(4)
	require.Equal(t, "🙂 It is free. It has maps.\n\n"+rules.TrimNotice(""), p.Text(".redecode .prose"))
	p.Look("with-trim")
	p.Keyboard.MustType('j')
	p.awaitAnswer(3)
	require.Equal(t, rules.Abstentions("")[0], p.Text(".redecode .prose"))
	for _, sequence := range []int{2, 1} {
		p.Keyboard.MustType('j')
		p.awaitAnswer(sequence)
		require.Zero(t, p.Count(".redecode"))
	}
}

func TestEachAppHasTheAnswersThatEachRateWouldChange(t *testing.T) {
	s := newSite(t)
	publish := func(app string, risk float64, adjust func(*event.Result)) {
		e := s.answer("It opens at 9.")
		e.App = app
		result := scored(e)
		result.Risk, result.Tripped, result.Checker = &risk, risk > 0.8, "checker"
		adjust(&result)
		s.publish(e, result)
	}
	for _, risk := range []float64{0.1, 0.5, 0.6, 0.82, 0.95} {
		publish("pilot", risk, func(*event.Result) {})
	}
	publish("pilot", 0.82, func(r *event.Result) { r.Judge = &event.Judgement{Status: event.Judged} })
	publish("pilot", 0.99, func(r *event.Result) { r.Claims, r.Calls = nil, []event.CallVerdict{{Verdict: event.Contradicted}} })
	publish("pilot", 0, func(r *event.Result) { r.Risk, r.Status = nil, event.Unchecked })
	publish("support", 0.99, func(r *event.Result) { r.Profile = "earlier" })
	p := s.open("view=rates")
	p.AwaitText("#rates h2", "pilot action: observe|support action: trim")
	require.Equal(t, "1 of 6 · 16.7%|2 of 6 · 33.3%|3 of 6 · 50.0%|3 of 6 · 50.0%|Not known|Not known|Not known|1 of 1 · 100.0%",
		p.Text("#rates td"))
	p.Look("rates")
	p.Resize(360, 640)
	p.requireFits(t)
	p.Look("phone-rates")

	_, reply := s.request("GET", "/v1/results/rates?app=support", "")
	require.Equal(t, `["support"]`, gjson.Get(reply, "apps.#.app").Raw)
}

func TestAnyFilteredListIsExported(t *testing.T) {
	s := newSite(t)
	s.publishAnswers(1, "It opens at 11.")
	s.expire(stream.Texts)
	s.publishAnswers(2, "It opens at 9.")
	s.publishAnswers(60, "It opens at 11.")
	require.NoError(t, s.archive.SetLabel(t.Context(), 63, new(true), false))
	p := s.open("status=tripped")
	p.awaitAnswer(63)
	p.MustEval(`() => (URL.createObjectURL = (file) => ((window.saved = file), "data:,"), HTMLAnchorElement.prototype.click = () => {})`)
	p.click("#export-list")
	p.MustWait(`() => window.saved !== undefined`)
	lines := strings.Split(strings.TrimSpace(p.MustEval(`() => saved.text()`).Str()), "\n")
	require.Len(t, lines, 61)
	for i, line := range lines[:60] {
		row, err := event.ParseLabelled([]byte(line))
		require.NoError(t, err)
		require.EqualValues(t, fmt.Sprint("answer-", 63-i), row.ID)
		require.Equal(t, "It opens at 11.", *row.Response)
		require.Equal(t, i == 0, row.Hallucinated != nil)
	}
	require.Equal(t, `["answer-1",0.95]`, gjson.Get(lines[60], "[id,response,candor_result.risk]").Raw, "one whose text has expired")
}

func TestAnIdFindsItsAnswerAndAnUnknownFilterIsRefused(t *testing.T) {
	s := newSite(t)
	const id = "a+b/é"
	for _, id := range []event.Text{id, id + "#1", "a"} {
		e := s.answer("It opens at 9.")
		e.ID = id
		s.publish(e, scored(e))
	}
	header := url.PathEscape(id)
	for _, written := range []string{header, url.QueryEscape(id), url.QueryEscape(header)} {
		require.Equal(t, `["a+b/é#1","a+b/é"]`, s.listed("id="+written))
	}
	require.Equal(t, `[]`, s.listed("id=b"))
	for path, cause := range map[string]string{
		"results?outcome=kept": `"outcome"`, "results?app=a&app=b": "only once", "results?id=": "empty", "results?sample=1": "true or false",
		"results?app=%zz": "can't be read", "results?label=yes": "any, wrong, right", "results/export?tripped=true": `"tripped"`,
		"results/rates?status=tripped": `"status"`, "labels?model=m": `"model"`, "labels?sampled=yes": "true or false",
		"labels/counts?app=a": `"app"`,
	} {
		status, reply := s.request("GET", "/v1/"+path, "")
		require.Equal(t, http.StatusBadRequest, status, path)
		require.Contains(t, reply, cause)
	}

	p := s.open("")
	p.AwaitCount("#rows li", 3)
	p.MustElement(`#filters [name="id"]`).MustInput(header).MustType(input.Enter)
	p.AwaitCount("#rows li", 2)
}
