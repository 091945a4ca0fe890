package weights

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gomlx/gomlx/core/tensors"
	"github.com/gomlx/gomlx/core/tensors/numpy"

	"candor/model/infer"
)

// ReadArrays reads the tensors of a .safetensors file, or the one of a .npy file.
func ReadArrays(path string) (arrays []infer.Array, err error) {
	defer func() {
		if cause := recover(); cause != nil { // GoMLX panics on a shape that can't be.
			err = fmt.Errorf("the file is damaged: %v", cause)
		}
	}()
	found := map[string]*tensors.Tensor{}
	switch strings.ToLower(filepath.Ext(path)) {
	case ".npy":
		if found[""], err = readNumPy(path); err != nil {
			return nil, fmt.Errorf("it is cut short, or is no NumPy array of floats: %w", err)
		}
	case ".safetensors":
		file := Checkpoint{dir: filepath.Dir(path)}
		defer file.Close()
		if err := file.open(filepath.Base(path)); err != nil {
			return nil, err
		}
		for name, tensor := range file.readers[0].Header.Tensors {
			if err = fitsFile(path, tensor.Shape); err == nil {
				found[name], err = file.readers[0].ReadTensor(nil, name)
			}
			if err != nil {
				return nil, fmt.Errorf("the file is damaged or cut short: %w", err)
			}
		}
	default:
		return nil, errors.New("only .npy and .safetensors files are read")
	}
	for _, name := range slices.Sorted(maps.Keys(found)) {
		if found[name].Rank() == 0 || found[name].Size() == 0 {
			return nil, fmt.Errorf("the array %q holds no vectors", name)
		}
		t, err := tableOf(found[name])
		if err != nil {
			return nil, fmt.Errorf("the array %q has %w: save it as floats", name, err)
		}
		arrays = append(arrays, infer.Array{Name: name, Shape: found[name].Shape().Dimensions, Row: t.Row})
	}
	return arrays, nil
}

var numPyShape = regexp.MustCompile(`'shape':\s*\(([^)]*)\)`)

func readNumPy(path string) (*tensors.Tensor, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	header, err := io.ReadAll(io.LimitReader(file, 1<<12))
	if err != nil {
		return nil, err
	}
	var shape []int
	if match := numPyShape.FindSubmatch(header); match != nil {
		for written := range strings.SplitSeq(string(match[1]), ",") {
			if size, err := strconv.Atoi(strings.TrimSpace(written)); err == nil {
				shape = append(shape, size)
			}
		}
	}
	if err := fitsFile(path, shape); err != nil {
		return nil, err
	}
	return numpy.FromNpyFile(path)
}

// fitsFile comes before reading, since the readers allocate whatever a header claims.
func fitsFile(path string, shape []int) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	values := 1.0
	for _, size := range shape {
		values *= float64(size)
	}
	if values > float64(info.Size()) {
		return fmt.Errorf("its header promises the shape %v, which its %d bytes can't hold", shape, info.Size())
	}
	return nil
}
