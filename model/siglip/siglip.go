// Package siglip runs SigLIP, which embeds images and texts in one space.
package siglip

import (
	"context"
	"errors"
	"fmt"
	"image"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/disintegration/imaging"
	"github.com/gomlx/go-huggingface/tokenizers/hftokenizer"
	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"
	"github.com/gomlx/gomlx/ml/layers/activation"
	"golang.org/x/text/unicode/norm"

	"candor/model/device"
	"candor/model/encoder"
	"candor/model/infer"
	"candor/model/weights"
)

// Default is the image model that Candor ships a calibration for.
const Default = "google/siglip-base-patch16-224"

// Architecture is the model_type that a checkpoint must have.
const Architecture = "siglip"

const (
	// A text is always padded to this length with its end token, as in training.
	captionTokens, captionEnd = 64, 1
	captionsPerCall           = 6
	// An image has regionGrid² overlapping regions.
	regionGrid = 3
)

// TowerConfig is the shape of the image tower or the text tower.
type TowerConfig struct {
	Width      int `json:"hidden_size"`
	Heads      int `json:"num_attention_heads"`
	Vocabulary int `json:"vocab_size"`
	Side       int `json:"image_size"`
	Patch      int `json:"patch_size"`
}

// Model implements infer.ImageModel. It is safe for concurrent use.
type Model struct {
	info         infer.Checkpoint
	device       *device.Device
	vision       TowerConfig
	tokenizer    *hftokenizer.Tokenizer
	embeddings   weights.Table
	images, text *device.Program
}

// Load reads a checkpoint, downloading it first if need be.
func Load(ctx context.Context, options weights.Options) (*Model, error) {
	defaults := TowerConfig{Width: 768, Heads: 12, Vocabulary: 32000, Side: 224, Patch: 16}
	config := struct {
		Text   TowerConfig `json:"text_config"`
		Vision TowerConfig `json:"vision_config"`
	}{defaults, defaults}
	files, err := encoder.Open(ctx, options, Architecture, &config)
	if err != nil {
		return nil, err
	}
	defer debug.FreeOSMemory() // The weights as they were read.
	defer files.Close()
	s := &Model{device: options.Device, vision: config.Vision}
	var vocabulary hftokenizer.TokenizerJSON
	if err := weights.ReadJSON(ctx, options, "tokenizer.json", &vocabulary); err != nil {
		return nil, err
	}
	if vocabulary.Model.Type != "Unigram" {
		return nil, fmt.Errorf("its tokenizer is %s, and only Unigram is supported", vocabulary.Model.Type)
	}
	vocabulary.Normalizer, vocabulary.PostProcessor = nil, nil // Tokens does their work.
	var errs [5]error
	s.tokenizer, errs[0] = hftokenizer.NewFromStruct(nil, &vocabulary)
	s.info, errs[1] = files.Identify()
	s.embeddings, errs[2] = files.Read("text_model.embeddings.token_embedding.weight", config.Text.Vocabulary, config.Text.Width)
	s.images, errs[3] = files.Compile(config.Vision.Tower(), "vision_model.", s.imageGraph)
	s.text, errs[4] = files.Compile(config.Text.Tower(), "text_model.", textGraph, "token_embedding")
	return s, errors.Join(errs[:]...)
}

// Tower returns the transformer of that shape.
func (c TowerConfig) Tower() encoder.Tower {
	return encoder.Tower{Heads: c.Heads, Epsilon: 1e-6, Activation: activation.TypeGeluApprox}
}

// Info implements infer.ImageModel.
func (s *Model) Info() infer.Checkpoint { return s.info }

func encode(t encoder.Tower, x *graph.Node, prefix string) *graph.Node {
	x = t.AddPositions(x, prefix+"embeddings.position_embedding")
	return t.Encode(x, prefix+"encoder.layers.", "layer_norm1", "layer_norm2", "mlp.")
}

// PatchStates runs the image tower whose weights' names start with prefix, and returns a state for each patch.
func PatchStates(t encoder.Tower, patches *graph.Node, prefix string) *graph.Node {
	return t.Norm(encode(t, t.Dense(patches, prefix+"embeddings.patch_embedding"), prefix), prefix+"post_layernorm")
}

func textGraph(t encoder.Tower, in []*graph.Node) []*graph.Node {
	last := graph.Slice(encode(t, in[0], ""), graph.AxisRange(), graph.AxisElem(captionTokens-1))
	return []*graph.Node{t.Dense(t.Norm(last, "final_layer_norm"), "head")}
}

