// Package weights reads safetensors checkpoints, and multiplies by their matrices at each precision.
package weights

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

	"candor/model/device"
	"candor/model/hub"
)

const (
	// ConfigFile describes a checkpoint's architecture.
	ConfigFile  = "config.json"
	weightsFile = "model.safetensors"
	indexFile   = "model.safetensors.index.json"
)

// Options choose a checkpoint and how it runs.
type Options struct {
	// Name is a Hugging Face name or a folder.
	Name      string
	Device    *device.Device
	Precision device.Precision
	Hub       *hub.Client
}

// ReadJSON decodes one of the checkpoint's files into each of the values, downloading it first if need be.
func ReadJSON(ctx context.Context, options Options, file string, into ...any) error {
	dir, err := options.Hub.Resolve(ctx, options.Name, file)
	if err != nil {
		return err
	}
	data, err := os.ReadFile(filepath.Join(dir, file))
	if err != nil {
		return err
	}
	for _, value := range into {
		if err := json.Unmarshal(data, value); err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
	}
	return nil
}

// Checkpoint is a model's open weight files.
type Checkpoint struct {
	dir     string
	files   []string
	readers []*safetensors.TensorReader
}

// Open opens the weights of a Hugging Face name or a folder, downloading them first if need be.
func Open(ctx context.Context, client *hub.Client, name string) (*Checkpoint, error) {
	dir, found, err := client.ResolveAny(ctx, name, weightsFile, indexFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is neither %s nor %s: only safetensors weights are read", weightsFile, indexFile)
	} else if err != nil {
		return nil, err
	}
	c := &Checkpoint{dir: dir, files: []string{weightsFile}}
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
			c.Close()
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

func (c *Checkpoint) open(file string) error {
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

// Close closes the files. Tables that were read stay valid.
func (c *Checkpoint) Close() {
	for _, reader := range c.readers {
		reader.Close()
	}
}

// Hash is the SHA-256 of the files, one after another.
func (c *Checkpoint) Hash() (string, error) {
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

// Shapes returns the shape of every tensor by its name.
func (c *Checkpoint) Shapes() map[string][]int {
	all := map[string][]int{}
	for _, reader := range c.readers {
		for name, header := range reader.Header.Tensors {
			all[name] = header.Shape
		}
	}
	return all
}

// Read is a Source. The table has a row for each vector along the last axis.
func (c *Checkpoint) Read(name string, shape ...int) (Table, error) {
	shard := slices.IndexFunc(c.readers, func(r *safetensors.TensorReader) bool { return r.Header.Tensors[name] != nil })
	if shard < 0 {
		return Table{}, fmt.Errorf("the weights lack %s, which %s implies", name, ConfigFile)
	}
	tensor, err := c.readers[shard].ReadTensor(nil, name)
	if err != nil {
		return Table{}, fmt.Errorf("%s is damaged or cut short: %w", c.files[shard], err)
	}
	if !slices.Equal(tensor.Shape().Dimensions, shape) {
		return Table{}, fmt.Errorf("%s has shape %v, but %s implies %v", name, tensor.Shape().Dimensions, ConfigFile, shape)
	}
	t, err := tableOf(tensor)
	if err != nil {
		return Table{}, fmt.Errorf("%s has %w", name, err)
	}
	return t, nil
}

func tableOf(tensor *tensors.Tensor) (t Table, err error) {
	t.Width = tensor.Shape().Dim(-1)
	t.Rows = tensor.Size() / t.Width
	// The tensor is on Go's heap and never finalized, so its data may outlive the call.
	tensor.MustConstFlatData(func(flat any) {
		switch flat := flat.(type) {
		case []float32:
			t.Row = func(index int, into []float32) { copy(into, RowOf(flat, index, t.Width)) }
		case []float64:
			t.Row = func(index int, into []float32) {
				for i, value := range RowOf(flat, index, t.Width) {
					into[i] = float32(value)
				}
			}
		case []bfloat16.BFloat16:
			t.Row = func(index int, into []float32) {
				for i, value := range RowOf(flat, index, t.Width) {
					into[i] = value.Float32()
				}
			}
		case []float16.Float16:
			t.Row = func(index int, into []float32) {
				for i, value := range RowOf(flat, index, t.Width) {
					into[i] = value.Float32()
				}
			}
		default:
			err = fmt.Errorf("the unsupported type %s", tensor.DType())
		}
	})
	return t, err
}
