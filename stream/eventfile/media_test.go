package eventfile_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/stream/event"
	"candor/stream/eventfile"
)

func TestAttachReadsOnlyMediaBesideTheFile(t *testing.T) {
	dir, picture := t.TempDir(), []byte("\x89PNG\r\n\x1a\n")
	require.NoError(t, os.Mkdir(filepath.Join(dir, "images"), 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "images", "a.png"), picture, 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "notes.png"), []byte("Private notes."), 0o600))
	e := event.Event{Image: event.Sources{"images/a.png", `images\a.png`, "notes.png", "images", "gone.png"}}
	err := eventfile.Attach(&e, filepath.Join(dir, "events.jsonl"))
	require.Equal(t, event.Sources{event.SourceOf(picture), event.SourceOf(picture), "notes.png", "images", "gone.png"}, e.Image)
	for _, cause := range []string{"not an image or a recording", "not a regular file", `gone.png": no such file`} {
		require.ErrorContains(t, err, cause)
	}
}
