package deberta

import (
	"context"
	"fmt"
	"math"
	"runtime"

	"github.com/gomlx/compute/dtypes"
	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"
	mlmodel "github.com/gomlx/gomlx/ml/model"
	"github.com/gomlx/gomlx/ml/nn"
	"golang.org/x/sync/errgroup"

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
	head          = "classifier"
	encoderPrefix = "deberta.encoder."

	query         = "attention.self.query_proj"
	key           = "attention.self.key_proj"
	value         = "attention.self.value_proj"
	attentionOut  = "attention.output.dense"
	attentionNorm = "attention.output.LayerNorm"
	expand        = "intermediate.dense"
	contract      = "output.dense"
	outputNorm    = "output.LayerNorm"
	// This one has its suffix. Only a GPU has it among its weights.
	embeddingTable = "deberta.embeddings.word_embeddings.weight"
	// These two are computed when the model is loaded: the position embeddings, projected and scaled, as [heads × rows, headWidth].
	positionQueries = "attention.self.pos_query_proj"
	positionKeys    = "attention.self.pos_key_proj"
)

func layerPrefix(layer int) string { return fmt.Sprintf("%slayer.%d.", encoderPrefix, layer) }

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

// loader reads some of the weights, and merges an adapter into them. After an error it does nothing.
type loader struct {
	*Pretrained
	read    weights.Source
	adapter infer.Adapter
	// forTuning also loads the transpose of each quantized matrix.
	forTuning bool
	loaded    map[string]*tensors.Tensor
	err       error
}

// load returns a store with some layers, and with what others reads. Layers load side by side.
func (l loader) load(ctx context.Context, from, to int, others func(*loader)) (*mlmodel.Store, error) {
	checkpoint, err := weights.Open(ctx, l.options.Hub, l.options.Name)
	if err != nil {
		return nil, err
	}
	defer checkpoint.Close()
	l.read = checkpoint.Read
	parts := make([]loader, to-from+1)
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range parts {
		parts[i] = l
		parts[i].loaded = map[string]*tensors.Tensor{}
		group.Go(func() error {
			if from+i < to {
				parts[i].layer(from + i)
			} else {
				others(&parts[i])
			}
			return parts[i].err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	store := mlmodel.NewStore()
	for _, part := range parts {
		for name, tensor := range part.loaded {
			store.VariableWithValue("/"+name, tensor)
		}
	}
	return store, nil
}

func (l *loader) table(name string, shape ...int) weights.Table {
	var t weights.Table
	if l.err == nil {
		t, l.err = l.read(name, shape...)
	}
	if l.err != nil {
		return weights.Table{Rows: 1, Width: weights.QuantBlock, Row: func(int, []float32) {}}
	}
	return t
}

func (l *loader) put(name string, tensor *tensors.Tensor) { l.loaded[name] = tensor }

func (l *loader) vector(name string, size int) *tensors.Tensor {
	return weights.Vector(l.table(name, size))
}

func (l *loader) norm(name string) {
	l.put(name+".weight", l.vector(name+".weight", l.Width))
	l.put(name+".bias", l.vector(name+".bias", l.Width))
}

func (l *loader) dense(name string, outputs, inputs int, precision device.Precision) {
	if precision.IsQuantized() && inputs%weights.QuantBlock != 0 {
		precision = device.F32
	}
	matrix := l.table(name+".weight", outputs, inputs)
	if l.err != nil {
		return
	}
	matrix = merged(matrix, l.adapter, name)
	l.put(name+".weight", matrix.Matrix(precision))
	l.put(name+".bias", l.vector(name+".bias", outputs))
	if l.forTuning && precision.IsQuantized() && outputs%weights.QuantBlock == 0 {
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

// bottom reads what comes before the layers, and with the first.
func (l *loader) bottom() {
	l.norm(embeddingNorm)
	if l.ConvKernel > 0 {
		// As a dense product over each token's neighbours, with the kernel's axis last.
		kernel := l.table(convolution+".weight", l.Width, l.Width, l.ConvKernel).Matrix(device.F32)
		l.put(convolution+".weight", kernel)
		l.put(convolution+".bias", l.vector(convolution+".bias", l.Width))
		l.norm(convNorm)
	}
}

// top reads what follows the layers.
func (l *loader) top() {
	l.dense(pooler, l.Width, l.Width, device.F32)
	matrix, bias := l.head()
	l.put(head+".weight", tensors.FromFlatDataAndDimensions(matrix, infer.Outputs, l.Width))
	l.put(head+".bias", tensors.FromValue(bias))
}

// head returns the classifier, with its rows in the order of infer's outputs.
func (l *loader) head() (matrix, bias []float32) {
	if tuned := l.adapter[head+".weight"]; tuned != nil {
		return floatsOf(tuned), floatsOf(l.adapter[head+".bias"])
	}
	labels := max(len(l.Labels), 2)
	saved, savedBias := l.table(head+".weight", labels, l.Width), make([]float32, labels)
	l.table(head+".bias", labels).Row(0, savedBias)
	ordered := weights.Table{Width: l.Width, Row: func(class int, into []float32) { saved.Row(l.classes[class], into) }}
	ordered = merged(ordered, l.adapter, head)
	matrix, bias = make([]float32, infer.Outputs*l.Width), make([]float32, infer.Outputs)
	for class, row := range l.classes {
		ordered.Row(class, weights.RowOf(matrix, class, l.Width))
		bias[class] = savedBias[row]
		if labels == 2 && class != infer.Entailed {
			bias[class] -= math.Ln2 // The two classes share one label's probability.
		}
	}
	return matrix, bias
}

// layer projects the position embeddings by the weights as they were published.
func (l *loader) layer(index int) {
	const normName = encoderPrefix + "LayerNorm"
	prefix := layerPrefix(index)
	for _, p := range l.projections() {
		l.dense(prefix+p.name, p.outputs, p.inputs, l.options.Precision)
	}
	l.norm(prefix + attentionNorm)
	l.norm(prefix + outputNorm)
	embeddings := l.table(encoderPrefix+"rel_embeddings.weight", 2*l.span(), l.Width)
	// Attention runs in the type of the position embeddings. Its gradients are taken in float32.
	precision := device.F32
	if !l.forTuning && l.options.Device.AttentionType(l.options.Precision) == dtypes.BFloat16 {
		precision = device.BF16
	}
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
		var projected []float32
		if l.err == nil {
			projected, l.err = l.options.Device.Evaluate(l.projectPositions, inputs...)
		}
		if l.err != nil {
			return
		}
		row := func(i int, into []float32) { copy(into, projected[i*len(into):]) }
		table := weights.Table{Rows: len(projected) / l.headWidth(), Width: l.headWidth(), Row: row}
		l.put(prefix+name, table.Matrix(precision))
	}
}

// projectPositions takes a matrix, its bias, the position embeddings and, if they are normalised, the norm's scale and bias.
func (c config) projectPositions(in []*graph.Node) *graph.Node {
	positions := in[2]
	if len(in) > 3 {
		positions = nn.LayerNorm(positions, []int{1}, c.Epsilon, in[3], in[4], nil)
	}
	projected := graph.MulScalar(graph.Add(weights.Linear(positions, in[0]), graph.InsertAxes(in[1], 0)), c.attentionScale())
	return graph.Reshape(graph.Transpose(graph.Reshape(projected, -1, c.Heads, c.headWidth()), 0, 1), -1, c.headWidth())
}
