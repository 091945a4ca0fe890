package decoder

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"slices"

	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"

	"candor/model/device"
	"candor/model/infer"
	"candor/model/weights"
)

// Dissect reports every layer at each prompt's last token.
func (m *Model) Dissect(ctx context.Context, requests []infer.Dissection) ([]infer.Anatomy, error) {
	anatomies, cursors, index := make([]infer.Anatomy, len(requests)), make([]*cursor, len(requests)), map[*cursor]int{}
	for i, request := range requests {
		cursors[i] = cursorAfter(request.Prompt)
		cursors[i].Unpredicted, index[cursors[i]] = 1, i
		if err := errors.Join(m.check(cursors[i].Sequence, 0), m.checkDirections(request.Directions)); err != nil {
			return nil, err
		}
	}
	return anatomies, m.distribute(ctx, cursors, func(ctx context.Context, l *lane, share []*cursor) error {
		var failure error
		err := l.read(ctx, share, func(r *reading, _ distribution) { // Only now are the prompt's keys sure to be cached.
			if i := index[r.cursor]; failure == nil && ctx.Err() == nil {
				anatomies[i], failure = l.dissect(r, requests[i].Directions)
			}
		}, nil)
		return cmp.Or(err, failure, ctx.Err())
	})
}

func (m *Model) checkDirections(directions [][][]float32) error {
	wrongWidth := func(u []float32) bool { return len(u) != m.config.Width }
	misshapen := func(layer [][]float32) bool {
		return len(layer) == 0 || len(layer) != len(directions[0]) || slices.ContainsFunc(layer, wrongWidth)
	}
	if directions != nil && len(directions) != m.config.Layers || slices.ContainsFunc(directions, misshapen) {
		return errors.New("the directions do not match the model's layers or width")
	}
	return nil
}

func (l *lane) dissect(r *reading, directions [][][]float32) (infer.Anatomy, error) {
	c := l.config
	var cache []any
	for _, buffer := range l.cache.Buffers[:2*c.Layers] {
		cache = append(cache, buffer)
	}
	outputs, err := l.anatomy.Call(l.anatomyInputs(r, directions), cache...)
	if err != nil {
		return infer.Anatomy{}, fmt.Errorf("anatomy: %w", err)
	}
	defer device.Free(outputs...)
	flat := make([][]float32, len(outputs))
	for i, output := range outputs {
		if flat[i], err = l.device.Take(output); err != nil {
			return infer.Anatomy{}, fmt.Errorf("anatomy: %w", err)
		}
	}
	part := func(output, layer int) []float32 {
		return weights.RowOf(flat[output], layer, len(flat[output])/c.Layers)
	}
	next, responses, err := l.respond(r, flat[outFinal])
	a := infer.Anatomy{Next: next}
	for layer := range c.Layers {
		own := weights.RowOf(responses, layer, len(responses)/c.Layers)
		for i := range own {
			own[i].Amplification = math.NaN()
			if layer+1 < c.Layers {
				own[i].Amplification = float64(part(outAmplification, layer+1)[i])
			}
		}
		a.Layers = append(a.Layers, infer.Layer{
			State: part(outState, layer), Attention: part(outAttention, layer), MLP: part(outMLP, layer), Neurons: part(outNeurons, layer),
			HeadEntropy: part(outHeadEntropy, layer), SinkMass: part(outSinkMass, layer), Responses: own,
		})
	}
	return a, err
}

func (m *Model) anatomyInputs(r *reading, directions [][][]float32) []*tensors.Tensor {
	const fewestKeys = 64 // They double from here, since each count is compiled apart.
	embedding, half := make([]float32, m.config.Width), m.config.HeadWidth/2
	m.inputEmbeddings.Row(int(r.cursor.Tokens[r.position]), embedding)
	slots := make([]int32, max(fewestKeys, 1<<bits.Len(uint(r.position))))
	copy(slots, r.cursor.slots)
	if directions == nil {
		directions = [][][]float32{{{0}}}
	}
	return []*tensors.Tensor{
		ofEmbedding:  tensors.FromValue([][]float32{embedding}),
		ofCos:        tensors.FromValue([][]float32{weights.RowOf(m.cos, r.position, half)}),
		ofSin:        tensors.FromValue([][]float32{weights.RowOf(m.sin, r.position, half)}),
		ofPosition:   tensors.FromScalar(int32(r.position)),
		ofKeyIndex:   tensors.FromFlatDataAndDimensions(slots, len(slots), 1),
		ofDirections: tensors.FromValue(directions),
	}
}

// respond passes the final state's jet through the output head, which is linear, for the logits z₀ + z₁t + z₂t².
// The loss has the gradient p − eᵧ in them, so its second derivative is Var(z₁) + 2 (p − eᵧ)·z₂.
func (m *Model) respond(r *reading, final []float32) (next infer.Prediction, responses []infer.Response, err error) {
	terms := make([]*reading, len(final)/m.config.Width)
	for i := range terms {
		terms[i] = &reading{cursor: r.cursor, position: r.position, index: i}
	}
	finals := tensors.FromFlatDataAndDimensions(final, len(terms), m.config.Width)
	defer device.Free(finals)
	responses = make([]infer.Response, len(terms)/2)
	p, row := make([]float64, m.config.Vocabulary), 0
	mean := func(z []float32) (sum float64) {
		for token, logit := range z {
			sum += p[token] * float64(logit)
		}
		return sum
	}
	err = m.predict(terms, finals, func(_ *reading, d distribution) {
		switch z := d.logits(); {
		case row == 0:
			next = d.Prediction
			for token, logit := range z {
				p[token] = math.Exp(float64(logit) - d.logPartition)
			}
		case row <= len(responses):
			centre := mean(z)
			for token, logit := range z {
				responses[row-1].Fisher += p[token] * (float64(logit) - centre) * (float64(logit) - centre)
			}
		default:
			response := &responses[row-1-len(responses)]
			response.Curvature = response.Fisher + 2*(mean(z)-float64(z[next.Top[0].Token]))
		}
		row++
	})
	return next, responses, err
}

// OutputGram returns WᵀW for the unembedding W, row by row. Its eigenvectors are W's right singular vectors.
func (m *Model) OutputGram() ([]float64, error) {
	const block = 2048
	width := m.config.Width
	square := func(rows []*graph.Node) *graph.Node { return graph.Einsum("ti,tj->ij", rows[0], rows[0]) }
	gram := make([]float64, width*width)
	for first := 0; first < m.config.Vocabulary; first += block {
		row := func(i int, into []float32) { m.outputEmbeddings.Row(first+i, into) }
		rows := weights.Table{Rows: min(block, m.config.Vocabulary-first), Width: width, Row: row}.Matrix(device.F32)
		product, err := m.device.Evaluate(square, rows)
		if err != nil {
			return nil, fmt.Errorf("unembedding: %w", err)
		}
		for i, value := range product {
			gram[i] += float64(value)
		}
	}
	return gram, nil
}
