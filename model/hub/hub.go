// Package hub finds a checkpoint's files, downloading them into the Hugging Face cache when needed.
//
// The cache has the layout that huggingface_hub uses, so the two share their downloads.
// go-huggingface's own downloader is not used because it cannot resume.
package hub

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/google/renameio/v2"
)

// repoName captures a repository, and any branch, tag or commit after an @.
var repoName = regexp.MustCompile(`^(\w[\w.-]*(?:/\w[\w.-]*)?)(?:@(\w[\w.-]*(?:/\w[\w.-]*)*))?$`)

func splitName(name string) (repository, revision string, ok bool) {
	parts := repoName.FindStringSubmatch(name)
	if parts == nil {
		return "", "", false
	}
	return parts[1], cmp.Or(parts[2], "main"), true
}

var commitHash = regexp.MustCompile(`^[0-9a-f]{40}$`)

// Client reads one hub through one cache.
type Client struct {
	Endpoint string
	CacheDir string
	Token    string
	Offline  bool
	// Stall is how long the hub may send nothing, and RetryPause the first pause before a retry. Zero is the default.
	Stall, RetryPause time.Duration
	// Progress is told of each download's size and of the bytes already held, and is then written the rest.
	Progress func(file string, size, held int64) io.WriteCloser
}

// FromEnv returns the client that HF_ENDPOINT, HF_HUB_CACHE, HF_HOME, HF_TOKEN, HF_HUB_OFFLINE and HF_HUB_DOWNLOAD_TIMEOUT describe.
func FromEnv() *Client {
	userHome, _ := os.UserHomeDir() // Without a home, the cache lands in the working folder.
	caches := cmp.Or(os.Getenv("XDG_CACHE_HOME"), filepath.Join(userHome, ".cache"))
	home := cmp.Or(os.Getenv("HF_HOME"), filepath.Join(caches, "huggingface"))
	savedToken, _ := os.ReadFile(cmp.Or(os.Getenv("HF_TOKEN_PATH"), filepath.Join(home, "token")))
	stallSeconds, _ := strconv.Atoi(os.Getenv("HF_HUB_DOWNLOAD_TIMEOUT")) // Without a number, the default holds.
	return &Client{
		Stall:    time.Duration(max(stallSeconds, 0)) * time.Second,
		Endpoint: strings.TrimRight(cmp.Or(os.Getenv("HF_ENDPOINT"), "https://huggingface.co"), "/"),
		CacheDir: cmp.Or(os.Getenv("HF_HUB_CACHE"), filepath.Join(home, "hub")),
		Token:    cmp.Or(os.Getenv("HF_TOKEN"), strings.TrimSpace(string(savedToken))),
		Offline:  slices.Contains([]string{"1", "true", "yes", "on"}, strings.ToLower(os.Getenv("HF_HUB_OFFLINE"))),
	}
}

// ResolveAny is Resolve for the first of files that name has, preferring one that is already here.
// If it has none, the error is fs.ErrNotExist.
func (c *Client) ResolveAny(ctx context.Context, name string, files ...string) (dir, found string, err error) {
	cached := *c
	cached.Offline = true
	for _, client := range []*Client{&cached, c} {
		for _, file := range files {
			if dir, err = client.Resolve(ctx, name, file); err == nil {
				_, err = os.Stat(filepath.Join(dir, file))
			}
			if err == nil || client == c && !errors.Is(err, fs.ErrNotExist) {
				return dir, file, err
			}
		}
	}
	return "", "", err
}

// Resolve returns a folder that holds the files of name, which is a folder itself, a hub repository or repository@revision.
// Files that are already cached cost no request, unless they are damaged.
func (c *Client) Resolve(ctx context.Context, name string, files ...string) (string, error) {
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		return name, nil
	}
	repository, revision, ok := splitName(name)
	if !ok {
		return "", fmt.Errorf("model %q is neither a folder nor a Hugging Face name", name)
	}
	repo := filepath.Join(c.CacheDir, "models--"+strings.ReplaceAll(repository, "/", "--"))
	ref := filepath.Join(repo, "refs", revision)
	saved, err := os.ReadFile(ref)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	commit := strings.TrimSpace(string(saved))
	if commitHash.MatchString(revision) {
		commit = revision
	}
	for _, file := range files {
		action := "download"
		switch err := c.verify(filepath.Join(repo, "snapshots", commit, file)); {
		case err == nil:
			continue
		case errors.Is(err, errDamaged) && c.Offline:
			return "", fmt.Errorf("%s of %s: %w: unset HF_HUB_OFFLINE to download it again", file, name, err)
		case errors.Is(err, errDamaged):
			action = "replace the damaged"
		case c.Offline:
			return "", fmt.Errorf("%s of %s is not in %s, and HF_HUB_OFFLINE is set", file, name, c.CacheDir)
		}
		address := fmt.Sprintf("%s/%s/resolve/%s/%s", c.Endpoint, repository, cmp.Or(commit, url.PathEscape(revision)), file)
		if commit, err = c.fetch(ctx, address, repo, file); err != nil {
			return "", fmt.Errorf("%s %s of %s: %w", action, file, name, err)
		}
		if commit == revision {
			continue
		}
		if err := errors.Join(os.MkdirAll(filepath.Dir(ref), 0o755), renameio.WriteFile(ref, []byte(commit), 0o644)); err != nil {
			return "", err
		}
	}
	return filepath.Join(repo, "snapshots", commit), nil
}
