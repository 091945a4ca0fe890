package review_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"candor/stream"
	"candor/stream/erase"
	"candor/stream/event"
	"candor/stream/store"
)

func TestTheListStaysLiveOrSaysThatItIsPaused(t *testing.T) {
	s := newSite(t)
	s.publishAnswers(1, "It opens at 9.")
	p := s.open("")
	p.awaitAnswer(1)
	s.publishAnswers(60, "It opens at 9.")
	p.AwaitText("#count.live", "Live · 61 of 61")
	require.Equal(t, "61", p.sequences()[0])

	t.Log("it pauses for older results, and still counts, and still notices an outage")
	p.click("#more")
	p.AwaitCount("#rows li", 61)
	s.publishAnswers(1, "It opens at 9.")
	p.refresh()
	p.AwaitText("#count:not(.live)", "Paused · 62 of 62")
	s.down.Store(true)
	p.AwaitText("#problem", "can't be reached")
	p.AwaitText("#count:not(.live)", "Not updating")
	s.down.Store(false)
	p.click("#count button")
	p.AwaitText("#count.live", "Live · 62 of 62")
	require.Equal(t, "answer-1", p.Text(idFact), "the answer that was being read stays open")

	t.Log("it also pauses where new results would push out an answer that someone chose")
	p.Keyboard.MustType('j', 'j')
	p.awaitAnswer(61)
	s.publishAnswers(50, "It opens at 9.")
	p.refresh()
	p.AwaitText("#count", "Paused · 112 of 112")
	p.Keyboard.MustType('j')
	p.awaitAnswer(60)
}

func TestAHungDaemonIsNotCalledLive(t *testing.T) {
	s := newSite(t)
	s.publishAnswers(1, "It opens at 9.")
	p := s.open("")
	p.AwaitText("#count.live", "Live")
	release := s.hold(&s.reads)
	p.AwaitText("#count:not(.live)", "Not updating")
	require.Zero(t, p.Count("#problem"), "it waited for the request to time out")
	release()
	p.AwaitText("#count.live", "Live")
}

func TestWhatFailsDuringARestartLoadsAfterItOrStaysReported(t *testing.T) {
	s := newSite(t)
	s.publishAnswers(2, "It opens at 9.")
	p := s.open("")
	p.awaitAnswer(2)
	s.down.Store(true)
	const rowsTop = `() => document.querySelector("#rows").getBoundingClientRect().top`
	p.AwaitText("#count", "2 of 2 results")
	before := p.MustEval(rowsTop).Num()
	p.Keyboard.MustType('w')
	p.AwaitText("#failure", "The label was not saved")
	require.LessOrEqual(t, p.MustEval(rowsTop).Num(), before, "the message pushed the rows down")
	require.Zero(t, p.Count("#rows .label"))
	p.click("#rows li:last-child a")
	p.AwaitText("#detail", "Waiting for the daemon")
	p.click("#export")
	p.AwaitText("#failure", "The labels were not exported. The daemon can't be reached.")
	p.Look("down")

	s.down.Store(false)
	p.awaitAnswer(1)
	p.AwaitCount("#problem", 0)
	require.Contains(t, p.Text("#failure"), "not exported")
	p.click("#failure button")
	require.Zero(t, p.Count("#failure"))
}

func TestAnOpenAnswerGainsItsRedecodeAndLeavesWhenErased(t *testing.T) {
	s := newSite(t)
	e := s.answer("The secret door opens at 11.")
	s.publish(e, scored(e))
	p := s.open("")
	p.awaitAnswer(1)
	redecoded := event.Redecoded{Origin: e.Origin(), Redecode: event.Redecode{Outcome: "trimmed", Method: "upstream", Text: "It opens."}}
	_, err := s.store.Put(t.Context(), store.Output{Topic: stream.Redecodes, App: e.App, Key: e.Key(), Value: redecoded})
	require.NoError(t, err)
	p.AwaitText("#detail .redecode", "Re-decode · TrimmedIt opens.")
	require.Contains(t, p.Text("#detail .facts"), "upstream")
	words := func(redecode string) string {
		return p.MustEval(`async () => (await import("./assets/words.js")).redecodeWords(` + redecode + `).join("|")`).Str()
	}
	require.Regexp(t, `^Flagged\|.*not revised: the app has no upstream model`, words(`{outcome: "flagged", not_revised: "no_upstream"}`))
	require.Equal(t, "constructor|It was not revised: new_reason.", words(`{outcome: "constructor", not_revised: "new_reason"}`))

	_, err = erase.Events(t.Context(), s.store, e.App, []string{string(e.ID)})
	require.NoError(t, err)
	p.refresh()
	p.AwaitText("#detail", "expired or was erased")
	p.AwaitCount("#rows li", 0)
	require.NotContains(t, p.MustHTML(), "secret door")
}

func TestALinkShowsItsRangeItsMistakeAndKeepsTheStoredToken(t *testing.T) {
	s := newSite(t)
	s.publishAnswers(2, "It opens at 9.")
	p := s.open(fmt.Sprint("until=", time.Date(2020, 6, 15, 12, 0, 0, 0, time.UTC).UnixMilli()))
	p.AwaitText("#no-rows", "Nothing matches")
	require.Regexp(t, "^Until .*2020", p.Text("#range"))
	p.click("#range a")
	p.AwaitCount("#rows li", 2)

	p.MustNavigate("about:blank").MustNavigate(s.url + "/#status=triped&token=an-old-token")
	p.AwaitText("#no-rows", "The status must be one of: tripped")
	p.AwaitText("#notice", "The link's token was refused")
	p.Look("bad-link")
	p.click("#range a")
	p.AwaitCount("#rows li", 2)
	require.Equal(t, token, p.MustEval(`() => localStorage.getItem("candor-token")`).Str())
	require.NotContains(t, p.MustInfo().URL, "token")

	p.MustNavigate(s.url + "/#outcome=trimmed")
	p.AwaitText("#no-rows", `There is no filter "outcome"`)
}
