package event_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"candor/stream/event"
)

const sample = `{"id": 7, "unknown": {}, "context": {"open": 9}, "response": "At 9.", "logprobs": {"content": [{"logprob": -0.5}]},
	"messages": [{"role": "user", "content": [{"type": "text", "text": "When?"}]}, {"role": "assistant", "content": null},
	{"role": "tool", "content": [{"type": "museum", "open": 9}]}]}`

func TestParseTakesTheShapesThatProducersSend(t *testing.T) {
	e, err := event.Parse([]byte(sample))
	require.NoError(t, err)
	require.Equal(t, event.Event{
		ID: "7", Context: []string{`{"open": 9}`}, Response: new("At 9."), LogProbs: []float64{-0.5},
		Messages: []event.Message{
			{Role: "user", Content: event.Content{Text: "When?"}},
			{Role: "assistant"},
			{Role: "tool", Content: event.Content{Text: `[{"type": "museum", "open": 9}]`}},
		},
	}, e)
}

func TestErrorsNameTheCauseAndQuoteNoText(t *testing.T) {
	for data, cause := range map[string]string{
		`secret`:                 "invalid JSON at byte",
		`["secret"]`:             "where an object should be",
		`{"prompt": "secret"}`:   `no "response"`,
		`{"response": "secret"}`: `neither "prompt" nor "messages"`,
		`{"prompt": "p", "response": ["secret"]}`:               `"response" cannot be a JSON array`,
		`{"prompt": "p", "response": "", "logprobs": [0.9]}`:    "log probabilities",
		`{"messages": [{"content": "secret"}], "response": ""}`: `no "role"`,
		`{"id": "` + strings.Repeat("secret", 200) + `"}`:       "1024 bytes",
		strings.Repeat("secret", event.MaxBytes/5):              "larger than",
	} {
		_, err := event.Parse([]byte(data))
		require.ErrorContains(t, err, cause)
		require.NotContains(t, err.Error(), "secret")
	}
}

func TestLabelsAreChecked(t *testing.T) {
	row, err := event.ParseLabelled([]byte(`{"prompt": "p", "response": "é😀", "hallucinated": "YES", "spans": [{"start": 1, "end": 2}]}`))
	require.NoError(t, err)
	require.True(t, bool(*row.Hallucinated))
	_, err = event.ParseLabelled([]byte(`{"prompt": "p", "response": "é😀", "spans": [{"start": 1, "end": 3}]}`))
	require.ErrorContains(t, err, "outside the response")
	_, err = event.ParseLabelled([]byte(`{"prompt": "p", "response": "r", "hallucinated": "maybe"}`))
	require.ErrorContains(t, err, "write true or false")
}

func FuzzAnEventSurvivesBeingSentOn(f *testing.F) {
	f.Add([]byte(sample))
	f.Add([]byte(`{"prompt": "p", "response": "", "samples": "s", "context": [null, 1]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		e, err := event.Parse(data)
		if err != nil {
			t.Skip()
		}
		sent, err := json.Marshal(e)
		require.NoError(t, err)
		again, err := event.Parse(sent)
		require.NoError(t, err)
		require.Equal(t, e.Key(), again.Key())
	})
}

func FuzzParseCheck(f *testing.F) {
	for _, deadline := range []string{"250", "0", "1e300", "null", `"1s"`} {
		f.Add([]byte(`{"prompt": "p", "deadline_ms": ` + deadline + `}`))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := event.ParseCheck(data); err != nil {
			return
		}
		if deadline, err := event.Deadline([]byte(gjson.GetBytes(data, "deadline_ms").Raw)); err == nil {
			require.True(t, deadline >= 0 && deadline <= event.MaxDeadline, deadline)
		}
	})
}

func TestAnAnswerInTheWrongPlaceDoesNotPassForAPromptAlone(t *testing.T) {
	for _, field := range []string{
		`"respnse": "9"`, `"reponse": "9"`, `"responce": "9"`, `"resposne": "9"`, `"responses": ["9"]`, `"response ": "9"`,
		`"llm_response": "9"`, `"answer": 9`, `"output": {"text": "9"}`, `"said": "At nine."`,
	} {
		_, err := event.ParseCheck([]byte(`{"prompt": "When?", ` + field + `}`))
		require.ErrorContains(t, err, `no "response", and the unknown field`, field)
	}
	_, err := event.ParseCheck([]byte(`{"messages": [{"role": "user", "content": "When?"}, {"role": "assistant", "content": "9"}]}`))
	require.ErrorContains(t, err, "last message")
	for _, fields := range []string{
		`"user": "u-1", "metadata": {"tier": "a b"}, "response_format": {}`, `"Model": "a b", "deadline_ms": 5`, `"response": "9", "answer": "9"`,
	} {
		_, err := event.ParseCheck([]byte(`{"prompt": "When?", ` + fields + `}`))
		require.NoError(t, err, fields)
	}
}

func TestAFieldThatTheRiskDoesNotNeedNeverMakesAnEventMalformed(t *testing.T) {
	for fields, want := range map[string]event.Event{
		`"temperature": "0.7"`: {Temperature: new(0.7)}, `"temperature": " 0,7"`: {Temperature: new(0.7)},
		`"temperature": 0`:   {Temperature: new(0.0)},
		`"temperature": NaN`: {}, `"temperature": "NaN"`: {}, `"temperature": "n/a"`: {}, `"temperature": -1`: {}, `"temperature": 1e999`: {},
		`"temperature": {}`: {}, `"detail": "TRUE"`: {Detail: true}, `"detail": 0`: {}, `"detail": "n/a"`: {}, `"tool_calls": ""`: {},
		`"model": 4, "app": 7`: {Model: "4", App: "7"}, `"logprobs": "n/a"`: {}, `"logprobs": [-1, -Infinity]`: {}, `"context": NaN`: {},
		`"context": "NaN \" NaN", "x": [Infinity]`:            {Context: []string{`NaN " NaN`}},
		`"context": "a", "contexts": ["a", "b"]`:              {Context: []string{"a", "b"}},
		`"retrieved_contexts": [], "retrieval_context": null`: {Context: []string{}},
	} {
		got, err := event.Parse([]byte(`{"prompt": "p", "response": "r", ` + fields + `}`))
		require.NoError(t, err, fields)
		want.Prompt, want.Response = "p", new("r")
		require.Equal(t, want, got, fields)
	}
}
