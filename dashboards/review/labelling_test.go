package review_test

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/require"
)

func TestTypingAfterScoringStaysInTheBoxAndLabelsNothing(t *testing.T) {
	s := newSite(t)
	s.publishAnswers(3, "It opens at 9.")
	p := s.open("")
	p.awaitAnswer(3)
	p.click(`nav [data-view="try"]`)
	p.MustElement("#try [name=prompt]").MustInput("When?")
	p.MustElement("#try [name=context]").MustInput("It opens at 9.")
	box := p.MustElement("#try [name=response]").MustInput("It opens at 11.")
	p.click("#try button")
	p.AwaitText("#detail .claims", "Contradicted")
	p.Keyboard.MustType([]input.Key(" we were")...)
	require.Equal(t, "It opens at 11. we were", box.MustText())

	p.click("#detail h2")
	p.Keyboard.MustType('j', 'w', 'r', 'x')
	require.Zero(t, p.Count("#detail .labelling, #detail .mark"))
	p.click(`nav [data-view="labels"]`)
	p.AwaitText("#counts", "No labels yet")
	require.Empty(t, s.labels())
}

func TestASecondPressDoesNotLabelTheNextAnswerUnread(t *testing.T) {
	s := newSite(t)
	s.publishAnswers(4, "It opens at 9.")
	p := s.open("")
	p.awaitAnswer(4)

	t.Log("the second click comes as soon as the next answer is there")
	p.MustEval(`(selector) => new MutationObserver((_, observer) => {
		if (document.querySelector(selector)?.textContent !== "answer-3") return;
		observer.disconnect();
		document.querySelector(".labelling .wrong").click();
	}).observe(document.querySelector("#detail"), { childList: true })`, idFact)
	p.click(".labelling .wrong")
	p.AwaitText("#notice", "had only just opened")
	require.Equal(t, map[string]bool{"answer-4": true}, s.labels())

	t.Log("or during a slow save")
	read()
	release := s.hold(&s.saves)
	p.Keyboard.MustType('w', 'w', 'r')
	p.AwaitText("#notice", "still being saved")
	release()
	p.awaitAnswer(2)
	read()
	require.Equal(t, map[string]bool{"answer-4": true, "answer-3": true}, s.labels())
}

func TestUndoTakesBackTheLabelJustGiven(t *testing.T) {
	s := newSite(t)
	s.publishAnswers(3, "It opens at 9.")
	require.NoError(t, s.archive.SetLabel(t.Context(), 3, new(false), true))
	require.NoError(t, s.archive.SetLabel(t.Context(), 2, new(false), false))
	before := s.exported()
	p := s.open("")
	p.awaitAnswer(3)
	release := s.hold(&s.saves)
	p.Keyboard.MustType('w', 'u')
	release()
	p.AwaitText("#notice", "Undone")
	p.awaitAnswer(3)
	require.ElementsMatch(t, before, s.exported())

	t.Log("after a move by hand, u removes the open answer's label, which the notice can bring back")
	p.Keyboard.MustType('j')
	p.awaitAnswer(2)
	p.Keyboard.MustType('u')
	p.AwaitText("#notice", "Label removed")
	require.Equal(t, map[string]bool{"answer-3": false}, s.labels())
	p.click("#notice button")
	p.AwaitText("#notice", "Undone")
	require.ElementsMatch(t, before, s.exported())
}

func TestASampleIsDrawnOnceThereAreResultsAndSurvivesAReload(t *testing.T) {
	s := newSite(t)
	p := s.open("view=sample")
	p.AwaitText("#no-rows", "No results yet")
	s.publishAnswers(12, "It opens at 9.")
	p.AwaitText("#count", " 12 unlabelled")
	p.click("#count button")
	p.AwaitCount("#rows li", 12)
	drawn := p.sequences()
	p.awaitAnswer(drawn[0])
	p.Keyboard.MustType('r')
	p.awaitAnswer(drawn[1])

	s.publishAnswers(5, "It opens at 9.")
	loaded := p.WaitNavigation(proto.PageLifecycleEventNameLoad)
	p.MustReload()
	loaded()
	p.AwaitText("#count", "1 of 12 labelled")
	p.awaitAnswer(drawn[1])
	require.Equal(t, drawn, p.sequences())

	t.Log("after the last answer is labelled and another sample drawn, a key labels the new first answer")
	last := drawn[len(drawn)-1]
	p.click("#rows li:last-child a")
	p.awaitAnswer(last)
	p.Keyboard.MustType('w')
	p.AwaitText("#notice", "That was the last")
	p.click("#count button")
	p.AwaitText("#count", "0 of 15 labelled")
	first := p.sequences()[0]
	p.awaitAnswer(first)
	p.Keyboard.MustType('r')
	p.AwaitText("#count", "1 of 15 labelled")
	require.Equal(t, map[string]bool{"answer-" + drawn[0]: false, "answer-" + last: true, "answer-" + first: false}, s.labels())
	for _, row := range s.exported() {
		require.EqualValues(t, "sampled", row.Source)
	}
	require.NotContains(t, p.sequences(), last)
}

func TestShortcutsWorkWhileAFilterHasTheFocus(t *testing.T) {
	s := newSite(t)
	for _, app := range []string{"support", "support", "jobs", "returns"} { // The menu's own search would find these by j and r.
		e := s.answer("It opens at 9.")
		e.App = app
		s.publish(e, scored(e))
	}
	p := s.open("")
	p.awaitAnswer(4)
	menu := p.MustElement(`select[name="app"]`).MustFocus()
	p.Keyboard.MustType('s')
	p.awaitAnswer(2)
	p.Keyboard.MustType('j')
	p.awaitAnswer(1)
	p.Keyboard.MustType('r')
	p.AwaitText("#rows .label", "right")
	require.Equal(t, "support", menu.MustProperty("value").Str())
	require.Equal(t, map[string]bool{"answer-1": false}, s.labels())
}
