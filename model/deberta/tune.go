package deberta

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/gomlx/compute/dtypes"
	"github.com/gomlx/gomlx/core/autodiff"
	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"
	mlmodel "github.com/gomlx/gomlx/ml/model"
	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"
	"gonum.org/v1/gonum/blas/blas32"

	"candor/model/device"
	"candor/model/infer"
)

const (
	// stepBatches is how many batches' gradients make one step. The batches are alike on every device, so one learning rate suits all.
	// A few examples get smaller steps, to have about fewestSteps.
	stepBatches, fewestSteps = 4, 20
	// Short examples share a batch of about batchTokens. Longer ones have their claims divided, to keep claims × evidence within batchScores.
	batchTokens, batchScores = 700, 1 << 20
	// tokensAtOnce bounds the memory of the batches that run together. A longer one runs alone.
	tokensAtOnce = 3500
	// warmUpShare is the share of the steps over which the learning rate rises. It then falls linearly to zero.
	warmUpShare = 0.04
	// lossScale keeps small gradients within the range of quantized products. Adam's steps do not depend on it.
	lossScale = 1024
	// truthWeight is how much each of the two outputs beyond the classes counts in the loss.
	truthWeight = 0.4
)

// Tune fits the adapter's top layers with Adam, to minimise −log of the probability of what is known of each claim.
func (t *trainer) Tune(ctx context.Context, examples []infer.Example, tuning infer.Tuning) (infer.Adapter, error) {
	g, err := t.compileGradient(ctx)
	if err != nil {
		return nil, err
	}
	defer g.program.Close()
	values := g.values
	optimizer := adam{mean: make([]float32, len(values)), square: make([]float32, len(values))}
	steps := schedule(t.lessonsOf(examples), tuning.Epochs)
	for i, step := range steps {
		// The first call packs the weights, which two calls at once must not do.
		gradient, loss, err := g.of(ctx, step, values, min(i+1, lanes))
		if err != nil {
			return nil, err
		}
		progress := (float64(i) + 0.5) / float64(len(steps))
		optimizer.update(values, gradient, tuning.LearningRate*min(progress/warmUpShare, (1-progress)/(1-warmUpShare)))
		if tuning.Progress != nil {
			tuning.Progress(i+1, len(steps), loss)
		}
	}
	return g.parameters.adapter(values), nil
}

// lessons are some claims of one example, few enough for a batch.
type lessons struct {
	claims []taughtClaim
	// blocks has the frozen states of their evidence.
	blocks [][]byte
	group  uint64
	tokens int
}

type taughtClaim struct {
	*claim
	infer.Lesson
	frozen []byte
}

func (t *trainer) lessonsOf(examples []infer.Example) (all []lessons) {
	for _, example := range examples {
		var taught []taughtClaim
		for i, c := range t.claimsOf([]infer.Reading{example.Reading})[0] {
			taught = append(taught, taughtClaim{c, example.Lessons[i], example.Frozen.Claims[i]})
		}
		if len(taught) == 0 {
			continue
		}
		evidenceTokens := taught[0].evidence.tokens()
		limit := min(batchTokens+evidenceTokens, batchScores/max(evidenceTokens, 1))
		for _, some := range cut(taught, taughtClaim.size, limit) {
			l := lessons{some, example.Frozen.Blocks, example.Group, evidenceTokens}
			for _, c := range some {
				l.tokens += c.size()
			}
			all = append(all, l)
		}
	}
	return all
}

// schedule returns the batches of each step. The examples of a group are neighbours, so short ones share a batch.
func schedule(all []lessons, epochs int) [][][]lessons {
	random := rand.New(rand.NewPCG(uint64(len(all)), 1))
	var batches [][]lessons
	for range epochs {
		order, salt := slices.Clone(all), random.Uint64()|1
		random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
		slices.SortStableFunc(order, func(a, b lessons) int { return cmp.Compare(a.group*salt, b.group*salt) })
		epoch := cut(order, func(l lessons) int { return l.tokens }, batchTokens)
		random.Shuffle(len(epoch), func(i, j int) { epoch[i], epoch[j] = epoch[j], epoch[i] })
		batches = append(batches, epoch...)
	}
	return slices.Collect(slices.Chunk(batches, min(max(len(batches)/fewestSteps, 1), stepBatches)))
}

// gradients computes a batch's summed loss, and its gradient for the parameters.
type gradients struct {
	*trainer
	parameters
	program *device.Step
}

// The inputs of its graph, after the claims' grid and their first tokens. Those with evidence go on to its grid. The parameters come last.
const (
	allowedInput = firstsInput + 1 + iota
	truthsInput
	taughtClosedInput
	evidenceInputs
)

func (t *trainer) compileGradient(ctx context.Context) (*gradients, error) {
	g, random := &gradients{trainer: t}, rand.New(rand.NewPCG(1, 1))
	for _, m := range t.adaptable(t.depth) {
		g.addLowRank(m, t.adapter, random)
	}
	// The matrices are loaded as they were published, since the adapter's changes to them are what is tuned.
	store, err := loader{Pretrained: t.Pretrained, forTuning: true}.load(ctx, t.depth, t.Layers, func(l *loader) {
		l.dense(pooler, t.Width, t.Width, device.F32)
		l.adapter = t.adapter
		matrix, bias := l.head()
		g.add(head+".weight", infer.Outputs, t.Width, matrix)
		g.add(head+".bias", 1, infer.Outputs, bias)
	})
	if err != nil {
		return nil, err
	}
	g.program = t.options.Device.CompileStep(store, g.buildGradient)
	return g, nil
}

