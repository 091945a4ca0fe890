package hub_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"candor/model/hub"
)

var (
	weights = bytes.Repeat([]byte("0123456789"), 10_000)
	commit  = strings.Repeat("c", 40)
)

// serve starts a hub that, like the real one, redirects a large file to a storage host.
func serve(t *testing.T, storage http.HandlerFunc) *hub.Client {
	files := httptest.NewServer(storage)
	t.Cleanup(files.Close)
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bearer secret" {
			http.Error(w, "gated", http.StatusUnauthorized)
			return
		}
		w.Header().Set("X-Repo-Commit", commit)
		w.Header().Set("X-Linked-Etag", fmt.Sprintf(`"%x"`, sha256.Sum256(weights)))
		w.Header().Set("X-Linked-Size", fmt.Sprint(len(weights)))
		http.Redirect(w, r, files.URL, http.StatusFound)
	}))
	t.Cleanup(front.Close)
	t.Setenv("HF_ENDPOINT", front.URL)
	t.Setenv("HF_HOME", t.TempDir())
	t.Setenv("HF_HUB_CACHE", "")
	t.Setenv("HF_HUB_OFFLINE", "")
	t.Setenv("HF_TOKEN", "secret")
	return hub.FromEnv()
}

type progress struct{ bytes.Buffer }

func (*progress) Close() error { return nil }

func TestABrokenDownloadResumesIntoTheStandardCache(t *testing.T) {
	ranges := make(chan string, 10)
	client := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if ranges <- r.Header.Get("Range"); r.Header.Get("Range") == "" {
			w.Header().Set("Content-Length", fmt.Sprint(len(weights)))
			_, _ = w.Write(weights[:30_000])
			return
		}
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(weights))
	})
	var shown progress
	client.Progress = func(string, int64, int64) io.WriteCloser { return &shown }

	_, err := client.Resolve(t.Context(), "org/name", "w.bin")
	require.ErrorContains(t, err, "run again to resume")
	dir, err := client.Resolve(t.Context(), "org/name", "w.bin")
	require.NoError(t, err)
	require.Equal(t, []string{"", "bytes=30000-"}, []string{<-ranges, <-ranges})
	require.Equal(t, filepath.Join(os.Getenv("HF_HOME"), "hub", "models--org--name", "snapshots", commit), dir)
	got, err := os.ReadFile(filepath.Join(dir, "w.bin"))
	require.NoError(t, err)
	require.Equal(t, weights, got)
	require.Equal(t, weights, shown.Bytes())

	client.Offline = true
	_, err = client.Resolve(t.Context(), "org/name", "w.bin")
	require.NoError(t, err)
	_, err = client.Resolve(t.Context(), "org/name", "other.bin")
	require.ErrorContains(t, err, "HF_HUB_OFFLINE")
}

func TestBadDownloadsAreRefused(t *testing.T) {
	client := serve(t, func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(make([]byte, len(weights))) })
	_, err := client.Resolve(t.Context(), "org/name", "w.bin")
	require.ErrorContains(t, err, "damaged")
	_, err = client.Resolve(t.Context(), "./no/such/folder", "w.bin")
	require.ErrorContains(t, err, "neither a folder nor")
	client.Token = ""
	_, err = client.Resolve(t.Context(), "org/name", "w.bin")
	require.ErrorContains(t, err, "HF_TOKEN")
}

func TestEachRevisionHasItsOwnFiles(t *testing.T) {
	client := serve(t, nil)
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		address := r.URL.EscapedPath()
		sum := fmt.Sprintf("%x", sha256.Sum256([]byte(address)))
		w.Header().Set("X-Repo-Commit", sum[:40])
		w.Header().Set("Etag", sum)
		http.ServeContent(w, r, "", time.Time{}, strings.NewReader(address))
	}))
	defer front.Close()
	client.Endpoint = front.URL
	for _, client.Offline = range []bool{false, true} {
		for name, revision := range map[string]string{"org/name": "main", "org/name@step-10": "step-10", "org/name@refs/pr/1": "refs%2Fpr%2F1"} {
			dir, err := client.Resolve(t.Context(), name, "w.bin")
			require.NoError(t, err)
			got, err := os.ReadFile(filepath.Join(dir, "w.bin"))
			require.NoError(t, err)
			require.Equal(t, "/org/name/resolve/"+revision+"/w.bin", string(got))
		}
	}
	_, err := client.Resolve(t.Context(), "org/name@../up", "w.bin")
	require.ErrorContains(t, err, "neither a folder nor")
}
