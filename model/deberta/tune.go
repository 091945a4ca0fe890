package deberta

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/gomlx/gomlx/core/autodiff"
	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"
	mlmodel "github.com/gomlx/gomlx/ml/model"
	"golang.org/x/sync/errgroup"
	"gonum.org/v1/gonum/blas/blas32"

	"candor/model/device"
	"candor/model/infer"
	"candor/model/weights"
)

const (
	// stepBatches is how many batches' gradients make one step.
	stepBatches = 4
	// warmUpShare is the share of the steps over which the learning rate rises. It then falls linearly to zero.
	warmUpShare = 0.04
	// lossScale keeps small gradients within the range of quantized products. Adam's steps do not depend on it.
	lossScale = 1024
	// masked is the log weight of a class that is not allowed.
	masked = -1e9
)

// Tune fits an adapter with Adam, to minimise −log of the probability of each example's allowed classes.
func (m *Model) Tune(ctx context.Context, examples []infer.Example, tuning infer.Tuning) (infer.Adapter, error) {
	program, err := m.compileGradient(ctx)
	if err != nil {
		return nil, err
	}
	defer program.Close()
	pairs := make([]infer.FrozenPair, len(examples))
	for i, example := range examples {
		pairs[i] = example.Pair
	}
	t := tuner{Model: m, program: program, examples: examples, sequences: m.thawed(pairs)}
	adapter := m.newAdapter()
	if m.adapter != nil {
		adapter = tensors.MustCopyFlatData[float32](m.adapter)
	}
	optimizer := adam{mean: make([]float32, len(adapter)), square: make([]float32, len(adapter))}
	steps := t.schedule(tuning.Epochs)
	for i, step := range steps {
		// The first call packs the weights, which two calls at once must not do.
		gradient, loss, err := t.gradient(ctx, step, adapter, min(i+1, lanes))
		if err != nil {
			return nil, err
		}
		progress := (float64(i) + 0.5) / float64(len(steps))
		optimizer.update(adapter, gradient, tuning.LearningRate*min(progress/warmUpShare, (1-progress)/(1-warmUpShare)))
		if tuning.Progress != nil {
			tuning.Progress(i+1, len(steps), loss)
		}
	}
	return toHalves(adapter), nil
}

// compileGradient returns a program of a batch's inputs, its states, the log of its allowed classes and the adapter.
// It gives the summed loss and its gradient.
func (m *Model) compileGradient(ctx context.Context) (*device.Step, error) {
	checkpoint, err := weights.Open(ctx, m.options.Hub, m.options.Name)
	if err != nil {
		return nil, err
	}
	defer checkpoint.Close()
	l := m.newLoader(checkpoint)
	l.forTuning = true
	if l.upper(m.classes); l.err != nil {
		return nil, l.err
	}
	return m.options.Device.CompileStep(l.store, func(scope *mlmodel.Scope, in []*graph.Node) (_, fetched []*graph.Node) {
		n := newNetwork(m.config, scope, in)
		matrices := n.adapt(in[batchInputs+2])
		allowed := graph.Exp(graph.Add(graph.LogSoftmax(n.upper(in[batchInputs]), 1), in[batchInputs+1]))
		loss := graph.Neg(graph.ReduceAllSum(graph.Log(graph.ReduceSum(allowed, 1))))
		gradients := autodiff.Gradient(graph.MulScalar(loss, lossScale), matrices...)
		for i, gradient := range gradients {
			gradients[i] = graph.Reshape(gradient, -1)
		}
		return nil, []*graph.Node{loss, graph.Concatenate(gradients, 0)}
	}), nil
}

type tuner struct {
	*Model
	program  *device.Step
	examples []infer.Example
	sequences
}

// schedule returns the batches of each step. The examples of a group are neighbours, so those of one length share a batch.
func (t tuner) schedule(epochs int) [][]batch {
	random := rand.New(rand.NewPCG(uint64(len(t.examples)), 1))
	// The CPU's batches on every device, so that the learning rate suits them all.
	fits := func(rows, length int) bool { return rows*length <= 2*device.CPULayout.StepTokens }
	var all []batch
	for range epochs {
		order, salt := random.Perm(len(t.examples)), random.Uint64()|1
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(t.examples[a].Group*salt, t.examples[b].Group*salt) })
		batches := batchesOf(device.CPULayout, order, t.lengths, fits)
		random.Shuffle(len(batches), func(i, j int) { batches[i], batches[j] = batches[j], batches[i] })
		all = append(all, batches...)
	}
	return slices.Collect(slices.Chunk(all, stepBatches))
}

// gradient returns the gradient and the mean loss of a step's batches.
func (t tuner) gradient(ctx context.Context, step []batch, adapter []float32, atOnce int) (sum []float32, loss float64, err error) {
	current, err := t.options.Device.Place(tensors.FromFlatDataAndDimensions(adapter, len(adapter)))
	if err != nil {
		return nil, 0, err
	}
	defer device.Free(current)
	sum = make([]float32, len(adapter))
	count := 0
	var mu sync.Mutex
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(atOnce)
	for _, b := range step {
		count += len(b.members)
		group.Go(func() error {
			if err := t.options.Device.Yield(ctx); err != nil {
				return err
			}
			_, outputs, err := t.program.Run(append(t.inputs(t.sequences, b), t.states(t.sequences, b), t.allowed(b)), current)
			if err != nil {
				return err
			}
			mu.Lock()
			defer mu.Unlock()
			loss += float64(outputs[0][0])
			blas32.Axpy(1, vector(outputs[1]), vector(sum))
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return nil, 0, err
	}
	if math.IsNaN(loss) || math.IsInf(loss, 0) {
		return nil, 0, errors.New("the loss is not finite: lower the learning rate")
	}
	return sum, loss / float64(count), nil
}

func (t tuner) allowed(b batch) *tensors.Tensor {
	logs := make([]float32, len(b.members)*infer.Classes)
	for row, member := range b.members {
		for class, allowed := range t.examples[member].Allowed {
			if !allowed {
				logs[row*infer.Classes+class] = masked
			}
		}
	}
	return tensors.FromFlatDataAndDimensions(logs, len(b.members), infer.Classes)
}

func vector(values []float32) blas32.Vector {
	return blas32.Vector{N: len(values), Inc: 1, Data: values}
}

// adam holds the running means of the gradient, of its square and of its norm.
type adam struct {
	mean, square []float32
	norm         float32
	steps        float64
}

func (a *adam) update(values, gradient []float32, rate float64) {
	const beta1, beta2, epsilon = 0.9, 0.99, 1e-7
	// One mislabelled example can give a huge gradient, so none may be over twice the usual size.
	norm := blas32.Nrm2(vector(gradient)) + epsilon
	a.norm = cmp.Or(a.norm, norm)
	clip := min(1, 2*a.norm/norm)
	a.norm += (clip*norm - a.norm) / 20
	a.steps++
	stride := float32(rate * math.Sqrt(1-math.Pow(beta2, a.steps)) / (1 - math.Pow(beta1, a.steps)))
	for i, slope := range gradient {
		slope *= clip
		a.mean[i] = beta1*a.mean[i] + (1-beta1)*slope
		a.square[i] = beta2*a.square[i] + (1-beta2)*slope*slope
		values[i] -= stride * a.mean[i] / (float32(math.Sqrt(float64(a.square[i]))) + epsilon)
	}
}
