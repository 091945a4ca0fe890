package model

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gomlx/gomlx/core/tensors"
	"github.com/gomlx/gomlx/core/tensors/numpy"

	"candor/model/replay"
)

// ReadArrays reads the tensors of a .safetensors file, or the one of a .npy file.
func ReadArrays(path string) (arrays []replay.Array, err error) {
	defer func() {
		if cause := recover(); cause != nil { // GoMLX panics on a shape that can't be.
			err = fmt.Errorf("the file is damaged: %v", cause)
		}
	}()
	found := map[string]*tensors.Tensor{}
	switch strings.ToLower(filepath.Ext(path)) {
	case ".npy":
		if found[""], err = numpy.FromNpyFile(path); err != nil {
			return nil, fmt.Errorf("it is cut short, or is no NumPy array of floats: %w", err)
		}
	case ".safetensors":
		file := checkpoint{dir: filepath.Dir(path)}
		defer file.close()
		if err := file.open(filepath.Base(path)); err != nil {
			return nil, err
		}
		for name := range file.readers[0].Header.Tensors {
			if found[name], err = file.readers[0].ReadTensor(nil, name); err != nil {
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
		arrays = append(arrays, replay.Array{Name: name, Shape: found[name].Shape().Dimensions, Row: t.row})
	}
	return arrays, nil
}
