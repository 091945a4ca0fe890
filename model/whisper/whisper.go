// Package whisper runs Whisper, which transcribes speech.
package whisper

import (
	"context"
	"errors"
	"math"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/gomlx/compute/dtypes"
	"github.com/gomlx/compute/shapes"
	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"
	"github.com/gomlx/gomlx/ml/layers/activation"

	"candor/model/device"
	"candor/model/encoder"
	"candor/model/infer"
	"candor/model/mel"
	"candor/model/tokenizer"
	"candor/model/weights"
)

// Default is the speech model that Candor ships a calibration for.
const Default = "openai/whisper-tiny"

// Architecture is the model_type that a checkpoint must have.
const Architecture = "whisper"

const (
	// windowTokens is the most that a window's transcript takes, with its prompt.
	windowTokens = 224
	// minGuess is the probability below which a guess is left out.
	minGuess = 1e-6
)

type config struct {
	Width      int `json:"d_model"`
	Heads      int `json:"decoder_attention_heads"`
	Layers     int `json:"decoder_layers"`
	Bands      int `json:"num_mel_bins"`
	Vocabulary int `json:"vocab_size"`

	// The rest is from generation_config.json.
	Start           int32            `json:"decoder_start_token_id"`
	End             int32            `json:"eos_token_id"`
	NoTimestamps    int32            `json:"no_timestamps_token_id"`
	Languages       map[string]int32 `json:"lang_to_id"`
	Tasks           map[string]int32 `json:"task_to_id"`
	Suppressed      []int32          `json:"suppress_tokens"`
	SuppressedFirst []int32          `json:"begin_suppress_tokens"`
}

func (c config) prompt() []int32 {
	if len(c.Languages) == 0 { // It knows only English.
		return []int32{c.Start, c.NoTimestamps}
	}
	return []int32{c.Start, c.Languages["<|en|>"], c.Tasks["transcribe"], c.NoTimestamps}
}

// Model implements infer.SpeechModel. It is safe for concurrent use.
type Model struct {
	info             infer.Checkpoint
	config           config
	device           *device.Device
	tokenizer        *tokenizer.Tokenizer
	embeddings       weights.Table
	encoder, decoder *device.Program
}

// Load reads a checkpoint, downloading it first if need be.
func Load(ctx context.Context, options weights.Options) (*Model, error) {
	w := &Model{device: options.Device}
	c := &w.config
	files, err := encoder.Open(ctx, options, Architecture, c)
	if err != nil {
		return nil, err
	}
	defer debug.FreeOSMemory() // The weights as they were read.
	defer files.Close()
	t := encoder.Tower{Heads: c.Heads, Epsilon: 1e-5, Activation: activation.TypeGelu}
	var errs [6]error
	errs[0] = weights.ReadJSON(ctx, options, "generation_config.json", c)
	w.tokenizer, errs[1] = tokenizer.FetchWithoutChat(ctx, options.Hub, options.Name)
	w.info, errs[2] = files.Identify()
	w.embeddings, errs[3] = files.Read("model.decoder.embed_tokens.weight", c.Vocabulary, c.Width)
	w.encoder, errs[4] = files.Compile(t, "model.", encoderGraph, "decoder.embed")
	w.decoder, errs[5] = files.Compile(t, "model.decoder.", stepGraph, "encoder_attn.k_proj", "encoder_attn.v_proj")
	return w, errors.Join(errs[:]...)
}

// Info implements infer.SpeechModel.
func (w *Model) Info() infer.Checkpoint { return w.info }

// encoderGraph turns a spectrogram into the keys and values that each layer of the decoder reads of it.
func encoderGraph(t encoder.Tower, in []*graph.Node) (crossAttention []*graph.Node) {
	x := t.AddPositions(convolve(t, convolve(t, in[0], "encoder.conv1", 1), "encoder.conv2", 2), "encoder.embed_positions")
	x = t.Norm(t.Encode(x, "encoder.layers.", "self_attn_layer_norm", "final_layer_norm", ""), "encoder.layer_norm")
	for _, layer := range t.Layers("decoder.layers.") {
		crossAttention = append(crossAttention, t.Project(x, layer+"encoder_attn.k_proj"), t.Project(x, layer+"encoder_attn.v_proj"))
	}
	return crossAttention
}

// convolve reads every stride-th frame together with its two neighbours.
func convolve(t encoder.Tower, x *graph.Node, name string, stride int) *graph.Node {
	edge := graph.Zeros(t.Graph, shapes.Make(x.DType(), 1, x.Shape().Dim(2)))
	padded := graph.Concatenate([]*graph.Node{edge, graph.Squeeze(x, 0), edge}, 0)
	var taps [][][]int32
	for frame := int32(0); int(frame) < x.Shape().Dim(1); frame += int32(stride) {
		taps = append(taps, [][]int32{{frame}, {frame + 1}, {frame + 2}})
	}
	byChannel := graph.Transpose(graph.Gather(padded, graph.Const(t.Graph, taps)), 1, 2)
	return activation.Apply(t.Activation, t.Dense(graph.Reshape(byChannel, 1, len(taps), -1), name))
}

