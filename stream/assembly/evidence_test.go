package assembly_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"candor/stream/assembly"
	"candor/stream/event"
	"candor/stream/formats"
)

// assemble numbers the chunks, given by their other fields, and adds each twice in a random order, as if by a new worker.
func assemble(t *testing.T, seed uint64, fields []string) event.Event {
	var prompt event.Event
	var a assembly.Assembly
	for _, i := range rand.New(rand.NewPCG(seed, 0)).Perm(2 * len(fields)) {
		seq := i / 2
		body := fmt.Sprintf(`{"id": "s", "seq": %d, "final": %t, %s}`, seq, seq == len(fields)-1, fields[seq])
		queued := formats.Read(nil, []byte(body), "")[0]
		item := formats.Read(nil, queued.Data, "")[0]
		require.NoError(t, item.Err, body)
		if item.Event.HasPrompt() {
			prompt = item.Event
		}
		a.Add([]event.Chunk{{Event: item.Event, Piece: *item.Piece}}, time.Now())
		shared, err := json.Marshal(a)
		require.NoError(t, err)
		a = assembly.Assembly{}
		require.NoError(t, json.Unmarshal(shared, &a))
	}
	return a.Into(prompt)
}

func TestEvidenceFromAnyChunkJoinsThePrompt(t *testing.T) {
	const (
		asks     = `"request": {"input": "Q"}`
		question = `{"role": "user", "content": "Q"}`
	)
	item := func(fields string) string {
		return `"delta": {"type": "response.output_item.done", "item": {` + fields + `}}`
	}
	start := func(block int, fields string) string {
		return fmt.Sprintf(`"delta": {"type": "content_block_start", "index": %d, "content_block": {%s}}`, block, fields)
	}
	arguments := func(block int, piece string) string {
		return fmt.Sprintf(`"delta": {"type": "content_block_delta", "index": %d, "delta": {"partial_json": %q}}`, block, piece)
	}
	for name, c := range map[string]struct {
		chunks  []string
		context event.Texts
		turns   string
	}{
		"no context":           {[]string{asks + `, "context": ""`, `"context": null`}, nil, ""},
		"empty with a prompt":  {[]string{asks + `, "context": []`, `"delta": "A"`}, event.Texts{}, ""},
		"empty on its own":     {[]string{asks, `"context": []`}, event.Texts{}, ""},
		"an empty file search": {[]string{asks, item(`"type": "file_search_call", "results": []`)}, event.Texts{}, ""},
		"passages, each once": {
			[]string{asks + `, "context": "C"`, `"context": ["C", "D"]`, `"context": "D"`, `"context": []`}, event.Texts{"C", "D"}, "",
		},
		"an MCP call": {
			[]string{asks, item(`"type": "mcp_call", "name": "f", "arguments": "{}", "output": ""`)}, nil,
			`, {"role": "assistant", "content": "", "tool_calls": [{"name": "f", "arguments": "{}"}]}, {"role": "tool", "name": "f", "content": ""}`,
		},
		"arguments in pieces, and a call that is still to be run": {
			[]string{
				asks, start(0, `"type": "server_tool_use", "name": "f", "input": {}`), arguments(0, `{"n"`), arguments(0, `:1}`),
				start(1, `"type": "tool_use", "name": "g", "input": {}`), arguments(1, `{"m":2}`),
				start(2, `"type": "web_search_tool_result", "content": []`),
			}, nil,
			`, {"role": "assistant", "content": "", "tool_calls": [{"name": "f", "arguments": "{\"n\":1}"}]}, {"role": "tool", "content": ""}`,
		},
	} {
		for seed := range uint64(10) {
			e := assemble(t, seed, c.chunks)
			require.False(t, e.Unfinished, name)
			require.Equal(t, c.context, e.Context, name)
			messages, err := json.Marshal(e.Messages)
			require.NoError(t, err)
			require.JSONEq(t, "["+question+c.turns+"]", string(messages), name)
		}
	}
	require.False(t, assemble(t, 0, []string{item(`"type": "mcp_call", "name": "f", "output": "T"`)}).HasPrompt())
	large := `"context": "` + strings.Repeat("x", assembly.MaxBytes) + `"`
	require.Empty(t, assemble(t, 0, []string{asks + ", " + large}).StatedReason())
	require.Equal(t, event.TooLong, assemble(t, 0, []string{asks, large}).StatedReason())
}

func TestAnEncryptedSearchIsUnreadUntilItIsCited(t *testing.T) {
	chunks := []string{
		`"request": {"input": "Q"}`,
		`"delta": {"type": "content_block_start", "content_block": {"type": "web_search_tool_result", "content": [{"encrypted_content": "x"}]}}`,
		`"delta": {"type": "content_block_delta", "delta": {"citation": {"type": "web_search_result_location", "cited_text": "T"}}}`,
	}
	for seed := range uint64(10) {
		require.Equal(t, event.Texts{event.EncryptedSearch}, assemble(t, seed, chunks[:2]).UnreadEvidence)
		cited := assemble(t, seed, chunks)
		require.Empty(t, cited.UnreadEvidence)
		require.Equal(t, event.Texts{"T"}, cited.Context)
	}
}
