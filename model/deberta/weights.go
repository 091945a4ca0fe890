package deberta

import (
	"fmt"
	"math"

	"github.com/gomlx/compute/dtypes"
	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"
	mlmodel "github.com/gomlx/gomlx/ml/model"
	"github.com/gomlx/gomlx/ml/nn"

	"candor/model/device"
	"candor/model/infer"
	"candor/model/weights"
)

// The names of the weights, without ".weight" or ".bias". A layer's follow its prefix.
const (
	embeddingNorm = "deberta.embeddings.LayerNorm"
	convolution   = "deberta.encoder.conv.conv"
	convNorm      = "deberta.encoder.conv.LayerNorm"
	pooler        = "pooler.dense"
	classifier    = "classifier"

	query         = "attention.self.query_proj"
	key           = "attention.self.key_proj"
	value         = "attention.self.value_proj"
	attentionOut  = "attention.output.dense"
	attentionNorm = "attention.output.LayerNorm"
	expand        = "intermediate.dense"
	contract      = "output.dense"
	outputNorm    = "output.LayerNorm"
	// These two are computed when the model is loaded: the position embeddings, projected, as [heads × rows, headWidth].
	positionQueries = "attention.self.pos_query_proj"
	positionKeys    = "attention.self.pos_key_proj"
)

func layerPrefix(layer int) string { return fmt.Sprintf("deberta.encoder.layer.%d.", layer) }

// projection is one of a layer's dense products.
type projection struct {
	name            string
	outputs, inputs int
}

func (c config) projections() []projection {
	return []projection{
		{query, c.Width, c.Width}, {key, c.Width, c.Width}, {value, c.Width, c.Width}, {attentionOut, c.Width, c.Width},
		{expand, c.InnerWidth, c.Width}, {contract, c.Width, c.InnerWidth},
	}
}

// loader fills one program's store. After an error it does nothing.
type loader struct {
	config
	options weights.Options
	read    weights.Source
	store   *mlmodel.Store
	err     error
	// forTuning also loads the transpose of each quantized matrix.
	forTuning bool
}

func (l *loader) table(name string, shape ...int) weights.Table {
	var t weights.Table
	if l.err == nil {
		t, l.err = l.read(name, shape...)
	}
	if l.err != nil {
		return weights.Table{Rows: 1, Width: weights.Q8Block, Row: func(int, []float32) {}}
	}
	return t
}

func (l *loader) put(name string, tensor *tensors.Tensor) {
	l.store.VariableWithValue("/"+name, tensor)
}

func (l *loader) vector(name string, size int) *tensors.Tensor {
	return weights.Vector(l.table(name, size))
}

func (l *loader) norm(name string) {
	l.put(name+".weight", l.vector(name+".weight", l.Width))
	l.put(name+".bias", l.vector(name+".bias", l.Width))
}

func (l *loader) dense(name string, outputs, inputs int, precision device.Precision) {
	if precision == device.Q8 && inputs%weights.Q8Block != 0 {
		precision = device.F32
	}
	matrix := l.table(name+".weight", outputs, inputs)
	l.put(name+".weight", matrix.Matrix(precision))
	l.put(name+".bias", l.vector(name+".bias", outputs))
	if l.forTuning && precision == device.Q8 && outputs%weights.Q8Block == 0 {
		l.put(name+".transposed", transpose(matrix).Matrix(precision))
	}
}

func transpose(t weights.Table) weights.Table {
	whole := make([]float32, t.Rows*t.Width)
	for row := range t.Rows {
		t.Row(row, weights.RowOf(whole, row, t.Width))
	}
	return weights.Table{Rows: t.Width, Width: t.Rows, Row: func(column int, into []float32) {
		for row := range into {
			into[row] = whole[row*t.Width+column]
		}
	}}
}

// lower reads what the frozen layers need.
func (l *loader) lower() {
	l.norm(embeddingNorm)
	if l.ConvKernel > 0 {
		// As a dense product over each token's neighbours, with the kernel's axis last.
		kernel := l.table(convolution+".weight", l.Width, l.Width, l.ConvKernel).Matrix(device.F32)
		l.put(convolution+".weight", kernel)
		l.put(convolution+".bias", l.vector(convolution+".bias", l.Width))
		l.norm(convNorm)
	}
	l.layers(0, l.frozenLayers())
}

// upper reads the layers that an adapter changes, and the classifier with its rows in the order of infer's classes.
func (l *loader) upper(rows [infer.Classes]int) {
	l.layers(l.frozenLayers(), l.Layers)
	l.dense(pooler, l.Width, l.Width, device.F32)
	labels := max(len(l.Labels), 2)
	saved, savedBias := l.table(classifier+".weight", labels, l.Width), make([]float32, labels)
	l.table(classifier+".bias", labels).Row(0, savedBias)
	ordered := weights.Table{Rows: infer.Classes, Width: l.Width, Row: func(class int, into []float32) { saved.Row(rows[class], into) }}
	bias := make([]float32, infer.Classes)
	for class, row := range rows {
		bias[class] = savedBias[row]
		if labels == 2 && class != infer.Entailed {
			bias[class] -= math.Ln2 // The two classes share one label's probability.
		}
	}
	l.put(classifier+".weight", ordered.Matrix(device.F32))
	l.put(classifier+".bias", tensors.FromValue(bias))
}

func (l *loader) layers(from, to int) {
	const normName = "deberta.encoder.LayerNorm"
	embeddings := l.table("deberta.encoder.rel_embeddings.weight", 2*l.span(), l.Width)
	// Attention runs in the type of the position embeddings. Its gradients are taken in float32.
	precision := device.F32
	if !l.forTuning && l.options.Device.AttentionType(l.options.Precision) == dtypes.BFloat16 {
		precision = device.BF16
	}
	for layer := from; layer < to; layer++ {
		prefix := layerPrefix(layer)
		for _, p := range l.projections() {
			l.dense(prefix+p.name, p.outputs, p.inputs, l.options.Precision)
		}
		l.norm(prefix + attentionNorm)
		l.norm(prefix + outputNorm)
		for name, source := range map[string]string{positionQueries: query, positionKeys: key} {
			if !l.SharedProjections {
				source = name
			}
			inputs := []*tensors.Tensor{
				l.table(prefix+source+".weight", l.Width, l.Width).Matrix(device.F32), l.vector(prefix+source+".bias", l.Width),
				embeddings.Matrix(device.F32),
			}
			if l.PositionNorm == "layer_norm" {
				inputs = append(inputs, l.vector(normName+".weight", l.Width), l.vector(normName+".bias", l.Width))
			}
			if l.err != nil {
				return
			}
			var projected []float32
			projected, l.err = l.options.Device.Evaluate(l.projectPositions, inputs...)
			row := func(i int, into []float32) { copy(into, projected[i*len(into):]) }
			table := weights.Table{Rows: len(projected) / l.headWidth(), Width: l.headWidth(), Row: row}
			l.put(prefix+name, table.Matrix(precision))
		}
	}
}

// projectPositions takes a matrix, its bias, the position embeddings and, if they are normalised, the norm's scale and bias.
func (c config) projectPositions(in []*graph.Node) *graph.Node {
	positions := in[2]
	if len(in) > 3 {
		positions = nn.LayerNorm(positions, []int{1}, c.Epsilon, in[3], in[4], nil)
	}
	projected := graph.Add(weights.Linear(positions, in[0]), graph.InsertAxes(in[1], 0))
	return graph.Reshape(graph.Transpose(graph.Reshape(projected, -1, c.Heads, c.headWidth()), 0, 1), -1, c.headWidth())
}
