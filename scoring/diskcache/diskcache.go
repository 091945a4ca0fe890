// Package diskcache keeps the results of slow model calls, so that a calibration can resume or be repeated.
package diskcache

import (
	"bufio"
	"crypto/sha256"
	"encoding/gob"
	"encoding/hex"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
)

// Dir is a cache folder. The empty Dir keeps nothing.
type Dir string

// Through returns compute's result for each input, calling it only for those that the cache lacks, batch at a time.
// An entry is named by scope and by the input's JSON. progress is told how many more are done.
func Through[In, Out any](
	dir Dir, scope any, inputs []In, batch int, progress func(int), compute func([]In) ([]Out, error),
) ([]Out, error) {
	outputs := make([]Out, len(inputs))
	paths := make([]string, len(inputs))
	var missing []int
	for i, input := range inputs {
		key, err := json.Marshal([]any{scope, input})
		if err != nil {
			return nil, err
		}
		sum := sha256.Sum256(key)
		paths[i] = filepath.Join(string(dir), hex.EncodeToString(sum[:1]), hex.EncodeToString(sum[1:20]))
		if dir == "" || load(paths[i], &outputs[i]) != nil {
			missing = append(missing, i)
		} else {
			progress(1)
		}
	}
	for indices := range slices.Chunk(missing, batch) {
		wanted := make([]In, len(indices))
		for j, i := range indices {
			wanted[j] = inputs[i]
		}
		computed, err := compute(wanted)
		if err != nil {
			return nil, err
		}
		for j, i := range indices {
			outputs[i] = computed[j]
			if dir != "" {
				if err := save(paths[i], computed[j]); err != nil {
					return nil, err
				}
			}
		}
		progress(len(indices))
	}
	return outputs, nil
}

func load(path string, into any) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return gob.NewDecoder(bufio.NewReader(file)).Decode(into)
}

// save need not be atomic: an entry that was cut short fails to load, and is computed again.
func save(path string, value any) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	return errors.Join(gob.NewEncoder(file).Encode(value), file.Close())
}
