package hub

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

var errDamaged = errors.New("the cached file is damaged")

// isSHA256 reports whether an ETag is a large file's, which is its SHA-256. The cache names each file by its ETag.
func isSHA256(etag string) bool { return len(etag) == 2*sha256.Size && digest.MatchString(etag) }

// verify returns an error if a cached file is missing, or is not what was downloaded.
// It reads the file only if its size or time has changed since it was last found sound.
func (c *Client) verify(path string) error {
	blob := path
	// A snapshot's link names the digest. huggingface_hub may link that blob on to a shared one, whose name is another hash.
	if target, err := os.Readlink(path); err == nil && !isSHA256(filepath.Base(path)) {
		if blob = target; !filepath.IsAbs(target) {
			blob = filepath.Join(filepath.Dir(path), target)
		}
	}
	if _, err := os.Stat(blob); err != nil || !isSHA256(filepath.Base(blob)) {
		return err
	}
	if mark, err := os.ReadFile(c.markOf(blob)); err == nil && string(mark) == sizeAndTime(blob) {
		return nil
	}
	file, err := os.Open(blob)
	if err != nil {
		return err
	}
	defer file.Close()
	sum := sha256.New()
	if _, err := io.Copy(sum, file); err != nil {
		return err
	}
	if hex.EncodeToString(sum.Sum(nil)) != filepath.Base(blob) {
		return fmt.Errorf("%s: %w", blob, errDamaged)
	}
	c.markVerified(blob)
	return nil
}

// markVerified fails in a cache that is read-only, whose files are then read each time.
func (c *Client) markVerified(blob string) {
	if mark := c.markOf(blob); isSHA256(filepath.Base(blob)) && os.MkdirAll(filepath.Dir(mark), 0o755) == nil {
		_ = os.WriteFile(mark, []byte(sizeAndTime(blob)), 0o644)
	}
}

// markOf lies among the locks, the one folder in which huggingface_hub overlooks files that it doesn't know.
func (c *Client) markOf(blob string) string {
	repo := filepath.Base(filepath.Dir(filepath.Dir(blob)))
	return filepath.Join(c.CacheDir, ".locks", repo, filepath.Base(blob)+".verified")
}

func sizeAndTime(path string) string {
	info, err := os.Stat(path)
	if err != nil {
		return "unknown"
	}
	return fmt.Sprint(info.Size(), info.ModTime().UnixNano())
}
