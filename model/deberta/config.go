package deberta

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"candor/model/infer"
)

// Architecture is the model_type of DeBERTa-v2 and v3.
const Architecture = "deberta-v2"

// config is a checkpoint's config.json.
type config struct {
	Type              string            `json:"model_type"`
	Width             int               `json:"hidden_size"`
	InnerWidth        int               `json:"intermediate_size"`
	Layers            int               `json:"num_hidden_layers"`
	Heads             int               `json:"num_attention_heads"`
	Vocabulary        int               `json:"vocab_size"`
	Epsilon           float64           `json:"layer_norm_eps"`
	Activation        string            `json:"hidden_act"`
	PoolerActivation  string            `json:"pooler_hidden_act"`
	Labels            map[string]string `json:"id2label"`
	Positions         int               `json:"max_position_embeddings"`
	RelativePositions int               `json:"max_relative_positions"`
	Buckets           int               `json:"position_buckets"`
	Relative          bool              `json:"relative_attention"`
	Absolute          bool              `json:"position_biased_input"`
	TokenTypes        int               `json:"type_vocab_size"`
	PositionTerms     any               `json:"pos_att_type"`
	PositionNorm      string            `json:"norm_rel_ebd"`
	SharedProjections bool              `json:"share_att_key"`
	ConvKernel        int               `json:"conv_kernel_size"`
	ConvActivation    string            `json:"conv_act"`
}

// defaultConfig has what transformers assumes of the fields that a file leaves out.
func defaultConfig() config {
	return config{Epsilon: 1e-7, Activation: "gelu", PoolerActivation: "gelu", ConvActivation: "tanh", Positions: 512, Absolute: true}
}

func (c config) validate() error {
	terms := fmt.Sprint(c.PositionTerms)
	switch {
	case c.Type != Architecture:
		return fmt.Errorf("its model_type is %q: a checker must be a DeBERTa-v2 or v3 sequence classifier", c.Type)
	case min(c.Width, c.InnerWidth, c.Heads, c.Vocabulary, c.Positions) <= 0 || c.Layers < 2 || c.Width%c.Heads != 0:
		return errors.New("its sizes are missing or do not fit together")
	case !c.Relative || c.Absolute || c.TokenTypes > 0 || !strings.Contains(terms, "c2p") || !strings.Contains(terms, "p2c"):
		return errors.New("only relative positions with both c2p and p2c attention, and no token types, are supported")
	}
	return nil
}

// classRows returns the classifier's row for each of infer's classes. Of two unnamed labels, the second means supported.
func (c config) classRows() ([infer.Classes]int, error) {
	labels := []string{"label_0", "label_1"}
	if len(c.Labels) > 0 {
		labels = make([]string, len(c.Labels))
		for i := range labels {
			labels[i] = strings.ToLower(c.Labels[strconv.Itoa(i)])
		}
	}
	find := func(names ...string) int {
		return slices.IndexFunc(labels, func(label string) bool { return slices.Contains(names, label) })
	}
	entailed, contradicted := find("entailment", "entailed", "supported", "consistent"), find("contradiction", "contradicted", "refuted")
	if len(labels) == 2 {
		entailed = max(entailed, find("label_1", "1"))
	}
	switch {
	case len(labels) == 2 && entailed >= 0:
		return [...]int{entailed, 1 - entailed, 1 - entailed}, nil
	case len(labels) == 3 && entailed >= 0 && contradicted >= 0:
		return [...]int{entailed, 3 - entailed - contradicted, contradicted}, nil
	}
	return [infer.Classes]int{}, fmt.Errorf("its labels are %q: a checker needs two or three, and one must be entailment", labels)
}

func (c config) headWidth() int { return c.Width / c.Heads }

// attentionScale allows for a score being the sum of three terms.
func (c config) attentionScale() float64 { return 1 / math.Sqrt(float64(3*c.headWidth())) }

func (c config) farthest() int { return cmp.Or(max(c.RelativePositions, 0), c.Positions) }

// span is half the number of rows of the position embeddings.
func (c config) span() int { return cmp.Or(max(c.Buckets, 0), c.farthest()) }

// positionRow returns the row of the position embeddings for a query that is distance tokens after its key.
// Near distances have a row each, and far ones share rows on a logarithmic scale.
func (c config) positionRow(distance int) int {
	if near, size := float64(c.Buckets/2), math.Abs(float64(distance)); c.Buckets > 0 && size > near {
		bucket := near + math.Ceil(math.Log(size/near)/math.Log(float64(c.farthest()-1)/near)*(near-1))
		distance = int(math.Copysign(bucket, float64(distance)))
	}
	return min(max(distance+c.span(), 0), 2*c.span()-1)
}
