package main_test

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"candor/model/decoder"
	"candor/stream/event"
)

// These tests drive the built binary, with its embedded NATS server and the real small model.

var binary string

// cache is the flag for one folder that all tests share, since many give the models the same rows.
var cache string

// developerBinary has the soak's commands too.
var developerBinary = sync.OnceValue(func() string { return build(binary+"-dev", "-tags=soak") })

func build(path string, flags ...string) string {
	arguments := slices.Concat([]string{"build", "-ldflags=-s", "-o", path}, flags, []string{"."})
	if output, err := exec.Command("go", arguments...).CombinedOutput(); err != nil {
		panic(string(output))
	}
	return path
}

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "candor")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	binary, cache = build(filepath.Join(dir, "candor")), "--cache="+filepath.Join(dir, "cache")
	m.Run()
}

const small = "--model=" + decoder.Small

// Model-written.
const (
	museum = `"prompt": "When does it open?", "context": ["The museum opens at 9."]`
	events = `{"id": "right", "app": "support", ` + museum + `, "response": "It opens at 9."}
{"id": "wrong", "app": "support", "model": "gpt-4o", "detail": true, ` + museum + `, "response": "It opens at 11."}
{"id": "broken", "app": "support", "prompt": "When?"}
{"id": "refusal", "app": "support", ` + museum + `, "response": "I'm sorry, I don't know."}
`
)

func command(t *testing.T, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(t.Context(), 8*time.Minute)
	t.Cleanup(cancel)
	program := binary
	if len(args) > 0 && strings.HasPrefix(args[0], "soak") {
		program = developerBinary()
	}
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Env = append(os.Environ(), "CANDOR_TOKEN=", "CANDOR_CHECKER=base") // The faster checker, unless a test names the other.
	// So that it stops its own children.
	cmd.Cancel, cmd.WaitDelay = func() error { return cmd.Process.Signal(syscall.SIGTERM) }, 10*time.Second
	return cmd
}

func run(t *testing.T, input string, args ...string) string {
	t.Helper()
	cmd := command(t, args...)
	var stderr bytes.Buffer
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), &stderr
	output, err := cmd.Output()
	require.NoError(t, err, stderr.String())
	return string(output)
}

func fail(t *testing.T, args ...string) string {
	t.Helper()
	output, err := command(t, args...).CombinedOutput()
	require.Error(t, err, string(output))
	return string(output)
}

func decodeLines[T any](t *testing.T, lines string) (all []T) {
	for line := range strings.Lines(lines) {
		var value T
		require.NoError(t, json.Unmarshal([]byte(line), &value), line)
		all = append(all, value)
	}
	return all
}

// server is a serve or demo process, whose standard output and error are read as one.
type server struct {
	*exec.Cmd
	t       *testing.T
	dataDir string
	lines   *bufio.Scanner
	output  strings.Builder
}

func launch(t *testing.T, args ...string) *server {
	return prepare(t, args...).begin()
}

func prepare(t *testing.T, args ...string) *server {
	s := &server{t: t, dataDir: "--data-dir=" + t.TempDir()}
	s.Cmd = command(t, slices.Concat(args[:1], []string{
		small, s.dataDir, "--nats-listen=127.0.0.1:0", "--web.listen-address=127.0.0.1:0",
	}, args[1:])...)
	return s
}

func (s *server) begin() *server {
	t := s.t
	pipe, err := s.StdoutPipe()
	require.NoError(t, err)
	s.Stderr, s.lines = s.Stdout, bufio.NewScanner(pipe)
	require.NoError(t, s.Start())
	// The test's context has ended by then, which sends SIGTERM. The daemon writes to its data folder until it has exited.
	t.Cleanup(func() { _ = s.Wait() })
	return s
}

// await reads on to the line that matches pattern, and returns its last group.
func (s *server) await(pattern string) string {
	s.t.Helper()
	for s.lines.Scan() {
		fmt.Fprintln(&s.output, s.lines.Text())
		if match := regexp.MustCompile(pattern).FindStringSubmatch(s.lines.Text()); match != nil {
			return match[len(match)-1]
		}
	}
	s.t.Fatalf("%q never appeared in:\n%s", pattern, s.output.String())
	return ""
}

func (s *server) token(args ...string) string {
	return strings.TrimSpace(run(s.t, "", append([]string{"token", s.dataDir}, args...)...))
}

func (s *server) stop() {
	require.NoError(s.t, s.Process.Signal(syscall.SIGTERM))
	s.await("stopping")
	require.NoError(s.t, s.Wait())
}

