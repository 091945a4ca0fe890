package app_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"candor/daemon/testtools"
)

// The questions and the provider's turns are model-written. A turn that holds "{" is a tool call.
func TestFrameworksAreGuardedWithOnlyTheBaseURLChanged(t *testing.T) {
	python := testtools.Need(t, "../../.venv/bin/python")
	d := startGuarded(t, nil)
	var turns atomic.Pointer[[]string]
	d.provider.Calls = func(gjson.Result) []string { // It is asked before Answer.
		if turn := (*turns.Load())[0]; strings.Contains(turn, "{") {
			return []string{turn}
		}
		return nil
	}
	d.provider.Answer = func(gjson.Result) string {
		left := *turns.Load()
		if turns.Store(new(left[1:])); strings.Contains(left[0], "{") {
			return ""
		}
		return left[0]
	}
	script := exec.CommandContext(t.Context(), python, "testdata/frameworks.py")
	script.Env = append(os.Environ(), "OPENAI_BASE_URL="+d.WebURL+"/token/"+d.Token+"/app/held/v1", "OPENAI_API_KEY=key")
	script.Stderr = t.Output()
	questions, err := script.StdinPipe()
	require.NoError(t, err)
	output, err := script.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, script.Start())
	lines := bufio.NewScanner(output)
	ask := func(framework, question string, replies ...string) string {
		turns.Store(&replies)
		fmt.Fprintln(questions, framework, question)
		require.True(t, lines.Scan())
		return lines.Text()
	}

	const howLong, right = "How long do I have to return something?", "Returns are accepted within 30 days of delivery."
	const broken, lookUp = "The lamp of order A-1042 arrived broken. Please refund it.", `get_order {"order_id": "A-1042"}`
	const done = "I have refunded $89.99 for order A-1042."
	for _, name := range []string{"langchain", "llamaindex", "agents_sdk", "pydantic_agent"} {
		assert.JSONEq(t, fmt.Sprintf(`[%q, []]`, right), ask(name, howLong, right), name)
		assert.JSONEq(t, fmt.Sprintf(`[%q, []]`, right+trimNotice), ask(name, howLong, right+" Return shipping costs $12."), name)
		assert.JSONEq(t, fmt.Sprintf(`[%q, [89.99]]`, done),
			ask(name, broken, lookUp, `refund_order {"order_id": "A-1042", "amount": 89.99}`, done), name)
		for _, invented := range []string{`{"order_id": "A-1042", "amount": 189.99}`, `{"order_id": "B-7730", "amount": 89.99}`} {
			assert.JSONEq(t, fmt.Sprintf(`[%q, []]`, stopNotice), ask(name, broken, lookUp, "refund_order "+invented, done), name)
		}
	}
	// Pydantic AI asks again when it is sent text in place of its output.
	assert.JSONEq(t, `["return_within_days=30", []]`,
		ask("pydantic_output", howLong, `final_result {"return_within_days": 90}`, `final_result {"return_within_days": 30}`))
	require.NoError(t, questions.Close())
	require.NoError(t, script.Wait())
}
