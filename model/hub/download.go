package hub

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// Digests become file names, so a server may send nothing else.
var digest = regexp.MustCompile(`^[0-9a-f]{32,64}$`)

type remoteFile struct {
	name, url, commit, etag string
	size                    int64
}

// fetch puts one file into the repository's cache folder and returns the commit that it belongs to.
func (c *Client) fetch(ctx context.Context, url, repo, name string) (string, error) {
	remote, err := c.describe(ctx, url, name)
	if err != nil {
		return "", err
	}
	blob := filepath.Join(repo, "blobs", remote.etag)
	link := filepath.Join(repo, "snapshots", remote.commit, name)
	lock := flock.New(filepath.Join(c.CacheDir, ".locks", filepath.Base(repo), remote.etag+".lock"))
	for _, path := range []string{blob, link, lock.Path()} {
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return "", err
		}
	}
	if _, err := lock.TryLockContext(ctx, 200*time.Millisecond); err != nil {
		return "", err
	}
	defer lock.Close()
	if _, err := os.Stat(blob); err != nil {
		if err := c.download(ctx, remote, blob); err != nil {
			return "", err
		}
	}
	if err := os.Symlink(filepath.Join("..", "..", "blobs", remote.etag), link); err != nil && !errors.Is(err, fs.ErrExist) {
		return "", err
	}
	return remote.commit, nil
}

func (c *Client) describe(ctx context.Context, url, name string) (remoteFile, error) {
	// The hub describes a large file in its redirect to the storage host, whose own headers differ.
	onHub := &http.Client{Timeout: 5 * time.Minute, CheckRedirect: func(next *http.Request, via []*http.Request) error {
		if next.URL.Host != via[0].URL.Host || len(via) > 5 {
			return http.ErrUseLastResponse
		}
		return nil
	}}
	response, err := c.request(ctx, onHub, http.MethodHead, url, 0)
	if err != nil {
		return remoteFile{}, err
	}
	defer response.Body.Close()
	header := response.Header
	remote := remoteFile{
		name:   name,
		url:    url,
		commit: header.Get("X-Repo-Commit"),
		etag:   strings.Trim(strings.TrimPrefix(cmp.Or(header.Get("X-Linked-Etag"), header.Get("Etag")), "W/"), `"`),
	}
	remote.size, err = strconv.ParseInt(cmp.Or(header.Get("X-Linked-Size"), header.Get("Content-Length")), 10, 64)
	if err != nil || !digest.MatchString(remote.commit) || !digest.MatchString(remote.etag) {
		return remoteFile{}, fmt.Errorf("%s did not state the file's commit, ETag and size", c.Endpoint)
	}
	return remote, nil
}

// download continues blob.incomplete, and renames it to blob once it is whole.
func (c *Client) download(ctx context.Context, remote remoteFile, blob string) error {
	partial, err := os.OpenFile(blob+".incomplete", os.O_CREATE|os.O_RDWR|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	defer partial.Close()
	sum := sha256.New()
	held, err := io.Copy(sum, partial)
	if err != nil {
		return err
	}
	if held < remote.size {
		response, err := c.request(ctx, http.DefaultClient, http.MethodGet, remote.url, held)
		if err != nil {
			return err
		}
		defer response.Body.Close()
		if response.StatusCode != http.StatusPartialContent {
			held = 0
			sum.Reset()
			if err := partial.Truncate(0); err != nil {
				return err
			}
		}
		sink := io.MultiWriter(partial, sum)
		if c.Progress != nil {
			bar := c.Progress(remote.name, remote.size, held)
			defer bar.Close()
			sink = io.MultiWriter(sink, bar)
		}
		added, err := io.Copy(sink, response.Body)
		if err != nil {
			return fmt.Errorf("%w (run again to resume)", err)
		}
		held += added
	}
	// A large file's ETag is its SHA-256.
	if held != remote.size || len(remote.etag) == 2*sha256.Size && remote.etag != hex.EncodeToString(sum.Sum(nil)) {
		return errors.Join(errors.New("the file arrived damaged (run again to start over)"), os.Remove(partial.Name()))
	}
	if err := partial.Sync(); err != nil {
		return err
	}
	return os.Rename(partial.Name(), blob)
}

func (c *Client) request(ctx context.Context, client *http.Client, method, url string, from int64) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, method, url, nil)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Accept-Encoding", "identity")
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	if from > 0 {
		request.Header.Set("Range", fmt.Sprintf("bytes=%d-", from))
	}
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode >= http.StatusBadRequest {
		response.Body.Close()
		return nil, refusal{c.Endpoint, response.Status, response.StatusCode}
	}
	return response, nil
}

type refusal struct {
	endpoint, status string
	code             int
}

func (r refusal) Error() string {
	if r.code == http.StatusUnauthorized || r.code == http.StatusForbidden {
		return fmt.Sprintf("%s answered %s: check the name; if the model is gated or private, get access on its page and set HF_TOKEN",
			r.endpoint, r.status)
	}
	return fmt.Sprintf("%s answered %s: check the name", r.endpoint, r.status)
}

func (r refusal) Is(target error) bool {
	return target == fs.ErrNotExist && r.code == http.StatusNotFound
}
