package exchange_test

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/scoring/exchange"
	"candor/scoring/text"
	"candor/stream/event"
)

// All examples are model-written.
const (
	passage  = "The harbour museum opens at 9 and closes at 17. Entry is free on Sundays."
	question = "When does the museum open?"
	answer   = "It opens at 11."
)

var reader = exchange.Reader{ModelNames: []string{"Org/Replay-1B"}}

func chat(rolesAndContents ...string) event.Event {
	e := event.Event{Response: new(answer)}
	for i := 0; i < len(rolesAndContents); i += 2 {
		e.Messages = append(e.Messages, event.Message{Role: rolesAndContents[i], Content: event.Content{Text: rolesAndContents[i+1]}})
	}
	return e
}

func TestPastedPassagesReadLikeContext(t *testing.T) {
	want := reader.Read(event.Event{Prompt: question, Context: []string{passage}, Response: new(answer)})
	require.Equal(t, event.WithContext, want.Case)
	for _, e := range []event.Event{
		chat("user", "Context:\n"+passage+"\n\nQuestion: "+question),
		chat("user", "Context: "+passage+"\nQuestion: "+question+"\nAnswer:"),
		chat("user", "Question: "+question+"\r\n\r\n## Sources\r\n"+passage),
		chat("user", passage+"\n\n"+question),
		chat("user", question+"\n\n"+passage),
		chat("user", "<document id=\"1\">\n"+passage+"\n</document>\n"+question),
		chat("system", "You are a guide. Answer using only the following text.\n\n"+passage, "user", question),
		chat("system", "Answer from this information. "+passage, "user", question),
		chat("user", question, "assistant", "", "tool", passage),
		chat("user", passage, "assistant", "Noted.", "user", question),
		chat("user", question, "tool", passage, "assistant", answer),
	} {
		got := reader.Read(e)
		require.True(t, got.HasPassages(), "%+v", e.Messages)
		got.Settle(true)
		require.Equal(t, want.Input, got.Input, "%+v", e.Messages)
		require.Contains(t, got.Notes, exchange.NotePasted)
	}
}

func TestAnAnswerFromMemoryIsReplayedWithItsChatAndNoEvidence(t *testing.T) {
	x := reader.Read(chat("system", "You are a guide. "+passage, "user", "Hello", "assistant", "Hi!", "user", question))
	want := x.Input
	require.Equal(t, []any{event.StandIn, 3, 0}, []any{x.Case, len(x.Messages), len(x.Evidence)})
	x.Settle(true)
	require.Equal(t, event.WithContext, x.Case)
	x.Settle(false)
	require.Equal(t, []any{event.StandIn, want, 0}, []any{x.Case, x.Input, len(x.Notes)})
}

func TestEachResultFollowsItsOwnCall(t *testing.T) {
	const calls = `{"role": "user", "content": "Go"}, {"role": "assistant", "tool_calls": [
		{"id": "ID1", "function": {"name": "book", "arguments": "{}"}}, {"id": "ID2", "function": {"name": "pay", "arguments": "{}"}}]}`
	for how, c := range map[string]struct{ first, second, results string }{
		"by id":            {"a", "b", `"tool_call_id": "b", "content": "paid"}, {"role": "tool", "tool_call_id": "a", "content": "booked"`},
		"by name":          {"", "", `"name": "pay", "content": "paid"}, {"role": "tool", "name": "book", "content": "booked"`},
		"in order":         {"", "", `"content": "booked"}, {"role": "tool", "content": "paid"`},
		"with repeated id": {"a", "a", `"tool_call_id": "a", "content": "booked"}, {"role": "tool", "tool_call_id": "a", "content": "paid"`},
	} {
		messages := strings.NewReplacer("ID1", c.first, "ID2", c.second).Replace(calls) + `, {"role": "tool", ` + c.results + "}"
		e, err := event.Parse([]byte(`{"response": "Done.", "messages": [` + messages + `]}`))
		require.NoError(t, err)
		var got []string
		for _, source := range reader.Read(e).Sources[1:] {
			got = append(got, source.Tool+" "+source.Text)
		}
		require.Equal(t, []string{"book {}", "book booked", "pay {}", "pay paid"}, got, how)
	}
}

