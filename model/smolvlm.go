package model

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/disintegration/imaging"
	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"

	"candor/model/device"
	"candor/model/infer"
	"candor/model/tokenizer"
	"candor/model/weights"
)

// DefaultWitness is the vision-language model that Candor ships a calibration for.
const DefaultWitness = "HuggingFaceTB/SmolVLM-500M-Instruct"

const (
	// witnessSlots is a small cache, since no image is read twice.
	witnessSlots = 2 * infer.FewestPositions
	// mostTokensAcross leaves half of the positions for a question.
	mostTokensAcross = 16
)

// SmolVLM implements infer.VisionModel. It sees an image as one tile, and is safe for concurrent use.
type SmolVLM struct {
	info   infer.Checkpoint
	vision siglipTower
	// merged² patches become one token.
	merged int
	eyes   *device.Program
	text   *Model
	// The turn is opening, the image, imageEnd, the question and closing.
	opening, imageEnd, closing []int32
	yes, no                    []float32
	pictures                   atomic.Uint32
}

// LoadSmolVLM reads a checkpoint, downloading it first if need be.
func LoadSmolVLM(ctx context.Context, options weights.Options) (*SmolVLM, error) {
	var saved struct {
		Text   config      `json:"text_config"`
		Vision siglipTower `json:"vision_config"`
		Merged int         `json:"scale_factor"`
	}
	files, err := openTowers(ctx, options, "idefics3", &saved)
	if err != nil {
		return nil, err
	}
	defer files.Close()
	v := &SmolVLM{vision: saved.Vision, merged: saved.Merged}
	if square := v.vision.Patch * v.merged; square < 1 || v.vision.Side < square || v.vision.Side/square > mostTokensAcross {
		return nil, fmt.Errorf("%s: its image_size, patch_size and scale_factor must give 1 to %d tokens a side", weights.ConfigFile, mostTokensAcross)
	}
	saved.Text.Positions = infer.FewestPositions
	if err := saved.Text.complete(); err != nil {
		return nil, err
	}
	if v.text, err = newModel(saved.Text, options); err != nil {
		return nil, err
	}
	v.text.cacheSlots = witnessSlots
	var errs [4]error
	v.text.Tokenizer, errs[0] = tokenizer.FetchWithoutChat(ctx, options.Hub, options.Name)
	v.info, errs[1] = files.identify(options.Name)
	v.eyes, errs[2] = files.compile(saved.Vision.tower(), "model.", v.imageGraph, "text_model.")
	errs[3] = v.text.build(ctx, func(name string, shape ...int) (weights.Table, error) {
		return files.Read(strings.Replace(name, "model.", "model.text_model.", 1), shape...)
	})
	if err := errors.Join(errs[:]...); err != nil {
		return nil, err
	}
	return v, v.layOutTurn()
}

func (v *SmolVLM) layOutTurn() (err error) {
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
func (v *SmolVLM) Info() infer.Checkpoint { return v.info }

// imageGraph returns the embeddings of an image's tokens.
func (v *SmolVLM) imageGraph(t tower, in []*graph.Node) []*graph.Node {
	x, across := patchStates(t, in[0], "vision_model."), v.vision.Side/v.vision.Patch/v.merged
	squares := graph.Transpose(graph.Reshape(x, across, v.merged, across, -1), 1, 2)
	return []*graph.Node{t.dense(graph.Reshape(squares, 1, across*across, -1), "connector.modality_projection.proj")}
}

// YesOdds implements infer.VisionModel.
func (v *SmolVLM) YesOdds(ctx context.Context, picture image.Image, questions []string) ([]float64, error) {
	defer v.text.device.Enter(ctx)()
	outputs, err := v.text.device.Run(ctx, v.eyes, []*tensors.Tensor{v.vision.patches(picture, imaging.Lanczos)})
	if err != nil {
		return nil, err
	}
	count := outputs[0].Shape().Dim(1)
	seen := inset{infer.Range{Start: len(v.opening), End: len(v.opening) + count}, device.Take[float32](outputs[0])}
	// The cache knows a position by its token, so each picture has one that no other has.
	token := -1 - int32(v.pictures.Add(1)%math.MaxInt32)
	before := slices.Concat(v.opening, slices.Repeat([]int32{token}, count), v.imageEnd)
	room := v.text.info.MaxTokens - len(before) - len(v.closing)
	return splitting(v.text, func() ([]float64, error) {
		cursors := make([]*cursor, len(questions))
		for i, question := range questions {
			asked := v.text.Encode(question).IDs
			tokens := slices.Concat(before, asked[:min(len(asked), room)], v.closing)
			cursors[i] = &cursor{Sequence: infer.Sequence{Tokens: tokens, From: len(tokens) - 1, Unpredicted: 1}, inset: seen}
		}
		odds := make([]float64, len(cursors))
		return odds, v.text.spread(ctx, cursors, func(ctx context.Context, l *lane, share []*cursor) error {
			return l.read(ctx, share, func(r *reading, _ distribution) { odds[slices.Index(cursors, r.cursor)] = v.logOdds(r.final) })
		})
	})
}

func (v *SmolVLM) logOdds(final []float32) (sum float64) {
	for i, value := range final {
		sum += float64(value) * float64(v.yes[i]-v.no[i])
	}
	return sum
}
