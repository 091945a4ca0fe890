package deberta

import (
	"context"
	"slices"

	"github.com/gomlx/compute/dtypes"
	"github.com/gomlx/compute/shapes"
	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"
	mlmodel "github.com/gomlx/gomlx/ml/model"
	"golang.org/x/sync/errgroup"

	"candor/model/device"
	"candor/model/infer"
	"candor/model/weights"
)

// lanes is how many steps of one request run at once. On a CPU, two on half the cores each waste less than one on all.
const lanes = 2

// encoder runs the model's lowest layers, or all of them.
type encoder struct {
	*Pretrained
	depth int
	// program has three graphs on the same weights: for a block, for claims alone, and for claims with evidence.
	program *device.Step
	// joiner makes one memory of several blocks', so that the program's shapes depend only on their sum.
	joiner *device.Program
	blocks *blockCache
}

func (p *Pretrained) newEncoder(ctx context.Context, adapter infer.Adapter, depth, cacheBytes int) (*encoder, error) {
	adapter, err := p.named(adapter)
	if err != nil {
		return nil, err
	}
	store, err := loader{Pretrained: p, adapter: adapter}.load(ctx, 0, depth, func(l *loader) {
		if l.bottom(); depth == p.Layers {
			l.top()
		}
		if dev := p.options.Device; dev.GPU {
			l.put(embeddingTable, p.embeddings.States(dev.StateType(p.options.Precision)))
		}
	})
	if err != nil {
		return nil, err
	}
	e := &encoder{Pretrained: p, depth: depth, blocks: newBlockCache(cacheBytes)}
	e.program = p.options.Device.CompileStep(store, e.build)
	e.joiner = p.options.Device.CompileForManyShapes(mlmodel.NewStore(), e.buildJoin)
	// The first call packs the weights, which two calls at once must not do. Its graph must use them all.
	return e, e.run(ctx, p.claimsOf([]infer.Reading{{Claims: []infer.Claim{{}}}})[0], nil)
}

// Close frees the weights and the evidence that is kept.
func (e *encoder) Close() {
	e.blocks.empty()
	e.program.Close()
	e.joiner.Close()
}

// The inputs of a graph for claims, after the grid's. Those with evidence have all of them.
const (
	firstsInput = gridInputs + iota
	closedInput
	hypothesesInput
	memoryInputs
)

func (e *encoder) build(scope *mlmodel.Scope, in []*graph.Node) (resident, fetched []*graph.Node) {
	n := &network{config: e.config, scope: scope, graph: in[0].Graph(), end: e.depth, embedded: true}
	in[gridInputs-1] = weights.Embed(in[gridInputs-1], n.weight(embeddingTable))
	g := e.newGrid(in, e.options.Device.StateType(e.options.Precision))
	if len(in) == gridInputs {
		memory, states := n.encode(g, e.memoryType())
		if states == nil {
			return memory, nil
		}
		return memory, []*graph.Node{states}
	}
	var evidence *visibleEvidence
	if len(in) > memoryInputs {
		evidence = n.seenBy(g, in[closedInput], in[memoryInputs:])
	}
	states := n.read(g, in[firstsInput], evidence)
	if e.depth < e.Layers {
		return nil, []*graph.Node{states}
	}
	fetched = []*graph.Node{n.logits(states)}
	if evidence != nil && evidence.attention != nil {
		claims := graph.Iota(n.graph, shapes.Make(dtypes.Int32, in[closedInput].Shape().Dim(0), 1), 0)
		inHypothesis := graph.ConvertDType(graph.Equal(claims, in[hypothesesInput]), dtypes.Float32)
		fetched = append(fetched, graph.MatMul(inHypothesis, evidence.attention))
	}
	return nil, fetched
}

// memoryType is that of the keys and values that are kept. Half precision is far finer than the products' own, unless those are exact.
func (e *encoder) memoryType() dtypes.DType {
	if e.options.Precision == device.F32 || e.options.Device.GPU {
		return e.options.Device.AttentionType(e.options.Precision)
	}
	return dtypes.Float16
}

// memoryLength pads the evidence of a step, so that few graphs are compiled.
func (e *encoder) memoryLength(tokens int) int {
	const step = 64
	return e.options.Device.Pad((tokens + step - 1) / step * step)
}

// buildJoin takes one block's memory after another.
func (e *encoder) buildJoin(_ *mlmodel.Scope, in []*graph.Node) []*graph.Node {
	joined := make([]*graph.Node, 2*e.depth)
	for i := range joined {
		var parts []*graph.Node
		tokens := 0
		for memory := range slices.Chunk(in, len(joined)) {
			parts, tokens = append(parts, memory[i]), tokens+memory[i].Shape().Dim(1)
		}
		if padding := e.memoryLength(tokens) - tokens; padding > 0 {
			parts = append(parts, graph.Zeros(in[0].Graph(), shapes.Make(in[0].DType(), e.Heads, padding, e.headWidth())))
		}
		joined[i] = graph.Concatenate(parts, 1)
	}
	return joined
}

// job is claims whose evidence is on the device together.
type job struct {
	evidence []*evidence
	claims   []*claim
}