func TestAnAnswerIsNoEvidenceForItself(t *testing.T) {
	x := reader.Read(chat("user", "Hello", "assistant", "It closes at 5.", "user", question, "assistant", answer))
	var said []string
	for _, source := range x.Sources {
		said = append(said, source.Text)
	}
	require.Equal(t, []string{"Hello", "It closes at 5.", question}, said)
}

func TestAnAnswerIsOwnOnlyIfItsModelIsNamed(t *testing.T) {
	for model, want := range map[string]event.Case{
		"Org/Replay-1B": event.Own, "replay-1b": event.Own, "hosted/Org/Replay-1B": event.Own,
		"Org/Replay-1B-Chat": event.StandIn, "": event.StandIn,
	} {
		require.Equal(t, want, reader.Read(event.Event{Model: model, Prompt: question, Response: new(answer)}).Case, model)
	}
}

func TestWhatCannotBeScoredHasItsReason(t *testing.T) {
	for fields, want := range map[string]event.Reason{
		`"response": " \n"`:                                        event.EmptyResponse,
		`"response": null, "tool_calls": [{"id": "1"}]`:            event.ToolCallsOnly,
		`"response": "<tool_call>{\"name\": \"f\"}</tool_call>"`:   event.ToolCallsOnly,
		`"response": "How can I help you?", "image": "a.png"`:      event.NoClaim,
		`"response": "Hello! It is a boat.", "image": "a.png"`:     "",
		`"response": "Of course!", "image": "a.png"`:               "",
		`"response": "<think>It may be 11, or"`:                    event.ReasoningOnly,
		`"response": "<think>Is it 11?</think> I don't know."`:     event.Refusal,
		`"response": "` + strings.Repeat("word ", 14_000) + `"`:    event.TooLong,
		`"response": "It opens at 11.", "tool_calls": [{"id": 1}]`: "",
	} {
		e, err := event.Parse([]byte(`{"prompt": "?", ` + fields + `}`))
		require.NoError(t, err)
		require.Equal(t, want, reader.Read(e).Reason, "%.80s", fields)
	}
}

func TestAnAnswerWithMediaHasItsOwnCase(t *testing.T) {
	for _, fields := range []string{
		`"image": "data:,x"`,
		`"messages": [{"role": "user", "content": [{"type": "image_url", "image_url": {}}]}]`,
	} {
		e, err := event.Parse([]byte(`{"model": "Replay-1B", "prompt": "?", "response": "A cat.", ` + fields + `}`))
		require.NoError(t, err)
		x := reader.Read(e)
		require.Equal(t, event.WithMedia, x.Case)
		require.Len(t, x.Media, 1)
		require.False(t, x.Own)
	}
}

func TestReasoningIsSetApartAndOffsetsStillFitTheResponse(t *testing.T) {
	for response, want := range map[string]string{
		"<think>é😀 9?</think>\n\nAt 11.":       "At 11.",
		"é, maybe 9</think>At 11.":             "At 11.",
		"Café 😀 <THINK>9</THINK>opens at 11.":  "Café 😀 opens at 11.",
		"Use the <think> tag. It opens at 11.": "Use the <think> tag. It opens at 11.",
	} {
		x := reader.Read(event.Event{Prompt: question, Response: &response})
		require.Equal(t, want, x.Answer)
		at := strings.Index(x.Answer, "11")
		start, end := x.CodePoints()(at, at+2)
		require.Equal(t, "11", string([]rune(response)[start:end]))
	}
}

func TestReferencesAreUsedOnlyWhereTheySpeakToTheQuestion(t *testing.T) {
	dir := t.TempDir()
	for name, content := range map[string]string{
		"hours.md": "\ufeff" + passage, "ferry.txt": "Ferries leave from Pier 4.", ".secret.txt": "The museum opens at 3.",
	} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
	}
	index, err := exchange.ReadReferences(dir)
	require.NoError(t, err)
	reader := exchange.Reader{References: map[string]*text.Index{"guide": index}}

	require.Equal(t, []string{passage}, reader.Read(event.Event{App: "guide", Prompt: question, Response: new(answer)}).Evidence)
	require.Empty(t, reader.Read(event.Event{App: "other", Prompt: question, Response: new(answer)}).Evidence)
	require.Empty(t, reader.Read(event.Event{App: "guide", Prompt: "Who wrote Hamlet?", Response: new("Shakespeare, for free.")}).Evidence)
	_, err = exchange.ReadReferences(t.TempDir())
	require.ErrorContains(t, err, "holds no file")
}

