package exchange

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"candor/scoring/text"
	"candor/stream/event"
)

const maxReferenceBytes = 64 << 20

var referenceExtensions = []string{".txt", ".md", ".markdown", ".rst", ".json", ".jsonl", ".csv"}

// ReadReferences indexes the text documents under dir, hidden ones aside.
func ReadReferences(dir string) (*text.Index, error) {
	if info, err := os.Stat(dir); err != nil {
		return nil, err
	} else if !info.IsDir() {
		return nil, fmt.Errorf("%s is a file: give the folder that holds the documents", dir)
	}
	var documents []string
	var total int64
	files := os.DirFS(dir)
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		hidden := name != "." && strings.HasPrefix(path.Base(name), ".")
		switch {
		case err != nil:
			return err
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || entry.IsDir() || !slices.Contains(referenceExtensions, strings.ToLower(path.Ext(name))):
			return nil
		}
		info, err := fs.Stat(files, name)
		if err != nil {
			return err
		}
		if total += info.Size(); total > maxReferenceBytes {
			return fmt.Errorf("the documents take more than %d MiB", maxReferenceBytes>>20)
		}
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		if data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data); err != nil || !utf8.Valid(data) {
			return fmt.Errorf("%s is not UTF-8: save it as UTF-8", name)
		}
		documents = append(documents, string(data))
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", dir, err)
	}
	if len(documents) == 0 {
		return nil, fmt.Errorf("%s holds no file that ends in %s", dir, strings.Join(referenceExtensions, ", "))
	}
	return text.NewIndex(documents), nil
}

// ReferencesDigest identifies the passages that were retrieved from the app's documents. It is empty if there are none.
func (x *Exchange) ReferencesDigest() string {
	var passages []byte
	for _, source := range x.Sources {
		if source.Field == event.InReferences {
			passages = append(append(passages, source.Text...), 0)
		}
	}
	if passages == nil {
		return ""
	}
	return fmt.Sprintf("%.6x", sha256.Sum256(passages))
}
