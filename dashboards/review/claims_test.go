package review_test

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/scoring"
	"candor/scoring/exchange"
	"candor/stream/event"
)

func parse(t *testing.T, written string) event.Event {
	e, err := event.Parse([]byte(written))
	require.NoError(t, err)
	return e
}

func TestEachClaimShowsItsOwnEvidenceAndCanBeLabelled(t *testing.T) {
	s := newSite(t)
	e := parse(t, `{"id": "answer-1", "app": "support", "context": ["Returns are free. 🙂 Refunds take 5 days."], "messages": [
		{"role": "user", "content": "Cancel my order."},
		{"role": "assistant", "tool_calls": [{"function": {"name": "cancel_order", "arguments": "{\"order\": 42}"}}]},
		{"role": "tool", "content": "{\"ok\": true}"}],
		"response": "🙂 I cancelled order 42. Your refund takes 11 days. You get a voucher."}`)
	result := scored(e)
	result.Claims[0].Evidence = &event.Location{Field: event.InToolCalls, Index: 1}
	result.Claims[1].Evidence = &event.Location{Field: event.InContext, Start: 20, End: 40}
	result.Claims[2].Evidence, result.Claims[2].Verdict, result.Claims[2].Risk = nil, event.Unsupported, 0.9
	s.publish(e, result)
	p := s.open("")
	p.awaitAnswer(1)
	require.Equal(t, "Supported|Contradicted|No evidence", p.Text(".claims .badge"))
	require.Equal(t, "Refunds take 5 days.", p.Text(".evidence .picked"))
	require.Equal(t, "Passage 1 Refunds take 5 days.", p.Text(".claims blockquote"))
	p.click(".claims li:first-child .claim")
	require.Equal(t, "🙂 I cancelled order 42.", p.Text(".response .picked"))
	require.Equal(t, `{"order": 42}`, p.Text(".evidence .picked"))
	require.Equal(t, `Call to cancel_order {"order": 42}`, p.Text(".claims blockquote"))
	require.Equal(t, "Passage 1|User|Call to cancel_order|Result of cancel_order", p.Text(".evidence h4"))
	p.Keyboard.MustType('n', 'n')
	require.Contains(t, p.Text(".claims .picked"), "Nothing that was given mentions it")
	require.Zero(t, p.Count(".evidence .picked"))

	p.Keyboard.MustType('x')
	p.AwaitCount(`.claims [aria-pressed="true"]`, 1)
	read()
	p.click(".claims li:nth-child(2) .mark")
	p.AwaitCount(`.claims [aria-pressed="true"]`, 2)
	p.Look("claims")
	rows := s.exported()
	require.True(t, bool(*rows[0].Hallucinated))
	require.Equal(t, []event.Span{{Start: 24, End: 50}, {Start: 51, End: 69}}, rows[0].Spans)
	require.Equal(t, "Your refund takes 11 days.", string([]rune(*rows[0].Response)[24:50]))

	t.Log("labelling the answer wrong keeps its marks, and labelling it right clears them")
	p.Keyboard.MustType('w')
	p.AwaitText("#notice", "Labelled wrong")
	require.Equal(t, rows, s.exported())
	p.Keyboard.MustType('r')
	p.AwaitCount(`.claims [aria-pressed="true"]`, 0)
	require.Empty(t, s.exported()[0].Spans)
}

func TestAllOfALongContextAndTheLastWordsOfALongAnswerAreShown(t *testing.T) {
	s := newSite(t)
	e := s.answer("It opens at 11 on Monday. " + strings.Repeat("The museum has a fine collection of maps. ", 70) + "It opens at 11.")
	e.Context = nil
	for i := range 11 {
		e.Context = append(e.Context, fmt.Sprintf("Room %d has maps. It also has globes and a bench to rest on.", i+1))
	}
	e.Context = append(e.Context, "Doors unlock at nine.")
	result := scored(e)
	result.Notes, result.Claims[71].Risk = []string{scoring.NoteSearched}, 0.99
	s.replayed = func(r *event.Result) []string {
		r.Claims[len(r.Claims)-1].Read = []event.Location{{Field: event.InContext, Index: 2, End: 16}}
		return e.Context[:1]
	}
	s.publish(e, result)
	p := s.open("")
	p.awaitAnswer(1)
	require.Equal(t, strings.Join(e.Context, "|"), p.Text(".evidence p"))
	require.Equal(t, "It opens at 11.", p.Text(".response .picked"))
	require.True(t, p.inView(".response .picked"))
	p.AwaitText(".evidence .read", "Room 3 has maps.")
	require.Equal(t, strings.Join(e.Context, "|"), p.Text(".evidence p"))
	require.Contains(t, p.Text(".context .note"), "too long to read whole")
	p.Look("long")
	require.True(t, p.inView(".evidence .picked"))
	require.True(t, p.inView(".claims .picked blockquote"))
	for _, want := range []string{"It opens at 11 on Monday.", "It opens at 11."} {
		p.MustEval(`() => document.querySelector("#detail").scrollTo(0, 9999)`)
		p.Keyboard.MustType('n')
		require.Equal(t, want, p.Text(".response .picked"))
		require.True(t, p.inView(".response .picked"))
	}

	t.Log("Try it shows all of it too")
	p.click(`nav [data-view="try"]`)
	for name, text := range map[string]string{"prompt": "When?", "context": strings.Join(e.Context, "\n\n"), "response": "It opens at 11."} {
		p.MustElement("#try [name=" + name + "]").MustInput(text)
	}
	p.click("#try button")
	p.AwaitText(".evidence p", strings.Join(e.Context, "\n\n"))
}

