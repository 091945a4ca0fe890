package main

import (
	"archive/tar"
	"bytes"
	"io"
	"path"
	"strings"
	"time"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

// entry is a file, or a folder if its path ends in a slash.
type entry struct {
	path     string
	mode     int64
	owner    int
	contents []byte
}

// withLayer adds the entries, and the folders above them. They carry no time, so the same files give the same image.
func withLayer(image v1.Image, entries []entry) (v1.Image, error) {
	var archive bytes.Buffer
	writer := tar.NewWriter(&archive)
	for _, e := range withParents(entries) {
		header := &tar.Header{
			Name: strings.TrimPrefix(e.path, "/"), Mode: e.mode, Uid: e.owner, Gid: e.owner,
			Size: int64(len(e.contents)), ModTime: time.Unix(0, 0),
		}
		if err := writer.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := writer.Write(e.contents); err != nil {
			return nil, err
		}
	}
	if err := writer.Close(); err != nil {
		return nil, err
	}
	manifestType, err := image.MediaType()
	if err != nil {
		return nil, err
	}
	layerType := types.DockerLayer
	if manifestType == types.OCIManifestSchema1 { // Some runtimes refuse a mixture of the two formats.
		layerType = types.OCILayer
	}
	open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(archive.Bytes())), nil }
	layer, err := tarball.LayerFromOpener(open, tarball.WithMediaType(layerType), tarball.WithCompressedCaching)
	if err != nil {
		return nil, err
	}
	return mutate.AppendLayers(image, layer)
}

func withParents(entries []entry) (all []entry) {
	added := map[string]bool{"/": true}
	var add func(e entry)
	add = func(e entry) {
		if name := path.Clean(e.path); !added[name] {
			added[name] = true
			add(entry{path: path.Dir(name) + "/", mode: 0o755})
			all = append(all, e)
		}
	}
	for _, e := range entries {
		add(e)
	}
	return all
}