// jobsOf gives long evidence a job of its own. Short evidence shares one, so that its claims fill a step.
func jobsOf(claims []*claim, sharedTokens int) (jobs []job) {
	var order []*evidence
	byEvidence := map[*evidence][]*claim{}
	for _, c := range claims {
		if byEvidence[c.evidence] == nil && c.evidence.units > 0 {
			order = append(order, c.evidence)
		}
		byEvidence[c.evidence] = append(byEvidence[c.evidence], c)
	}
	for _, shared := range cut(order, (*evidence).tokens, sharedTokens) {
		j := job{evidence: shared}
		for _, e := range shared {
			j.claims = append(j.claims, byEvidence[e]...)
			delete(byEvidence, e)
		}
		jobs = append(jobs, j)
	}
	for _, alone := range byEvidence { // Only the claims with no evidence are left. Those of like length pack best.
		slices.SortStableFunc(alone, func(a, b *claim) int { return b.size() - a.size() })
		jobs = append(jobs, job{claims: alone})
	}
	return jobs
}

// request is one call's share of the device.
type request struct {
	*encoder
	// running has a place for each lane.
	running chan struct{}
	// encoded, if set, is shown each block. Calls of it may overlap.
	encoded func(e *evidence, index int, b *cachedBlock)
}

// run sets the claims' results. It starts again, in smaller steps, if the device runs out of memory.
func (e *encoder) run(ctx context.Context, claims []*claim, encoded func(*evidence, int, *cachedBlock)) error {
	dev := e.options.Device
	defer dev.Enter(ctx)()
	r := request{e, make(chan struct{}, lanes), encoded}
	// Tokenizing the evidence is the slow part of planning.
	if err := infer.InParallel(len(claims), func(i int) error { claims[i].evidence.blocks(); return nil }); err != nil {
		return err
	}
	return dev.RetrySmaller(func() error {
		if dev.ShortOfMemory() {
			e.blocks.empty()
		}
		jobs := jobsOf(claims, dev.Budget(dev.StepTokens))
		return inLanes(ctx, len(jobs), func(ctx context.Context, i int) error { return r.do(ctx, jobs[i]) })
	})
}

func inLanes(ctx context.Context, count int, work func(ctx context.Context, i int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(lanes)
	for i := range count {
		group.Go(func() error { return infer.Recovered(func() error { return work(ctx, i) }) })
	}
	return group.Wait()
}

// inTurn waits for a lane and for more urgent work, and then takes a step.
func (r request) inTurn(ctx context.Context, step func() error) error {
	r.running <- struct{}{}
	defer func() { <-r.running }()
	if err := r.options.Device.Yield(ctx); err != nil {
		return err
	}
	return step()
}

func (r request) do(ctx context.Context, j job) error {
	var blocks []block
	for _, e := range j.evidence {
		blocks = append(blocks, e.blocks()...)
	}
	held := r.entriesFor(blocks)
	r.blocks.hold(held)
	defer r.blocks.release(held)
	if err := r.encodeAll(ctx, blocks, held); err != nil {
		return err
	}
	place, memory := r.place(j, held)
	if len(memory) > 2*r.depth {
		joined, err := r.joiner.Call(nil, memory...)
		if err != nil {
			return err
		}
		defer device.Free(joined...)
		memory, place.tokens = asArguments(joined), r.memoryLength(place.tokens)
	}
	dev := r.options.Device
	scoreBytes := r.Heads * (place.tokens + blockTokens) * dev.AttentionType(r.options.Precision).Size()
	steps := cut(j.claims, (*claim).size, min(2*dev.Budget(dev.StepTokens), device.MaxScoreBytes/scoreBytes))
	return inLanes(ctx, len(steps), func(ctx context.Context, i int) error {
		return r.inTurn(ctx, func() error { return r.read(steps[i], place, memory) })
	})
}

// place lays a job's blocks end to end.
func (r request) place(j job, held []*cachedBlock) (place placement, memories []any) {
	place.starts = map[*evidence][]int{}
	for _, e := range j.evidence {
		for i, b := range held[:len(e.blocks())] {
			place.starts[e], memories = append(place.starts[e], place.tokens), append(memories, asArguments(b.memory)...)
			if place.tokens += b.tokens; r.encoded != nil {
				r.encoded(e, i, b)
			}
		}
		held = held[len(e.blocks()):]
	}
	return place, memories
}

func asArguments(all []*tensors.Tensor) []any {
	arguments := make([]any, len(all))
	for i, tensor := range all {
		arguments[i] = tensor
	}
	return arguments
}

func (r request) read(claims []*claim, place placement, memory []any) error {
	layout := r.options.Device.Layout
	b := r.pack(layout, sizesOf(claims))
	inputs := append(r.tokenInputs(b, func(i int) []int32 { return claims[i].tokens }), b.firsts(layout))
	if len(memory) > 0 {
		hypotheses := b.members(func(i int) int { return claims[i].hypothesis })
		inputs = append(inputs, place.closedTo(claims, b.paddedCount(layout)), tensors.FromFlatDataAndDimensions(hypotheses, 1, b.tokens()))
	}
	_, fetched, err := r.program.Run(inputs, memory...)
	if err != nil {
		return err
	}
	for i, c := range claims {
		if r.depth < r.Layers {
			c.states = toHalves(b.of(i, fetched[0], r.Width))
			continue
		}
		c.finding.Logits = infer.Logits(weights.RowOf(fetched[0], i, infer.Outputs))
		if len(fetched) > 1 {
			c.finding.Attention = place.byUnit(c, weights.RowOf(fetched[1], i, place.tokens))
		}
	}
	return nil
}