// silence is a WAV file of a minute.
func silence() event.Source {
	const rate, size = 8000, 60 * 8000
	file, _ := binary.Append([]byte("RIFF"), binary.LittleEndian, uint32(36+size))
	file, _ = binary.Append(append(file, "WAVEfmt "...), binary.LittleEndian, []uint32{16, 1<<16 | 1, rate, rate, 8<<16 | 1})
	file, _ = binary.Append(append(file, "data"...), binary.LittleEndian, uint32(size))
	return event.SourceOf(append(file, strings.Repeat("\x80", size)...))
}

func TestAReplayLeavesAPlayingRecordingAndTheScrollingAlone(t *testing.T) {
	s := newSite(t)
	e := s.answer(strings.Repeat("The caller asks about maps. ", 70) + "They come at 11.")
	e.Audio = event.Sources{silence()}
	s.publish(e, scored(e))
	s.replayed = func(r *event.Result) []string {
		r.Transcript = "I will come at nine."
		return nil
	}
	release := s.hold(&s.replays)
	p := s.open("")
	p.awaitAnswer(1)
	p.AwaitText(".transcript", "Transcribing")
	p.click("#detail h2") // A browser plays nothing before the first click.
	p.MustEval(`async () => {
		await (window.recording = document.querySelector("audio")).play();
		document.querySelector(".response .prose").scrollTop = 20;
		document.querySelector("#detail").scrollTop = 30;
	}`)
	release()
	p.AwaitCount("#detail svg", 2)
	require.Equal(t, "I will come at nine.", p.Text(".transcript .prose"))
	p.Keyboard.MustType('x')
	p.AwaitText("#rows .label", "wrong")
	require.Equal(t, "[true,false,20,30]", p.MustEval(`() => [recording.isConnected, recording.paused,
		document.querySelector(".response .prose").scrollTop, document.querySelector("#detail").scrollTop]`).JSON("", ""))
}

func TestOtherKindsOfAnswerShowWhatTheyHave(t *testing.T) {
	s := newSite(t)
	calls := parse(t, `{"id": "answer-1", "app": "support", "prompt": "Book a table.",
		"tool_calls": [{"function": {"name": "book", "arguments": "{\"seats\": 2}"}}, {"action": "unheard-of"}]}`)
	s.publish(calls, event.Unscored(calls, event.ToolCallsOnly, nil))

	s.published++
	old := s.answer("It opens at 11.") // Release 33fda44 stored spans and no claims.
	old.Context = event.Texts{"There is a café. The museum opens at 9. It is free."}
	result := scored(old)
	result.Claims, result.Spans = nil, []event.Span{{Start: 12, End: 14, Risk: 0.9}}
	s.publish(old, result)

	retrieved := s.answer("It opens at 11.")
	retrieved.Context = nil
	result = scored(retrieved)
	result.Claims[0].Evidence = &event.Location{Field: event.InReferences}
	result.Notes, result.References = []string{exchange.NoteRetrieved}, "digest"
	s.replayed = func(r *event.Result) []string {
		if r.ID == "answer-3" {
			r.Notes, r.References = []string{exchange.NoteRetrieved}, "digest"
		}
		return []string{"There is a café.", "Dogs are welcome. The gallery opens at 10."}
	}
	s.publish(retrieved, result)

	p := s.open("")
	p.AwaitText(".claims blockquote", "Reference 2 The gallery opens at 10.")
	p.Keyboard.MustType('j')
	p.awaitAnswer(2)
	require.Equal(t, "11|The museum opens at 9.", p.Text(".response .picked, .evidence .picked"))
	p.Keyboard.MustType('j')
	p.awaitAnswer(1)
	require.Equal(t, "Book a table.", p.Text(".prompt .prose"))
	require.Equal(t, `book{"seats": 2}|{"action":"unheard-of"}`, p.Text(".calls .source"))
	require.NotContains(t, p.Text("main"), "not kept")
	p.Look("tool-calls")
}

