package model

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"candor/model/replay"
)

// config is the part of a checkpoint's config.json that shapes the decoder.
type config struct {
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
}

type ropeSettings struct {
	Type  string  `json:"rope_type"`
	Theta float64 `json:"rope_theta"`
}

// tokenList is saved as one id or as several.
type tokenList []int32

func (t *tokenList) UnmarshalJSON(data []byte) error {
	if data[0] != '[' {
		data = fmt.Appendf(nil, "[%s]", data)
	}
	return json.Unmarshal(data, (*[]int32)(t))
}

func readConfig(dir string) (config, error) {
	var c config
	data, err := os.ReadFile(filepath.Join(dir, configFile))
	if err != nil {
		return c, err
	}
	if err := json.Unmarshal(data, &c); err != nil {
		return c, fmt.Errorf("%s: %w", configFile, err)
	}
	switch {
	case c.Type != "llama":
		return c, fmt.Errorf("architecture %q is not supported: only llama is", c.Type)
	case c.Activation != "silu" || c.AttentionBias || c.MLPBias || c.RopeScaling != nil || cmp.Or(c.Rope.Type, "default") != "default":
		return c, fmt.Errorf("%s asks for biases, RoPE scaling or an activation other than SiLU, which are not supported", configFile)
	case c.Layers < 8 || c.Heads < 1 || c.Positions < replay.MaxTokens:
		return c, fmt.Errorf("%s: a model needs at least 8 layers, one head and %d positions", configFile, replay.MaxTokens)
	}
	c.KVHeads = cmp.Or(c.KVHeads, c.Heads)
	c.HeadWidth = cmp.Or(c.HeadWidth, c.Width/c.Heads)
	c.RopeTheta = cmp.Or(c.Rope.Theta, c.RopeTheta, 10000)
	return c, nil
}

// middleTap is the index of half depth among the tapped layers.
const middleTap = 1

// tappedLayers are the residual streams that probes choose from: 3/8 to 7/8 of the depth.
func (c config) tappedLayers() []int {
	return []int{c.Layers * 3 / 8, c.Layers / 2, c.Layers * 5 / 8, c.Layers * 6 / 8, c.Layers * 7 / 8}
}

// watchedLayers are those whose attention is measured.
func (c config) watchedLayers() replay.Range {
	return replay.Range{Start: c.Layers / 4, End: c.Layers * 7 / 8}
}
