package review_test

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/require"

	"candor/stream"
	"candor/stream/event"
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
	read()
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
	p.AwaitText("#notice", "Labelled wrong. What you pressed next was not used.")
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

func TestTypingInAFilterLabelsNothing(t *testing.T) {
	s := newSite(t)
	s.publishAnswers(2, "It opens at 11.")
	s.publishAnswers(1, "It opens at 9.")
	p := s.open("")
	p.awaitAnswer(3)
	menu := p.MustElement(`select[name="status"]`).MustFocus()
	p.Keyboard.MustType('t')
	p.awaitAnswer(2)
	p.Keyboard.MustType([]input.Key("ripped")...)
	require.Equal(t, "tripped", menu.MustProperty("value").Str())

	t.Log("Escape gives the keys back")
	p.Keyboard.MustType(input.Escape, 'w')
	p.awaitAnswer(1)
	require.Equal(t, map[string]bool{"answer-2": true}, s.labels())
}

func TestOnAPhoneADoubleTapLabelsNothingAndTheNoticeCoversNothing(t *testing.T) {
	s := newSite(t)
	s.publishAnswers(3, "It opens at 9.")
	p := s.open("view=labels")
	p.AwaitText("#counts", "No labels yet")
	p.Resize(360, 640)
	p.click(`nav [data-view=""]`)
	p.AwaitCount("#rows li", 3)
	p.requireFits(t)
	p.Look("phone-list")
	p.MustEval(`() => new MutationObserver((_, observer) => {
		const button = document.querySelector(".labelling .right");
		if (button) observer.disconnect();
		button?.click();
	}).observe(document.querySelector("#detail"), { childList: true })`)
	p.click("#rows a")
	p.AwaitText("#notice", "had only just opened")
	require.Empty(t, s.labels())

	read()
	p.click(".labelling .wrong")
	p.awaitAnswer(2)
	p.AwaitCount("#notice button", 1)
	p.Look("phone-notice")
	require.True(t, p.MustEval(`() => {
		const [answer, notice] = ["#detail", "#notice"].map((id) => document.querySelector(id).getBoundingClientRect());
		return answer.bottom <= notice.top;
	}`).Bool())
}

func TestUnmarkingTakesBackOnlyALabelThatAMarkGave(t *testing.T) {
	for keys, want := range map[string]map[string]bool{"wkxjkx": {"answer-2": true}, "xwkx": {"answer-2": true}, "xjkx": {}} {
		t.Run(keys, func(t *testing.T) {
			s := newSite(t)
			s.publishAnswers(2, "It opens at 11.")
			p := s.open("")
			p.awaitAnswer(2)
			for i, key := range keys {
				switch p.Keyboard.MustType(input.Key(key)); {
				case key == 'w' || key == 'j':
					p.awaitAnswer(1)
				case key == 'k':
					p.awaitAnswer(2)
				case i < len(keys)-1:
					p.AwaitText("#notice", "Marked wrong")
				}
			}
			p.AwaitText("#notice", "Unmarked")
			require.Equal(t, want, s.labels())
		})
	}
}

func TestKeysPressedDuringASlowSaveAreAllUsed(t *testing.T) {
	s := newSite(t)
	s.publishAnswers(2, "It opens at 11. It shuts at 11.")
	p := s.open("")
	p.awaitAnswer(2)
	release := s.hold(&s.saves)
	p.Keyboard.MustType('x', 'n', 'x', 'w', 'j')
	p.awaitAnswer(1)
	p.Keyboard.MustType('r')
	release()
	p.AwaitText("#notice", "Labelled right")
	require.Equal(t, map[string]bool{"answer-2": true, "answer-1": false}, s.labels())
	require.Equal(t, []event.Span{{End: 15}, {Start: 16, End: 31}}, s.exported()[0].Spans)

	t.Log("a key for an answer that has not loaded is refused, and says so")
	s.hold(&s.reads)
	p.Keyboard.MustType('k', 'r')
	p.AwaitText("#notice", "has not loaded yet")
}

func TestAReviewerIsToldOfAnothersLabelBeforeReplacingIt(t *testing.T) {
	s := newSite(t)
	s.publishAnswers(1, "It opens at 9.")
	p := s.open("")
	p.awaitAnswer(1)
	require.NoError(t, s.archive.SetLabel(t.Context(), 1, new(true), false))
	p.refresh()
	p.AwaitText("#rows .label", "wrong")
	p.Keyboard.MustType('r')
	p.AwaitText("#failure", "Someone else has changed it: the answer now is labelled wrong")
	require.Equal(t, map[string]bool{"answer-1": true}, s.labels())
	p.Keyboard.MustType('r')
	p.AwaitText("#notice", "Labelled right, in place of wrong")
	require.Equal(t, map[string]bool{"answer-1": false}, s.labels())

	t.Log("nor does an undo replace a later label")
	require.NoError(t, s.archive.SetLabel(t.Context(), 1, nil, false))
	p.Keyboard.MustType('u')
	p.AwaitText("#failure", "the answer now has no label")
	require.Empty(t, s.labels())
}

func TestALabelOutlivesItsTextAndItsResult(t *testing.T) {
	s := newSite(t)
	s.publishAnswers(3, "It opens at 11.")
	require.NoError(t, s.archive.SetLabel(t.Context(), 1, new(true), true))
	require.NoError(t, s.archive.SetLabel(t.Context(), 2, new(false), false))
	s.expire(stream.Texts)
	p := s.open("label=any")
	p.awaitAnswer(2)
	require.Equal(t, []string{"2", "1"}, p.sequences())

	t.Log("the last copy of a text is deleted only once that is confirmed")
	p.Keyboard.MustType('u')
	p.AwaitText("#last-copy", "only copy")
	p.Look("last-copy")
	p.Keyboard.MustType(input.Enter)
	p.AwaitCount("#last-copy", 0)
	require.Len(t, s.labels(), 2)
	p.Keyboard.MustType('u')
	p.AwaitCount("#last-copy", 1)
	p.click(`#last-copy [value="yes"]`)
	p.AwaitText("#notice", "were deleted")
	require.Zero(t, p.Count("#notice button"))
	require.Equal(t, map[string]bool{"answer-1": true}, s.labels())

	t.Log("without its result, a label is still listed, opened by its old link, changed and removed")
	s.expire(stream.Scores)
	p.MustNavigate(s.url + "/#result=1")
	p.AwaitText(".verdict", "Its result has expired")
	p.click(`nav [data-view="labels"]`)
	p.click("#counts .labelled")
	p.AwaitText("#count", "1 of 1 labelled")
	p.awaitAnswer(1)
	require.Equal(t, "Contradicted", p.Text(".claims .badge"))
	p.Look("expired")
	p.Keyboard.MustType('r')
	p.AwaitText("#rows .label", "right")
	require.EqualValues(t, "sampled", s.exported()[0].Source)
	read()
	p.click(".labelling .remove")
	p.AwaitCount("#last-copy", 1)
	p.click(`#last-copy [value="yes"]`)
	p.AwaitText("#no-rows", "Nothing matches")
	require.Empty(t, s.labels())
}
