package model

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/gomlx/compute/dtypes/bfloat16"
	"github.com/gomlx/compute/dtypes/float16"
	gohub "github.com/gomlx/go-huggingface/hub"
	"github.com/gomlx/go-huggingface/models/safetensors"
	"github.com/gomlx/gomlx/core/tensors"

	"candor/model/hub"
)

const (
	configFile  = "config.json"
	weightsFile = "model.safetensors"
	indexFile   = "model.safetensors.index.json"
)

// checkpoint is a model's open weight files.
type checkpoint struct {
	dir     string
	files   []string
	readers []*safetensors.TensorReader
}

func openCheckpoint(ctx context.Context, client *hub.Client, name string) (*checkpoint, error) {
	dir, found, err := client.ResolveAny(ctx, name, weightsFile, indexFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is neither %s nor %s: only safetensors weights are read", weightsFile, indexFile)
	} else if err != nil {
		return nil, err
	}
	c := &checkpoint{dir: dir, files: []string{weightsFile}}
	if found == indexFile {
		if c.files, err = readIndex(dir); err != nil {
			return nil, fmt.Errorf("%s: %w", indexFile, err)
		}
		if c.dir, err = client.Resolve(ctx, name, c.files...); err != nil {
			return nil, err
		}
	}
	for _, file := range c.files {
		if err := c.open(file); err != nil {
			c.close()
			return nil, fmt.Errorf("%s: %w", file, err)
		}
	}
	return c, nil
}

func readIndex(dir string) ([]string, error) {
	data, err := os.ReadFile(filepath.Join(dir, indexFile))
	if err != nil {
		return nil, err
	}
	var index struct {
		Files map[string]string `json:"weight_map"`
	}
	if err := json.Unmarshal(data, &index); err != nil {
		return nil, err
	}
	files := slices.Compact(slices.Sorted(maps.Values(index.Files)))
	if slices.ContainsFunc(files, func(file string) bool { return filepath.Base(file) != file }) {
		return nil, errors.New("a shard lies outside the model's folder")
	}
	return files, nil
}

func (c *checkpoint) open(file string) error {
	info, err := os.Stat(filepath.Join(c.dir, file))
	if err != nil {
		return err
	}
	reader, err := safetensors.NewEmpty(gohub.NewLocal(c.dir)).WithMMap(false).NewTensorReader(file)
	if err != nil {
		return fmt.Errorf("the file is damaged or cut short: %w", err)
	}
	c.readers = append(c.readers, reader)
	for _, tensor := range reader.Header.Tensors {
		if tensor.DataOffsets[1] > info.Size() {
			return fmt.Errorf("the file is cut short at %d bytes: download it again", info.Size())
		}
	}
	return nil
}

func (c *checkpoint) close() {
	for _, reader := range c.readers {
		reader.Close()
	}
}

// hash is the SHA-256 of the files, one after another.
func (c *checkpoint) hash() (string, error) {
	sum := sha256.New()
	for _, name := range c.files {
		file, err := os.Open(filepath.Join(c.dir, name))
		if err != nil {
			return "", err
		}
		_, err = io.Copy(sum, file)
		if err := errors.Join(err, file.Close()); err != nil {
			return "", err
		}
	}
	return hex.EncodeToString(sum.Sum(nil)), nil
}

// read is a weightSource.
func (c *checkpoint) read(name string, shape ...int) (table, error) {
	shard := slices.IndexFunc(c.readers, func(r *safetensors.TensorReader) bool { return r.Header.Tensors[name] != nil })
	if shard < 0 {
		return table{}, fmt.Errorf("the weights lack %s, which %s implies", name, configFile)
	}
	tensor, err := c.readers[shard].ReadTensor(nil, name)
	if err != nil {
		return table{}, fmt.Errorf("%s is damaged or cut short: %w", c.files[shard], err)
	}
	if !slices.Equal(tensor.Shape().Dimensions, shape) {
		return table{}, fmt.Errorf("%s has shape %v, but %s implies %v", name, tensor.Shape().Dimensions, configFile, shape)
	}
	t, err := tableOf(tensor)
	if err != nil {
		return table{}, fmt.Errorf("%s has %w", name, err)
	}
	return t, nil
}

func tableOf(tensor *tensors.Tensor) (t table, err error) {
	t.width = tensor.Shape().Dim(-1)
	t.rows = tensor.Size() / t.width
	// The tensor is on Go's heap and never finalized, so its data may outlive the call.
	tensor.MustConstFlatData(func(flat any) {
		switch flat := flat.(type) {
		case []float32:
			t.row = func(index int, into []float32) { copy(into, rowOf(flat, index, t.width)) }
		case []float64:
			t.row = func(index int, into []float32) {
				for i, value := range rowOf(flat, index, t.width) {
					into[i] = float32(value)
				}
			}
		case []bfloat16.BFloat16:
			t.row = func(index int, into []float32) {
				for i, value := range rowOf(flat, index, t.width) {
					into[i] = value.Float32()
				}
			}
		case []float16.Float16:
			t.row = func(index int, into []float32) {
				for i, value := range rowOf(flat, index, t.width) {
					into[i] = value.Float32()
				}
			}
		default:
			err = fmt.Errorf("the unsupported type %s", tensor.DType())
		}
	})
	return t, err
}
