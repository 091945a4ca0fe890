package observe

import (
	"math"
	"slices"

	"candor/model/infer"
	"candor/scoring/distortion"
	"candor/scoring/spectral"
	"candor/scoring/vector"
	"candor/stream/event"
)

// docs/methods.md explains these.
const (
	neighbours          = 3
	sequenceCoefficient = 0.5
	admissibleBelow     = 0.3
	minTemperature      = 0.5
	missingMassShare    = 0.1 // ξ in Eq. 20.
)

var decayTaus = [...]float64{0, 0.25, 0.5, 1, 2, 4, 8}

// measure sets the distortion and energy of a piece's tokens, and adds them to decay.
func (o *Observer) measure(tokens []Token, decay *DecayCurve, p piece, trace infer.Trace, temperature float64) error {
	for start := 0; start < len(tokens); start += infer.WindowTokens {
		w := window{tokens: tokens[start:min(start+infer.WindowTokens, len(tokens))]}
		for _, step := range trace.Steps[start:][:len(w.tokens)] {
			w.ids = append(w.ids, step.Next.Actual.Token)
		}
		if trace.Likeness != nil {
			w.connect(o.againstEvidence(w.tokens, start, trace.Likeness, p.Evidence.Len()), 0, o.settings.Eta)
		} else {
			w.connect(o.fromMemory(w.tokens, start, trace.Steps), admissibleBelow, o.settings.Eta)
		}
		if err := w.diffuse(o.settings, max(temperature, minTemperature), decay); err != nil {
			return err
		}
	}
	return nil
}

// fromMemory sets the distortion of a window's tokens, which begin at start. It returns the cosines among them and the prompt's end.
func (o *Observer) fromMemory(tokens []Token, start int, steps []infer.Step) [][]float64 {
	middle := o.model.Info().Middle
	var nodes [][]float32
	for i := range tokens {
		tokens[i].DSem, nodes = o.distortFromLikeliest(steps[start+i].Next), append(nodes, steps[start+i+1].States[middle])
	}
	nodes = append(nodes, steps[0].States[middle])
	directions := vector.Directions(nodes, vector.Mean(nodes))
	return vector.Cosines(directions, directions)
}

// againstEvidence is fromMemory with each token measured against the evidence alone, so that a response never votes for itself.
// The cosines are among the tokens, and then the tokens of the evidence that are nearest to any.
func (o *Observer) againstEvidence(tokens []Token, start int, likeness *infer.Likeness, evidenceTokens int) [][]float64 {
	own := likeness.Tokens[start:]
	nodes, anchors := make([]int, len(tokens)), make([]int, len(tokens))
	for i, t := range own[:len(tokens)] {
		tokens[i].Similarity, nodes[i], anchors[i] = float64(t.Cosine), i, i
		tokens[i].DSem = o.settings.FromDensities(evidenceTokens, float64(t.Cosine), float64(t.Density), float64(t.NearestDensity))
	}
	slices.SortStableFunc(anchors, func(a, b int) int { return own[a].Nearest - own[b].Nearest })
	for _, i := range slices.CompactFunc(anchors, func(a, b int) bool { return own[a].Nearest == own[b].Nearest }) {
		nodes = append(nodes, infer.WindowTokens+i)
	}
	all, picked := likeness.Windows[start/infer.WindowTokens], make([]float64, 0, len(nodes)*len(nodes))
	for _, a := range nodes {
		for _, b := range nodes {
			picked = append(picked, float64(all[a*2*infer.WindowTokens+b]))
		}
	}
	return slices.Collect(slices.Chunk(picked, len(nodes)))
}

// distortFromLikeliest measures the emitted token among the likeliest ones, of which only the first is admissible.
func (o *Observer) distortFromLikeliest(next infer.Prediction) float64 {
	candidates := slices.Clone(next.Top)
	x := slices.IndexFunc(candidates, func(c infer.Candidate) bool { return c.Token == next.Actual.Token })
	if x < 0 {
		x = len(candidates) - 1
		candidates[x] = next.Actual
	}
	support := distortion.Support{Mass: make([]float64, len(candidates)), Admissible: make([]bool, len(candidates))}
	support.Admissible[0] = true
	total := 0.0
	for _, candidate := range candidates {
		total += math.Exp(candidate.LogProb)
	}
	emitted, likeliest := o.directions.of(candidates[x].Token), o.directions.of(candidates[0].Token)
	fromEmitted, fromLikeliest := make([]float64, len(candidates)), make([]float64, len(candidates))
	for i, candidate := range candidates {
		support.Mass[i] = math.Exp(candidate.LogProb) / total
		direction := o.directions.of(candidate.Token)
		fromLikeliest[i] = vector.Dot(likeliest, direction)
		fromEmitted[i] = fromLikeliest[i]
		if x != 0 {
			fromEmitted[i] = vector.Dot(emitted, direction)
		}
	}
	return o.settings.Distortion(support, fromEmitted, fromLikeliest)
}