func FuzzAnyEventCanBeRead(f *testing.F) {
	f.Add("Context: a\n\nQuestion:", "tool", "</think> é <think>x</think> y")
	f.Add(" ", "system", "<think>")
	f.Fuzz(func(t *testing.T, content, role, response string) {
		data, err := json.Marshal(map[string]any{"messages": []any{map[string]any{"role": role, "content": content}}, "response": response})
		require.NoError(t, err)
		e, err := event.Parse(data)
		if err != nil {
			t.Skip()
		}
		if x := reader.Read(e); x.Reason == "" {
			require.NotEmpty(t, x.Messages)
			start, end := x.CodePoints()(0, len(x.Answer))
			require.True(t, 0 <= start && start < end && end <= len([]rune(*e.Response)))
		}
	})
}

func TestOnlyGivenEvidenceSetsTheCaseBeforeTheClaimsAreRead(t *testing.T) {
	const answer = `, "response": "The list is empty, so len(calls) is zero and the division of calls fails."}`
	for fields, want := range map[string]string{
		`"prompt": "Is it free?", "context": []`:                                                       "context",
		`"messages": [{"role": "user", "content": "Is it free?"}, {"role": "tool", "content": ""}]`:    "context",
		`"prompt": "Is it free?", "context": null`:                                                     "stand_in",
		`"prompt": "Why does it fail?\n\ndef mean(calls):\n    return sum(calls) / len(calls)"`:        "stand_in",
		`"prompt": "How do I fix this: my tap leaks?"`:                                                 "stand_in",
		`"prompt": "Fix the grammar:\n\nThe list are empty, so the division of calls fail."`:           "no_claim",
		`"prompt": "La lista está vacía.\n\nTranslate this to English."`:                               "no_claim",
		`"prompt": "Rewrite this: the list is empty.", "context": ["The list has three calls in it."]`: "context",
	} {
		e, err := event.Parse([]byte("{" + fields + answer))
		require.NoError(t, err)
		x := exchange.Reader{}.Read(e)
		require.Equal(t, want, cmp.Or(string(x.Reason), string(x.Case)), fields)
	}
}

func TestATagThatIsOnlyMentionedHidesNothing(t *testing.T) {
	for _, answer := range []string{
		"Split the output on </think> and keep the last part.",
		"The reasoning ends at </think>.",
		"End it with </think>",
		"</think> marks the end of the reasoning.",
		"Call `text.split('</think>')[-1]` on it.",
		`Look for "</think>" in the output.`,
		"It is between <think> and </think> in the output.",
		"Remove each <think>...</think> block.",
		"It looks like this:\n```\n<think>\nThe model works it out here.\n</think>\n```",
	} {
		require.Equal(t, answer, exchange.Shown(answer))
		require.Equal(t, answer, exchange.Shown("They ask about a tag.\n</think>\n\n"+answer))
		require.Equal(t, answer, exchange.Shown("<think>They ask about a tag.</think>\n"+answer))
	}
	for _, response := range []string{
		"Maybe 9. </think> At 11.", "Maybe 9 </think>\nAt 11.", "They said \"9\"</think>At 11.", "<think> hm </think> At 11.",
		"Is </think> a tag? Yes.\n</think>\nAt 11.", "One ` is open.\n</think>\nAt 11.",
	} {
		require.Equal(t, "At 11.", exchange.Shown(response), response)
	}
}

func TestAnAnswerWhoseEvidenceIsMissingIsUnchecked(t *testing.T) {
	e := event.Event{Prompt: question, Context: []string{"It is a museum."}, UnreadEvidence: []string{"web_search_call", "a secret"}}
	for answer, want := range map[string]event.Reason{"": event.EmptyResponse, "I don't know.": event.Refusal, "At 9.": event.UnreadEvidence} {
		e.Response = &answer
		require.Equal(t, want, reader.Read(e).Reason)
	}
	e.Response = new("At 9.")
	require.Equal(t, []string{"unread:web_search_call"}, reader.Read(e).Notes)
}