// imageGraph pools the patches once as the model does, and once more for each region with the other patches hidden.
func (s *Model) imageGraph(t encoder.Tower, in []*graph.Node) []*graph.Node {
	x := PatchStates(t, in[0], "")
	masks := regionMasks(s.vision.Side / s.vision.Patch)
	probes := graph.BroadcastToDims(graph.Reshape(t.Weight("head.probe"), 1, 1, -1), 1, len(masks), s.vision.Width)
	const attention = "head.attention."
	keys, values := t.Project(x, attention+"k_proj"), t.Project(x, attention+"v_proj")
	pooled := t.Attend(probes, keys, values, graph.Const(t.Graph, [][][]bool{masks}), attention)
	return []*graph.Node{graph.Add(pooled, t.MLP(t.Norm(pooled, "head.layernorm"), "head.mlp."))}
}

// regionMasks marks every patch of a square grid, and then those of each region.
func regionMasks(side int) [][]bool {
	masks := [][]bool{slices.Repeat([]bool{true}, side*side)}
	stride := (side + 1) / (regionGrid + 1)
	size := side - (regionGrid-1)*stride
	for region := range regionGrid * regionGrid {
		mask := make([]bool, side*side)
		for i := range size * size {
			mask[(region/regionGrid*stride+i/size)*side+region%regionGrid*stride+i%size] = true
		}
		masks = append(masks, mask)
	}
	return masks
}

// EmbedImage implements infer.ImageModel.
func (s *Model) EmbedImage(ctx context.Context, picture image.Image) ([][]float32, error) {
	defer s.device.Enter(ctx)()
	return s.embed(ctx, s.images, s.vision.Patches(picture, imaging.CatmullRom))
}

// Patches resizes a picture and cuts it into the image tower's input, with values from −1 to 1.
func (c TowerConfig) Patches(picture image.Image, filter imaging.ResampleFilter) *tensors.Tensor {
	const channels = 3
	square, patch := imaging.Resize(picture, c.Side, c.Side, filter), c.Patch
	across := c.Side / patch
	var patches []float32
	for at := range across * across {
		for i := range channels * patch * patch {
			pixel := square.PixOffset(at%across*patch+i%patch, at/across*patch+i/patch%patch)
			patches = append(patches, float32(square.Pix[pixel+i/(patch*patch)])/127.5-1)
		}
	}
	return tensors.FromFlatDataAndDimensions(patches, 1, across*across, channels*patch*patch)
}

// EmbedTexts implements infer.ImageModel.
func (s *Model) EmbedTexts(ctx context.Context, texts []string) (vectors [][]float32, err error) {
	defer s.device.Enter(ctx)()
	width := s.embeddings.Width
	for batch := range slices.Chunk(texts, captionsPerCall) {
		embedded := make([]float32, len(batch)*captionTokens*width)
		for i, text := range batch {
			for j, token := range s.Tokens(text) {
				s.embeddings.Row(token, weights.RowOf(embedded, i*captionTokens+j, width))
			}
		}
		some, err := s.embed(ctx, s.text, tensors.FromFlatDataAndDimensions(embedded, len(batch), captionTokens, width))
		if err != nil {
			return nil, err
		}
		vectors = append(vectors, some...)
	}
	return vectors, nil
}

// Tokens returns what the text tower reads of a text: lower case, without punctuation, cut or padded to one length.
func (s *Model) Tokens(text string) []int {
	plain := strings.Map(func(r rune) rune {
		if strings.ContainsRune("!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~", r) {
			return -1
		}
		return r
	}, strings.ToLower(text))
	tokens := s.tokenizer.Encode(strings.Join(strings.Fields(norm.NFKC.String(plain)), " "))
	tokens = tokens[:min(len(tokens), captionTokens-1)]
	return append(tokens, slices.Repeat([]int{captionEnd}, captionTokens-len(tokens))...)
}

func (s *Model) embed(ctx context.Context, p *device.Program, input *tensors.Tensor) ([][]float32, error) {
	outputs, err := s.device.Run(ctx, p, []*tensors.Tensor{input})
	if err != nil {
		return nil, err
	}
	width := outputs[0].Shape().Dim(-1)
	values, err := s.device.Take(outputs[0])
	return slices.Collect(slices.Chunk(values, width)), err
}
