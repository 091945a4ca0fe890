// Package smolvlm runs SmolVLM, which answers yes-or-no questions about an image.
package smolvlm

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"runtime/debug"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/disintegration/imaging"
	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"

	"candor/model/decoder"
	"candor/model/device"
	"candor/model/encoder"
	"candor/model/infer"
	"candor/model/siglip"
	"candor/model/tokenizer"
	"candor/model/weights"
)

// Default is the vision-language model that Candor ships a calibration for.
const Default = "HuggingFaceTB/SmolVLM-500M-Instruct"

// Architecture is the model_type that a checkpoint must have.
const Architecture = "idefics3"

const (
	// cacheSlots is small, since no image is read twice.
	cacheSlots = 2 * infer.FewestPositions
	// maxTokensAcross leaves half of the positions for a question.
	maxTokensAcross = 16
)

// Model implements infer.VisionModel. It sees an image as one tile, and is safe for concurrent use.
type Model struct {
	info   infer.Checkpoint
	vision siglip.TowerConfig
	// merged² patches become one token.
	merged int
	images *device.Program
	text   *decoder.Model
	device *device.Device
	// The turn is opening, the image, imageEnd, the question and closing.
	opening, imageEnd, closing []int32
	yes, no                    []float32
	pictures                   atomic.Uint32
}

// Load reads a checkpoint, downloading it first if need be.
func Load(ctx context.Context, options weights.Options) (*Model, error) {
	var saved struct {
		Text   decoder.Config     `json:"text_config"`
		Vision siglip.TowerConfig `json:"vision_config"`
		Merged int                `json:"scale_factor"`
	}
	files, err := encoder.Open(ctx, options, Architecture, &saved)
	if err != nil {
		return nil, err
	}
	defer files.Close()
	v := &Model{device: options.Device, vision: saved.Vision, merged: saved.Merged}
	if square := v.vision.Patch * v.merged; square < 1 || v.vision.Side < square || v.vision.Side/square > maxTokensAcross {
		return nil, fmt.Errorf("%s: its image_size, patch_size and scale_factor must give 1 to %d tokens a side",
			weights.ConfigFile, maxTokensAcross)
	}
	saved.Text.Positions = infer.FewestPositions
	read := func(name string, shape ...int) (weights.Table, error) {
		return files.Read(strings.Replace(name, "model.", "model.text_model.", 1), shape...)
	}
	if v.text, err = decoder.NewTextModel(ctx, options, saved.Text, read, cacheSlots); err != nil {
		return nil, err
	}
	defer debug.FreeOSMemory() // The weights as they were read.
	var errs [3]error
	v.text.Tokenizer, errs[0] = tokenizer.FetchWithoutChat(ctx, options.Hub, options.Name)
	v.info, errs[1] = files.Identify()
	v.images, errs[2] = files.Compile(saved.Vision.Tower(), "model.", v.imageGraph, "text_model.")
	if err := errors.Join(errs[:]...); err != nil {
		return nil, err
	}
	return v, v.layOutTurn()
}

func (v *Model) layOutTurn() (err error) {
	plain := func(text string) []int32 { return v.text.Encode(text).IDs }
	control := func(name string) []int32 {
		id, known := v.text.Control(name)
		if !known {
			err = fmt.Errorf("its tokenizer lacks %s", name)
		}
		return []int32{id}
	}
	v.imageEnd = control("<fake_token_around_image>")
	v.opening = slices.Concat(control("<|im_start|>"), plain("User:"), v.imageEnd, control("<global-img>"))
	v.closing = slices.Concat(control("<end_of_utterance>"), plain("\nAssistant:"))
	v.yes, v.no = v.text.Embedding(plain(" Yes")[0]), v.text.Embedding(plain(" No")[0])
	return err
}

// Info implements infer.VisionModel.
func (v *Model) Info() infer.Checkpoint { return v.info }

// imageGraph returns the embeddings of an image's tokens.
func (v *Model) imageGraph(t encoder.Tower, in []*graph.Node) []*graph.Node {
	x, across := siglip.PatchStates(t, in[0], "vision_model."), v.vision.Side/v.vision.Patch/v.merged
	squares := graph.Transpose(graph.Reshape(x, across, v.merged, across, -1), 1, 2)
	return []*graph.Node{t.Dense(graph.Reshape(squares, 1, across*across, -1), "connector.modality_projection.proj")}
}

// YesOdds implements infer.VisionModel.
func (v *Model) YesOdds(ctx context.Context, picture image.Image, questions []string) ([]float64, error) {
	defer v.device.Enter(ctx)()
	outputs, err := v.device.Run(ctx, v.images, []*tensors.Tensor{v.vision.Patches(picture, imaging.Lanczos)})
	if err != nil {
		return nil, err
	}
	count := outputs[0].Shape().Dim(1)
	embedded := decoder.Embeddings{Range: infer.Range{Start: len(v.opening), End: len(v.opening) + count}}
	if embedded.Vectors, err = v.device.Take(outputs[0]); err != nil {
		return nil, err
	}
	// The cache identifies a position by its token, so each picture gets a unique negative one.
	token := -1 - int32(v.pictures.Add(1)%math.MaxInt32)
	before := slices.Concat(v.opening, slices.Repeat([]int32{token}, count), v.imageEnd)
	room := v.text.Info().MaxTokens - len(before) - len(v.closing)
	prompts := make([][]int32, len(questions))
	for i, question := range questions {
		asked := v.text.Encode(question).IDs
		prompts[i] = slices.Concat(before, asked[:min(len(asked), room)], v.closing)
	}
	states, err := v.text.FinalStates(ctx, prompts, embedded)
	if err != nil {
		return nil, err
	}
	odds := make([]float64, len(states))
	for i, state := range states {
		odds[i] = v.logOdds(state)
	}
	return odds, nil
}

func (v *Model) logOdds(final []float32) (sum float64) {
	for i, value := range final {
		sum += float64(value) * float64(v.yes[i]-v.no[i])
	}
	return sum
}