func TestAStoppedCallShowsItsVerdictAndEvidence(t *testing.T) {
	s := newSite(t)
	e := parse(t, `{"id": "answer-1", "app": "support", "prompt": "Refund it.", "context": "The lamp cost $89.99.",
		"tool_calls": [{"name": "refund", "arguments": {"amount": 189.99}}]}`)
	result := event.Unscored(e, event.ToolCallsOnly, nil)
	result.Status, result.Reason, result.Risk, result.Threshold = event.Scored, "", new(0.97), new(0.7)
	result.Tripped, result.TrippedBy, result.CallsStopped = true, []string{event.ByToolCall}, true
	result.Calls = []event.CallVerdict{
		{Verdict: event.Contradicted, Risk: 0.97, Threshold: 0.7, Evidence: &event.Location{Field: event.InContext, End: 21}},
	}
	s.publish(e, result)

	p := s.open("")
	p.AwaitText(".calls .badge", "Contradicted")
	require.Contains(t, p.Text(".calls .finding"), "The lamp cost $89.99.")
	require.Contains(t, p.Text("main"), "The policy stopped these calls")
	p.Look("stopped-call")
}

func TestARiskNeverReadsAsItsThreshold(t *testing.T) {
	s := newSite(t)
	e := s.answer("It opens at 9.")
	result := scored(e)
	result.Risk, result.Threshold = new(0.9912), new(0.9938)
	s.publish(e, result)
	p := s.open("")
	p.awaitAnswer(1)
	require.Regexp(t, `^passed99\.1% likely.*trips above 99\.4%`, p.Text(".verdict"))

	require.Equal(t, 3, p.Count("#rows .badge.unchecked, .verdict .unchecked"), "so high a risk is not shown in green")

	var written [][2]*string
	require.NoError(t, json.Unmarshal([]byte(p.MustEval(`async () => {
		const { riskBeside } = await import("./assets/words.js");
		return [[0.2, 0.9], [0.9991, 0.9996], [0.99999, 0.95], [0.001, 0.004], [0.5, 0.5]].map((pair) => riskBeside(...pair));
	}`).JSON("", "")), &written))
	require.Equal(t, [][2]*string{
		{new("20%"), new("90%")}, {new("99.91%"), new("99.96%")}, {new(">99%"), new("95%")}, {new("0.1%"), new("0.4%")}, {new("50%"), nil},
	}, written)
}

func TestAWrongCitationIsCalledOneAndCodeIsMarked(t *testing.T) {
	s := newSite(t)
	e := s.answer("🙂 Refunds take five days [1]. \n```sh\nrefund --all\n```")
	e.Context = event.Texts{"The museum opens at 9.", "Returns are free. Refunds take five days."}
	result := scored(e)
	result.Risk, result.Tripped, result.Notes = new(0.97), true, []string{scoring.NoteCodeUnchecked}
	result.Claims = []event.Claim{
		{Span: event.Span{End: 29, Risk: 0.97}, Verdict: event.Unsupported}, {Span: event.Span{Start: 37, End: 49}, Verdict: event.NotChecked},
	}
	s.publish(e, result)
	p := s.open("")
	p.awaitAnswer(1)
	require.Regexp(t, `^It cites \[1\]\. What it cites does not back it up.*Passage 2 Refunds take five days\.$`, p.Text(".picked .finding"))
	require.Equal(t, "Refunds take five days.", p.Text(".evidence .picked"))
	require.Equal(t, "refund --all", p.Text(".response .not-checked"))
	require.Contains(t, p.Text(".verdict"), "Its code was not checked.")
	p.Look("citation")
}

func TestEditedReferencesAreNotQuotedAsWhatWasRead(t *testing.T) {
	s := newSite(t)
	for _, digest := range []string{"", "before"} {
		e := s.answer("It opens at 11.")
		e.Context = nil
		result := scored(e)
		result.Claims[0].Evidence = &event.Location{Field: event.InReferences}
		result.Notes, result.References = []string{exchange.NoteRetrieved}, digest
		s.publish(e, result)
	}
	s.replayed = func(r *event.Result) []string {
		r.Notes, r.References = []string{exchange.NoteRetrieved}, "after"
		return []string{"It opens at 11."}
	}
	p := s.open("")
	p.AwaitText(".context .note", "These are not the passages that were read")
	require.Equal(t, "Reference 1, as it is today", p.Text(".evidence h4"))
	require.Contains(t, p.Text(".picked .finding"), "have changed since")
	require.Zero(t, p.Count("blockquote, .evidence .picked"))

	t.Log("a result with no digest can't tell")
	p.Keyboard.MustType('j')
	p.AwaitText(".context .note", "may differ")
	p.AwaitText("blockquote", "Reference 1, as it is today")
}

func TestTryItSpeaksOfItsOwnFields(t *testing.T) {
	s := newSite(t)
	s.replayed = func(r *event.Result) []string {
		r.Notes, r.TrippedBy = []string{exchange.NotePasted}, []string{"d_sem"}
		return nil
	}
	p := s.open("view=try")
	p.AwaitText("#detail", "The score will appear here")
	p.MustElement("#try [name=prompt]").MustInput(" ")
	p.MustElement("#try [name=response]").MustInput("It opens at 11.")
	p.click("#try button")
	p.AwaitText("#detail", "The prompt is blank")
	p.MustElement("#try [name=prompt]").MustInput("When?")
	p.click("#try button")
	p.AwaitText(".verdict", "limit on distortion")
	require.Equal(t, "NotesIts evidence came from the chat.", p.Text(".facts"))
}
