package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"candor/stream/event"
	"candor/stream/eventfile"
)

// readLabelled reads a whole file, and stops at its first bad row. each, if set, sees every row's JSON.
func readLabelled(path string, each func(json []byte) error) ([]event.Labelled, error) {
	var rows []event.Labelled
	for record, err := range eventfile.Open(path) {
		if err != nil {
			return nil, err
		}
		var row event.Labelled
		if err = record.Err; err == nil {
			row, err = event.ParseLabelled(record.JSON)
		}
		if err == nil {
			attach(&row.Event, path, record)
		}
		if err == nil && each != nil {
			err = each(record.JSON)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %s: %w", path, record.Where, err)
		}
		row.ID = cmp.Or(row.ID, event.Text(record.Where))
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		return nil, fmt.Errorf("%s has no rows", path)
	}
	return rows, nil
}

func readAllLabelled(paths []string) (rows []event.Labelled, err error) {
	for _, path := range paths {
		some, err := readLabelled(path, nil)
		if err != nil {
			return nil, err
		}
		rows = append(rows, some...)
	}
	return rows, nil
}

// pendingFile replaces its path only once it is whole. It is created first, so that a bad path fails before the long work.
type pendingFile struct {
	*os.File
	path string
}

func createAtomically(path string, inputs []string) (pendingFile, error) {
	if existing, err := os.Stat(path); err == nil {
		if !existing.Mode().IsRegular() {
			return pendingFile{}, fmt.Errorf("%s is not a regular file", path)
		}
		for _, input := range inputs {
			if info, err := os.Stat(input); err == nil && os.SameFile(existing, info) {
				return pendingFile{}, fmt.Errorf("%s is an input, and would be overwritten", path)
			}
		}
	}
	file, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*")
	return pendingFile{file, path}, err
}

func (f pendingFile) commit() error {
	if err := errors.Join(f.Sync(), f.Close()); err != nil {
		return err
	}
	return os.Rename(f.Name(), f.path)
}

// discard does nothing after commit.
func (f pendingFile) discard() {
	f.Close()
	os.Remove(f.Name())
}
