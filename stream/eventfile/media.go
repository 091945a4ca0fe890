package eventfile

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"

	"candor/stream/event"
)

// Attach puts into an event the files that it names by paths relative to file, the one that it was read from.
// It is for the command line: a daemon opens no path. What can't be read stays a name.
func Attach(e *event.Event, file string) error {
	return e.ResolveObjects(func(path string) ([]byte, error) {
		if path = filepath.FromSlash(strings.ReplaceAll(path, `\`, "/")); !filepath.IsAbs(path) {
			path = filepath.Join(filepath.Dir(file), path)
		}
		data, err := readMedia(path)
		if failed, ok := errors.AsType[*os.PathError](err); ok { // It would repeat the path, unquoted.
			err = failed.Err
		}
		if err != nil {
			return nil, fmt.Errorf("%.200q: %w", path, err)
		}
		return data, nil
	})
}

// readMedia refuses other files, so that publishing a log can't send out whatever its events name.
func readMedia(path string) ([]byte, error) {
	if info, err := os.Stat(path); err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() || info.Size() > event.MaxMediaBytes {
		return nil, fmt.Errorf("it is not a regular file of at most %d bytes", event.MaxMediaBytes)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	kind, _, _ := strings.Cut(http.DetectContentType(data), "/")
	if bareMP3 := len(data) > 1 && data[0] == 0xff && data[1]&0xe6 == 0xe2; kind != "image" && kind != "audio" && !bareMP3 {
		return nil, fmt.Errorf("it is %s, not an image or a recording", http.DetectContentType(data))
	}
	return data, nil
}
