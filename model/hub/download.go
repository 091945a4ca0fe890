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
	"github.com/sethvargo/go-retry"
)

// Digests become file names, so a server may send nothing else.
var digest = regexp.MustCompile(`^[0-9a-f]{32,64}$`)

type remoteFile struct {
	name, url, commit, etag string
	size                    int64
}

// fetch puts one file into the repository's cache folder and returns the commit that it belongs to.
// After a failure that may pass, it tries again from where it stopped.
func (c *Client) fetch(ctx context.Context, url, repo, name string) (string, error) {
	const retries, longestPause = 5, 10 * time.Minute // The hub counts requests in windows of five minutes.
	var asked time.Duration
	doubling := retry.WithMaxRetries(retries, retry.NewExponential(cmp.Or(c.RetryPause, time.Second)))
	backoff := func(attempt uint64) (time.Duration, bool) {
		pause, stop := doubling(attempt)
		return min(max(pause, asked), longestPause), stop
	}
	return retry.DoValue(ctx, backoff, func(ctx context.Context) (string, error) {
		commit, err := c.fetchOnce(ctx, url, repo, name)
		refused, _ := errors.AsType[refusal](err)
		if asked = refused.retryAfter; refused.temporary() || errors.Is(err, errBrokeOff) {
			err = retry.RetryableError(err)
		}
		return commit, err
	})
}

func (c *Client) fetchOnce(ctx context.Context, url, repo, name string) (string, error) {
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
	if c.verify(blob) != nil {
		if err := c.download(ctx, remote, blob); err != nil {
			return "", err
		}
		c.markVerified(blob)
	}
	if err := os.Symlink(filepath.Join("..", "..", "blobs", remote.etag), link); err != nil && !errors.Is(err, fs.ErrExist) {
		return "", err
	}
	return remote.commit, nil
}

func (c *Client) describe(ctx context.Context, url, name string) (remoteFile, error) {
	// The hub describes a large file in its redirect to the storage host, whose own headers differ.
	onHub := &http.Client{CheckRedirect: func(next *http.Request, via []*http.Request) error {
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
	if held != remote.size || isSHA256(remote.etag) && remote.etag != hex.EncodeToString(sum.Sum(nil)) {
		return errors.Join(errors.New("the file arrived damaged (run again to start over)"), os.Remove(partial.Name()))
	}
	if err := partial.Sync(); err != nil {
		return err
	}
	return os.Rename(partial.Name(), blob)
}