// stepGraph reads one token. Its inputs are the token's embedding and position, each layer's keys and values so far, and
// encoderGraph's outputs. It returns the next token's probabilities, and the keys and values with this token's.
func stepGraph(t encoder.Tower, in []*graph.Node) []*graph.Node {
	layers := t.Layers("layers.")
	position, cache, crossAttention := in[1], slices.Clone(in[2:][:2*len(layers)]), in[2+2*len(layers):]
	x := graph.Add(in[0], graph.Gather(t.Weight("embed_positions.weight"), graph.Reshape(position, 1, 1, 1)))
	seen := graph.LessOrEqual(graph.Iota(t.Graph, shapes.Make(dtypes.Int32, 1, 1, windowTokens), 2), position)
	zero := graph.Const(t.Graph, int32(0))
	for i, layer := range layers {
		h := t.Norm(x, layer+"self_attn_layer_norm")
		for j, name := range []string{"self_attn.k_proj", "self_attn.v_proj"} {
			cache[2*i+j] = graph.DynamicUpdateSlice(cache[2*i+j], t.Project(h, layer+name), []*graph.Node{zero, zero, position, zero})
		}
		x = graph.Add(x, t.Attend(h, cache[2*i], cache[2*i+1], seen, layer+"self_attn."))
		h = t.Norm(x, layer+"encoder_attn_layer_norm")
		x = graph.Add(x, t.Attend(h, crossAttention[2*i], crossAttention[2*i+1], nil, layer+"encoder_attn."))
		x = graph.Add(x, t.MLP(t.Norm(x, layer+"final_layer_norm"), layer))
	}
	return append([]*graph.Node{graph.Softmax(t.Dense(t.Norm(x, "layer_norm"), "embed_tokens"))}, cache...)
}

// Transcribe implements infer.SpeechModel. It decodes greedily, and each window by itself.
func (w *Model) Transcribe(ctx context.Context, samples []float32) (transcript infer.Transcript, err error) {
	defer w.device.Enter(ctx)()
	for _, window := range mel.Windows(samples) {
		if err := w.transcribe(ctx, window, &transcript); err != nil {
			return transcript, err
		}
	}
	transcript.Text = strings.TrimSpace(transcript.Text)
	return transcript, nil
}

func (w *Model) transcribe(ctx context.Context, window []float32, transcript *infer.Transcript) error {
	c := w.config
	spectrogram := tensors.FromFlatDataAndDimensions(mel.Spectrogram(window, c.Bands), 1, mel.Frames, c.Bands)
	outputs, err := w.device.Run(ctx, w.encoder, []*tensors.Tensor{spectrogram})
	if err != nil {
		return err
	}
	defer device.Free(outputs...)
	var crossAttention []any
	var cache []*tensors.Tensor
	for _, output := range outputs {
		crossAttention = append(crossAttention, output)
		cache = append(cache, tensors.FromShape(shapes.Make(dtypes.Float32, 1, c.Heads, windowTokens, c.Width/c.Heads)))
	}
	defer func() { device.Free(cache...) }()
	tokens := c.prompt()
	first := len(tokens)
	for position := 0; position < windowTokens && tokens[position] != c.End; position++ {
		embedding := make([]float32, c.Width)
		w.embeddings.Row(int(tokens[position]), embedding)
		inputs := []*tensors.Tensor{tensors.FromFlatDataAndDimensions(embedding, 1, 1, c.Width), tensors.FromScalar(int32(position))}
		if outputs, err = w.device.Run(ctx, w.decoder, append(inputs, cache...), crossAttention...); err != nil {
			return err
		}
		cache = outputs[1:]
		probabilities, err := w.device.Take(outputs[0])
		if err != nil {
			return err
		}
		probabilities = probabilities[:c.End+1] // Only control tokens follow.
		if position+1 < first {
			continue
		}
		transcript.Guesses = append(transcript.Guesses, w.guesses(probabilities))
		tokens = append(tokens, c.choose(probabilities, len(tokens) == first))
	}
	transcript.Text += w.tokenizer.Decode(tokens)
	return nil
}

func (w *Model) guesses(probabilities []float32) (guesses []infer.Guess) {
	for token, probability := range probabilities[:w.config.End] {
		if probability >= minGuess {
			guesses = append(guesses, infer.Guess{Text: w.tokenizer.Decode([]int32{int32(token)}), Probability: float64(probability)})
		}
	}
	return guesses
}

// choose returns the likeliest token that is speech.
func (c config) choose(probabilities []float32, first bool) int32 {
	best, highest := c.End, float32(math.Inf(-1))
	for token, probability := range probabilities {
		id := int32(token)
		if probability > highest && !slices.Contains(c.Suppressed, id) && (!first || !slices.Contains(c.SuppressedFirst, id)) {
			best, highest = id, probability
		}
	}
	return best
}