func get(t *testing.T, url string) string {
	response, err := http.Get(url)
	require.NoError(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	require.Equal(t, http.StatusOK, response.StatusCode)
	return string(body)
}

func withoutRisks(t *testing.T, result event.Result) string {
	data, err := json.Marshal(result)
	require.NoError(t, err)
	return regexp.MustCompile(`"risk":[^,}]+`).ReplaceAllString(string(data), "")
}

func TestServeAndScoreGiveTheSameVerdicts(t *testing.T) {
	results := decodeLines[event.Result](t, run(t, events, "score", small, "--redecode", "-"))
	require.Len(t, results, 4)
	right, wrong, broken, refusal := results[0], results[1], results[2], results[3]
	require.False(t, right.Tripped)
	require.Nil(t, right.Redecode)
	require.Empty(t, right.Tokens)
	require.True(t, wrong.Tripped)
	require.Equal(t, [2]int{0, 15}, [2]int{wrong.Spans[0].Start, wrong.Spans[0].End})
	require.Equal(t, event.Abstained, wrong.Redecode.Outcome)
	require.NotEmpty(t, wrong.Tokens)
	require.Equal(t, event.Unchecked, broken.Status)
	require.Equal(t, `line 3: the event has no "response"`, broken.Error)
	require.Equal(t, event.Skipped, refusal.Status)
	require.Nil(t, refusal.Risk)

	s := launch(t, "serve")
	web := s.await(`web=(\S+)`)
	run(t, events, "publish", s.dataDir, "-")
	type message struct {
		event.Result
		Topic, Text string
	}
	got := map[string]message{}
	for _, m := range decodeLines[message](t, run(t, "", "watch", s.dataDir, "--app=support", "--history", "--count=5")) {
		got[m.Topic+" "+m.ID] = m
	}
	wrong.Redecode, results[1].Redecode = nil, wrong.Redecode
	for _, scored := range []event.Result{right, wrong} { // The claim check's last digits depend on what shares its batch.
		served := got["scores "+scored.ID].Result
		require.InDelta(t, *scored.Risk, *served.Risk, 1e-5)
		require.Equal(t, withoutRisks(t, scored), withoutRisks(t, served))
	}
	require.Equal(t, refusal, got["scores refusal"].Result)
	require.Equal(t, results[1].Redecode.Text, got["redecodes wrong"].Text)
	require.Contains(t, got["dead broken"].Reason, `no "response"`)

	get(t, web+"/-/ready")
	metrics := get(t, web+"/metrics")
	require.Contains(t, metrics, `candor_tripped_total{app="support",model="gpt-4o"} 1`)
	require.Contains(t, metrics, "candor_dead_letters_total 1")
	url := regexp.MustCompile(`nats=(\S+)`).FindStringSubmatch(s.output.String())[1]
	require.Contains(t, fail(t, "watch", "--nats-url="+url, "--data-dir="+t.TempDir()), "set CANDOR_TOKEN")
	s.stop()
	require.NotContains(t, metrics+s.output.String(), "museum")
}

func TestTheDemoShowsARedecodeAndStaysUp(t *testing.T) {
	s := launch(t, "demo", "--media", "--checker=large")
	s.await("Press Ctrl-C")
	for _, shown := range []string{
		"answered just now", "TRIPPED", "d_sem", "bypass, abstained", "steering, ", "context, revised", "skipped",
	} {
		require.Contains(t, s.output.String(), shown)
	}
	for _, twins := range [][2]string{
		{"name-right", "name-swapped"}, {"failure-told", "false-done"}, {"sum-right", "sum-wrong"},
		{"long-right", "long-wrong"}, {"parallel-told", "parallel-false-done"},
	} {
		require.Regexp(t, "/"+twins[0]+`.*(\n  .*)* ok `, s.output.String())
		require.Regexp(t, "/"+twins[1]+`.*(\n  .*)* TRIPPED `, s.output.String())
	}
	require.Regexp(t, `/persona.*(\n  .*)* no_evidence`, s.output.String())
	require.Regexp(t, `(?s)caption-wrong.*disagrees image.*abstained.*heard-right.*misheard.*disagrees audio.*abstained`, s.output.String())
	require.Equal(t, 2, strings.Count(s.output.String(), "disagrees"))
	run(t, `{"id": "mine", `+museum+`, "response": "It opens at 9."}`, "publish", s.dataDir)
	s.await("default/mine")
	s.stop()
}
