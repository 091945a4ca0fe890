package decoder

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"candor/model/infer"
	"candor/model/weights"
)

// Architectures are the model types that the one decoder covers.
var Architectures = []string{"llama", "mistral", "qwen2", "qwen3"}

// Config is the part of a checkpoint's config.json that shapes the decoder.
type Config struct {
	Type          string        `json:"model_type"`
	Activation    string        `json:"hidden_act"`
	Layers        int           `json:"num_hidden_layers"`
	Width         int           `json:"hidden_size"`
	Inner         int           `json:"intermediate_size"`
	Heads         int           `json:"num_attention_heads"`
	KVHeads       int           `json:"num_key_value_heads"`
	HeadWidth     int           `json:"head_dim"`
	Vocabulary    int           `json:"vocab_size"`
	Positions     int           `json:"max_position_embeddings"`
	NormEpsilon   float64       `json:"rms_norm_eps"`
	TiedHead      bool          `json:"tie_word_embeddings"`
	AttentionBias bool          `json:"attention_bias"`
	MLPBias       bool          `json:"mlp_bias"`
	EndTokens     tokenList     `json:"eos_token_id"`
	RopeTheta     float64       `json:"rope_theta"`
	RopeScaling   *ropeSettings `json:"rope_scaling"`
	Rope          ropeSettings  `json:"rope_parameters"` // Where transformers 5 saves the two above.
	Window        int           `json:"sliding_window"`
	UseWindow     bool          `json:"use_sliding_window"`
	FullLayers    int           `json:"max_window_layers"`
	LayerTypes    []string      `json:"layer_types"`
	Quantization  any           `json:"quantization_config"`
}

// tokenList is saved as one id or as several.
type tokenList []int32

func (t *tokenList) UnmarshalJSON(data []byte) error {
	if data[0] != '[' && data[0] != 'n' {
		data = fmt.Appendf(nil, "[%s]", data)
	}
	return json.Unmarshal(data, (*[]int32)(t))
}

func readConfig(dir string) (c Config, err error) {
	data, err := os.ReadFile(filepath.Join(dir, weights.ConfigFile))
	if err != nil {
		return c, err
	}
	var kind struct {
		Type string `json:"model_type"`
	}
	if err = json.Unmarshal(data, &kind); err == nil && !slices.Contains(Architectures, kind.Type) {
		return c, fmt.Errorf("architecture %q is not supported: these are %v", kind.Type, Architectures)
	}
	if err = json.Unmarshal(data, &c); err == nil {
		err = c.complete()
	}
	if err != nil {
		return c, fmt.Errorf("%s: %w", weights.ConfigFile, err)
	}
	return c, nil
}

// complete fills in the defaults, and refuses what the decoder would get wrong.
func (c *Config) complete() error {
	if min(c.Layers-1, c.Heads, c.Width, c.Inner) < 1 || c.Vocabulary < infer.TopTokens || c.Positions < infer.FewestPositions {
		return fmt.Errorf("a model needs widths, heads, a vocabulary, at least 2 layers and %d positions", infer.FewestPositions)
	}
	c.KVHeads = cmp.Or(c.KVHeads, c.Heads)
	c.HeadWidth = cmp.Or(c.HeadWidth, c.Width/c.Heads)
	theta := cmp.Or(c.Rope.Theta, c.RopeTheta, 10000)
	c.Rope = *cmp.Or(c.RopeScaling, &c.Rope)
	c.Rope.Theta = theta
	switch {
	case c.Quantization != nil:
		return errors.New("the weights are already quantized: use the model's bfloat16 checkpoint")
	case cmp.Or(c.Activation, "silu") != "silu":
		return fmt.Errorf("the activation %q is not supported", c.Activation)
	case c.KVHeads < 1 || c.Heads%c.KVHeads != 0 || c.HeadWidth < 4 || c.HeadWidth%2 != 0:
		return errors.New("the heads must be a multiple of the key-value heads, and their width even and at least 4")
	}
	return c.Rope.complete(c.Positions)
}

// projection is one matrix of a layer.
type projection struct {
	name          string
	rows, columns int
	bias          bool
}

func (c Config) projections() []projection {
	queries, keys, biased := c.Heads*c.HeadWidth, c.KVHeads*c.HeadWidth, c.AttentionBias || c.Type == "qwen2"
	return []projection{
		{"self_attn.q_proj", queries, c.Width, biased},
		{"self_attn.k_proj", keys, c.Width, biased},
		{"self_attn.v_proj", keys, c.Width, biased},
		{"self_attn.o_proj", c.Width, queries, c.AttentionBias && c.Type != "qwen2"},
		{"mlp.gate_proj", c.Inner, c.Width, c.MLPBias},
		{"mlp.up_proj", c.Inner, c.Width, c.MLPBias},
		{"mlp.down_proj", c.Width, c.Inner, c.MLPBias},
	}
}

// group is some of the projections, by index, that read the same input. A GPU holds them as one matrix under the group's name:
// its backend would join them itself, and keep the parts too.
type group struct {
	name string
	infer.Range
}

var (
	attentionInputs = group{"self_attn.qkv_proj", infer.Range{Start: 0, End: 3}}
	mlpInputs       = group{"mlp.gate_up_proj", infer.Range{Start: 4, End: 6}}
)

// layerWeights counts the numbers in all the layers' matrices.
func (c Config) layerWeights() (count int) {
	for _, p := range c.projections() {
		count += c.Layers * p.rows * p.columns
	}
	return count
}

func (c Config) normsHeads() bool { return c.Type == "qwen3" }

// slides reports whether a layer sees only the last Window positions.
func (c Config) slides(layer int) bool {
	switch {
	case c.Window <= 0 || c.Window >= c.maxTokens() || c.Type == "llama":
		return false
	case c.Type == "mistral":
		return true
	case layer < len(c.LayerTypes):
		return c.LayerTypes[layer] == "sliding_attention"
	}
	return c.UseWindow && layer >= c.FullLayers
}

func (c Config) maxTokens() int { return min(c.Positions, infer.MaxTokens) }

// middleTap is the index of half depth among the tapped layers.
const middleTap = 1

// tappedLayers are the residual streams that probes choose from: 3/8 to 7/8 of the depth.
func (c Config) tappedLayers() []int {
	return []int{c.Layers * 3 / 8, c.Layers / 2, c.Layers * 5 / 8, c.Layers * 6 / 8, c.Layers * 7 / 8}
}

// watchedLayers are those whose attention is measured.
func (c Config) watchedLayers() infer.Range {
	return infer.Range{Start: c.Layers / 4, End: c.Layers * 7 / 8}
}
