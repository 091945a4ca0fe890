package hub_test

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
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
	client := hub.FromEnv()
	client.RetryPause = time.Millisecond
	return client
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

func serveWeights(w http.ResponseWriter, r *http.Request) {
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(weights))
}

func TestABusyHubIsAskedAgainButNotForEver(t *testing.T) {
	for _, c := range []struct {
		status, failures, requests int
		cause                      string
	}{{429, 2, 3, ""}, {503, 5, 6, ""}, {500, 99, 6, "try again later"}, {404, 99, 1, "check the name"}} {
		var requests atomic.Int32
		client := serve(t, func(w http.ResponseWriter, r *http.Request) {
			if int(requests.Add(1)) > c.failures {
				serveWeights(w, r)
			} else {
				w.WriteHeader(c.status)
			}
		})
		if _, err := client.Resolve(t.Context(), "org/name", "w.bin"); c.cause == "" {
			require.NoError(t, err)
		} else {
			require.ErrorContains(t, err, c.cause)
		}
		require.EqualValues(t, c.requests, requests.Load(), c.status)
	}
}

func TestAStalledDownloadIsGivenUp(t *testing.T) {
	for _, sent := range []int{0, 30_000} {
		client := serve(t, func(w http.ResponseWriter, r *http.Request) {
			if sent > 0 {
				_, _ = w.Write(weights[:sent])
			}
			<-r.Context().Done()
		})
		client.Stall = 300 * time.Millisecond
		_, err := client.Resolve(t.Context(), "org/name", "w.bin")
		require.ErrorContains(t, err, "sent nothing for 300ms")
	}
}

func TestACachedCommitIsFoundOfflineByItsHash(t *testing.T) {
	client := serve(t, serveWeights)
	want, err := client.Resolve(t.Context(), "org/name", "w.bin")
	require.NoError(t, err)
	client.Offline = true
	got, err := client.Resolve(t.Context(), "org/name@"+commit, "w.bin")
	require.NoError(t, err)
	require.Equal(t, want, got)
}

func TestADamagedFileInTheCacheIsNamedOrReplaced(t *testing.T) {
	client := serve(t, serveWeights)
	dir, err := client.Resolve(t.Context(), "org/name", "w.bin")
	require.NoError(t, err)
	path := filepath.Join(dir, "w.bin")
	require.NoError(t, os.WriteFile(path, make([]byte, len(weights)), 0o644))
	require.NoError(t, os.Chtimes(path, time.Time{}, time.Now().Add(time.Second))) // The file system's clock is coarse.

	client.Offline = true
	_, _, err = client.ResolveAny(t.Context(), "org/name", "w.bin", "other.bin")
	require.ErrorContains(t, err, "the cached file is damaged")
	client.Offline = false
	_, _, err = client.ResolveAny(t.Context(), "org/name", "w.bin", "other.bin")
	require.NoError(t, err)
	got, err := os.ReadFile(path)
	require.NoError(t, err)
	require.Equal(t, weights, got)
}

func TestABlobThatLinksOnToASharedOneIsSound(t *testing.T) {
	client := serve(t, serveWeights)
	dir, err := client.Resolve(t.Context(), "org/name", "w.bin")
	require.NoError(t, err)
	blob, err := filepath.EvalSymlinks(filepath.Join(dir, "w.bin"))
	require.NoError(t, err)
	shared := filepath.Join(t.TempDir(), strings.Repeat("ab", 32))
	require.NoError(t, os.WriteFile(shared, weights, 0o644))
	require.NoError(t, errors.Join(os.Remove(blob), os.Symlink(shared, blob), os.RemoveAll(filepath.Join(client.CacheDir, ".locks"))))

	client.Offline = true
	_, err = client.Resolve(t.Context(), "org/name", "w.bin")
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(shared, weights[1:], 0o644))
	_, err = client.Resolve(t.Context(), "org/name", "w.bin")
	require.ErrorContains(t, err, "the cached file is damaged")
}

func TestTheHubIsLeftAloneUntilItsRateLimitIsReset(t *testing.T) {
	reset := time.Now().Add(time.Second)
	client := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if time.Now().After(reset) {
			serveWeights(w, r)
			return
		}
		w.Header().Set("RateLimit", `"resolvers";r=0;t=1`)
		w.WriteHeader(http.StatusTooManyRequests)
	})
	_, err := client.Resolve(t.Context(), "org/name", "w.bin")
	require.NoError(t, err)
}