func (g *gradients) buildGradient(scope *mlmodel.Scope, in []*graph.Node) (_, fetched []*graph.Node) {
	n := &network{config: g.config, scope: scope, graph: in[0].Graph(), first: g.depth, end: g.Layers, tuned: map[string]*graph.Node{}}
	var tuned []*graph.Node
	start := 0
	for _, m := range g.matrices {
		end := start + m.outputs*m.inputs
		n.tuned[m.name] = graph.Reshape(graph.Slice(in[len(in)-1], graph.AxisRange(start, end)), m.outputs, m.inputs)
		tuned, start = append(tuned, n.tuned[m.name]), end
	}
	claims := g.newGrid(in, dtypes.Float32)
	var evidence *visibleEvidence
	if len(in) > evidenceInputs {
		memory, _ := n.encode(g.newGrid(in[evidenceInputs:], dtypes.Float32), dtypes.Float32)
		evidence = n.seenBy(claims, in[taughtClosedInput], memory)
	}
	loss := lossOf(n.logits(n.read(claims, in[firstsInput], evidence)), in[allowedInput], in[truthsInput])
	slopes := autodiff.Gradient(graph.MulScalar(loss, lossScale), tuned...)
	for i, slope := range slopes {
		slopes[i] = graph.Reshape(slope, -1)
	}
	return nil, []*graph.Node{loss, graph.Concatenate(slopes, 0)}
}

// lossOf takes 1 for each class that is allowed, and each infer.Truth as a number.
func lossOf(logits, allowed, truths *graph.Node) *graph.Node {
	classes := graph.SliceAxis(logits, 1, graph.AxisRange(0, infer.Classes))
	others := graph.SliceAxis(logits, 1, graph.AxisRange(infer.Classes))
	ofClasses := graph.Neg(graph.Log(graph.ReduceSum(graph.Mul(graph.Softmax(classes, 1), allowed), 1)))
	ofTruths := graph.Mul(graph.Abs(truths), graph.Softplus(graph.Neg(graph.Mul(truths, others))))
	return graph.Add(graph.ReduceAllSum(ofClasses), graph.MulScalar(graph.ReduceAllSum(ofTruths), truthWeight))
}

// inputs returns a batch as buildGradient takes it, and the number of its claims.
func (g *gradients) inputs(batch []lessons) (inputs []*tensors.Tensor, count int) {
	layout := g.options.Device.Layout
	var taught []taughtClaim
	var claims []*claim
	var blocks [][]byte
	var blockSizes []int
	firstBlock := map[*evidence]int{}
	for _, l := range batch {
		firstBlock[l.claims[0].evidence] = len(blocks)
		for _, c := range l.claims {
			taught, claims = append(taught, c), append(claims, c.claim)
		}
		for _, states := range l.blocks {
			blocks, blockSizes = append(blocks, states), append(blockSizes, len(states)/2/g.Width)
		}
	}
	b := g.pack(layout, sizesOf(claims))
	rows := b.paddedCount(layout)
	allowed, truths := slices.Repeat([]float32{1}, rows*infer.Classes), make([]float32, 2*rows)
	for i, c := range taught {
		for class, may := range c.Allowed {
			if !may && c.Allowed != [infer.Classes]bool{} {
				allowed[i*infer.Classes+class] = 0
			}
		}
		truths[2*i], truths[2*i+1] = float32(c.AssertsNothing), float32(c.NeedsNoEvidence)
	}
	inputs = append(b.inputs(g.config, func(i int, into []float32) { fromHalves(into, taught[i].frozen) }), b.firsts(layout),
		tensors.FromFlatDataAndDimensions(allowed, rows, infer.Classes), tensors.FromFlatDataAndDimensions(truths, rows, 2))
	if len(blocks) == 0 {
		return inputs, len(claims)
	}
	b = g.pack(layout, blockSizes)
	place := placement{map[*evidence][]int{}, b.tokens()}
	for e, first := range firstBlock {
		place.starts[e] = b.starts[first:]
	}
	inputs = append(inputs, place.closedTo(claims, rows))
	return append(inputs, b.inputs(g.config, func(i int, into []float32) { fromHalves(into, blocks[i]) })...), len(claims)
}

// of returns the gradient and the mean loss of a step's batches.
func (g *gradients) of(ctx context.Context, step [][]lessons, values []float32, atOnce int) (sum []float32, loss float64, err error) {
	current, err := g.options.Device.Place(tensors.FromFlatDataAndDimensions(values, len(values)))
	if err != nil {
		return nil, 0, err
	}
	defer device.Free(current)
	sum = make([]float32, len(values))
	claims := 0
	var mu sync.Mutex
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(atOnce)
	room := semaphore.NewWeighted(tokensAtOnce)
	for _, batch := range step {
		group.Go(func() error {
			var tokens int64
			for _, l := range batch {
				tokens = min(tokens+int64(l.tokens), tokensAtOnce)
			}
			if err := room.Acquire(ctx, tokens); err != nil {
				return err
			}
			defer room.Release(tokens)
			if err := g.options.Device.Yield(ctx); err != nil {
				return err
			}
			inputs, count := g.inputs(batch)
			_, outputs, err := g.program.Run(inputs, current)
			if err != nil {
				return err
			}
			mu.Lock()
			defer mu.Unlock()
			loss, claims = loss+float64(outputs[0][0]), claims+count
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
	return sum, loss / float64(claims), nil
}
