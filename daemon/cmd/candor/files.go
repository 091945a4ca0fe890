package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/renameio/v2"

	"candor/scoring/claims/tuning"
	"candor/stream/event"
	"candor/stream/eventfile"
	"candor/stream/formats"
)

// readLabelled reads a whole file, and stops at its first bad row. each, if set, sees every row's JSON.
func readLabelled(path string, each func(json []byte) error) ([]event.Labelled, error) {
	var rows []event.Labelled
	if isExamples(path) {
		examples, err := readExamples(path)
		for _, row := range examples {
			rows = append(rows, row.Labelled)
		}
		return rows, err
	}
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

func isExamples(path string) bool {
	return slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(filepath.Ext(path)))
}

func stemOf(path string) string {
	stem, _, _ := strings.Cut(filepath.Base(path), ".")
	return stem
}

func readExamples(path string) ([]tuning.Row, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	rows, err := tuning.ReadExamples(stemOf(path), file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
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

// createOutput is createAtomically for what holds no events. It refuses to replace events,
// since that means that a flag's value was forgotten.
func createOutput(path string, inputs []string) (*renameio.PendingFile, error) {
	output, err := createAtomically(path, inputs)
	if err == nil && holdsEvents(path) {
		return nil, errors.Join(fmt.Errorf("%s holds events, and would be overwritten: name another file to write", path), output.Cleanup())
	}
	return output, err
}

func holdsEvents(path string) bool {
	if isExamples(path) {
		rows, _ := readExamples(path) // A file that can't be read has none.
		return len(rows) > 0
	}
	tries := 20
	for record, err := range eventfile.Open(path) {
		if tries--; err != nil || tries < 0 {
			return false
		}
		isEvent := func(item formats.Item) bool { return item.Err == nil && !item.Ignored }
		if record.Err == nil && slices.ContainsFunc(formats.Read(nil, record.JSON, ""), isEvent) {
			return true
		}
	}
	return false
}

// createAtomically returns a file that replaces path only once it is whole. Call it first, so that a bad path fails before the long work.
func createAtomically(path string, inputs []string) (*renameio.PendingFile, error) {
	if existing, err := os.Stat(path); err == nil {
		if !existing.Mode().IsRegular() {
			return nil, fmt.Errorf("%s is not a regular file", path)
		}
		for _, input := range inputs {
			if info, err := os.Stat(input); err == nil && os.SameFile(existing, info) {
				return nil, fmt.Errorf("%s is an input, and would be overwritten", path)
			}
		}
	}
	return renameio.NewPendingFile(path, renameio.WithTempDir(filepath.Dir(path)), renameio.WithStaticPermissions(0o600))
}

// finishFit completes a profile or a checker's fit. Neither holds text, and a daemon under another account must be able to read them.
func finishFit(output *renameio.PendingFile, path string) error {
	if err := errors.Join(output.Chmod(0o644), output.CloseAtomicallyReplace()); err != nil {
		return err
	}
	fmt.Println("wrote", filepath.Clean(path))
	return nil
}
