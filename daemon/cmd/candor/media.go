package main

import (
	"fmt"
	"os"

	"candor/stream/event"
	"candor/stream/eventfile"
)

type mediaFlags struct {
	ImageModel  string `placeholder:"NAME" help:"SigLIP checkpoint for events with media: a Hugging Face name or a folder. Loaded on first use. none turns it off."`
	VisionModel string `placeholder:"NAME" help:"SmolVLM checkpoint for events with images, likewise."`
	AudioModel  string `placeholder:"NAME" help:"Whisper checkpoint for events with recordings, likewise."`
}

// attach reads the files that an event of the file at path names, and reports whether that changed the event.
// A name that is no file only earns a warning: it may be an object's.
func attach(e *event.Event, path string, record eventfile.Record) (changed bool) {
	if !e.HasMedia() {
		return false
	}
	key := e.Key()
	if err := eventfile.Attach(e, path); err != nil {
		fmt.Fprintf(os.Stderr, "candor: %s: not attached: %v\n", record.Where, err)
	}
	return e.Key() != key
}