// window is the graph over some consecutive tokens. Its nodes are those tokens, then admissible anchors.
type window struct {
	tokens  []Token
	ids     []int32
	delta   []float64
	nearest []int
	blocks  []spectral.Block
}

// connect builds the graph from the cosines among its nodes. Tokens with a distortion under bar are admissible too.
func (w *window) connect(cosines [][]float64, bar, eta float64) {
	w.delta = make([]float64, len(cosines))
	support := distortion.Support{Admissible: slices.Repeat([]bool{true}, len(cosines))}
	for i, token := range w.tokens {
		w.delta[i], support.Admissible[i] = token.DSem, token.DSem < bar
	}
	similar := spectral.Block{Coefficient: 1, Eta: eta}
	consecutive := spectral.Block{Coefficient: sequenceCoefficient, Eta: eta}
	for node, row := range cosines {
		w.nearest = append(w.nearest, support.Nearest(node, row))
		similar.Edges = append(similar.Edges, Neighbourhood(node, row))
		if node+1 < len(w.tokens) {
			consecutive.Edges = append(consecutive.Edges, []int{node, node + 1})
		}
	}
	w.blocks = []spectral.Block{similar, consecutive}
}

// Neighbourhood is the hyperedge of a node and those nearest to it, given its cosine to each.
func Neighbourhood(node int, cosines []float64) []int {
	edge := append(make([]int, 0, neighbours+2), node)
	for other, cosine := range cosines {
		at := len(edge)
		for at > 1 && cosine > cosines[edge[at-1]] {
			at--
		}
		if other != node && at <= neighbours {
			edge = slices.Insert(edge, at, other)[:min(len(edge)+1, neighbours+1)]
		}
	}
	return edge
}

func (w *window) diffuse(settings Settings, temperature float64, decay *DecayCurve) error {
	fixed, err := spectral.New(w.delta, w.blocks, settings.Temperature)
	timed := fixed
	if err == nil && temperature != settings.Temperature {
		timed, err = spectral.New(w.delta, w.blocks, temperature)
	}
	if err != nil {
		return err
	}
	floor := missingMassShare * w.missingMass()
	for i := range w.tokens {
		token := &w.tokens[i]
		contrast := fixed.Contrast(i, w.nearest[i])
		if token.Energy = LogEnergy(contrast.At(settings.Tau)); timed != fixed {
			contrast = timed.Contrast(i, w.nearest[i])
		}
		token.Tau = contrast.LimitTau(settings.Tau, floor)
		token.Timed = LogEnergy(contrast.At(token.Tau))
		decay.Add(contrast)
	}
	return nil
}

// DecayCurve averages energies over diffusion time.
type DecayCurve struct {
	sums  [len(decayTaus)]event.Decay
	count float64
}

// Add counts one node.
func (d *DecayCurve) Add(contrast spectral.Contrast) {
	d.count++
	for i, tau := range decayTaus {
		raw := contrast.At(tau)
		e, sum := LogEnergy(raw), &d.sums[i]
		sum.Energy, sum.Lower, sum.Upper = sum.Energy+e.Value, sum.Lower+e.Lower, sum.Upper+e.Upper
		sum.Slope += raw.Slope / (1 + raw.Value)
	}
}

// Mean returns the curve.
func (d *DecayCurve) Mean() (curve []event.Decay) {
	for i, sum := range d.sums {
		n := d.count
		curve = append(curve, event.Decay{
			Tau: decayTaus[i], Energy: sum.Energy / n, Lower: sum.Lower / n, Upper: sum.Upper / n, Slope: sum.Slope / n,
		})
	}
	return curve
}

// missingMass is the Good–Turing estimate: the share of tokens that are not admissible and occur once.
func (w *window) missingMass() float64 {
	counts := map[int32]int{}
	for _, id := range w.ids {
		counts[id]++
	}
	once := 0
	for i, id := range w.ids {
		if counts[id] == 1 && w.nearest[i] != i {
			once++
		}
	}
	return float64(once) / float64(len(w.ids))
}

// LogEnergy returns an energy as it is published.
func LogEnergy(e spectral.Energy) Energy {
	return Energy{math.Log1p(e.Value), math.Log1p(e.Lower), math.Log1p(e.Upper)}
}
