package app_test

import (
	"io"
	"net/http"
	"os"
	"runtime/pprof"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"candor/stream"
)

func TestNothingRunsOrWritesAfterClose(t *testing.T) {
	config := configure(t)
	d := start(t, config, standIn{})
	var producers sync.WaitGroup
	for _, path := range []string{"/v1/events", "/v1/events", "/v1/check", "/v1/check"} {
		producers.Go(func() {
			for portOpen := true; portOpen; {
				portOpen = d.tryPost(path, `{"prompt": "p", "response": "wrong"}`) == nil
			}
		})
	}
	require.Eventually(t, func() bool { return d.stored(stream.Redecodes) > 10 }, patience, 10*time.Millisecond)
	status, _ := d.request("GET /v1/results", d.Token, "") // This starts the review index.
	require.Equal(t, http.StatusOK, status)

	d.stop()
	var stacks strings.Builder
	require.NoError(t, pprof.Lookup("goroutine").WriteTo(&stacks, 1))
	require.NoError(t, os.RemoveAll(string(config.DataDir)))
	for _, running := range []string{
		"candor/daemon/web.", "candor/stream/archive.", "candor/stream/store.(*Store).", "(*Pipeline).Monitor",
	} {
		require.NotContains(t, stacks.String(), running)
	}
	producers.Wait()
	require.Never(t, func() bool { _, err := os.Stat(string(config.DataDir)); return err == nil }, time.Second, 10*time.Millisecond)
}

func (r running) tryPost(path, body string) error {
	request, err := http.NewRequest(http.MethodPost, r.WebURL+path, strings.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", "Bearer "+r.Token)
	response, err := r.http.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	_, err = io.Copy(io.Discard, response.Body)
	return err
}
