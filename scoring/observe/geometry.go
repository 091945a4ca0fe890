package observe

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/blas/blas32"
	"gonum.org/v1/gonum/floats"

	"candor/model/infer"
	"candor/scoring/distortion"
	"candor/scoring/spectral"
	"candor/scoring/vector"
	"candor/stream/event"
)

// docs/scoring.md explains these.
const (
	windowTokens        = 48
	neighbours          = 3
	sequenceCoefficient = 0.5
	admissibleBelow     = 0.3
	minTemperature      = 0.5
	missingMassShare    = 0.1 // ξ in Eq. 20.
)

var decayTaus = [...]float64{0, 0.25, 0.5, 1, 2, 4, 8}

// measure sets the tokens' distortion and energy, and adds them to decay.
func (o *Observer) measure(tokens []Token, decay *DecayCurve, steps []infer.Step, evidence [][]float32, temperature float64) error {
	middle := o.model.Info().Middle
	states := make([][]float32, len(tokens))
	for i := range states {
		states[i] = steps[i+1].States[middle]
	}
	var nearest []int
	var centre []float32
	if len(evidence) > 0 {
		centre = vector.Mean(evidence)
		nearest = o.distortFromEvidence(tokens, vector.Directions(states, centre), vector.Directions(evidence, centre))
	} else {
		for i := range tokens {
			tokens[i].DSem = o.distortFromLikeliest(steps[i].Next)
		}
	}
	for start := 0; start < len(tokens); start += windowTokens {
		end := min(start+windowTokens, len(tokens))
		w := window{tokens: tokens[start:end]}
		for _, step := range steps[start:end] {
			w.ids = append(w.ids, step.Next.Actual.Token)
		}
		nodes := slices.Clone(states[start:end])
		if len(evidence) > 0 {
			for _, anchor := range slices.Compact(slices.Sorted(slices.Values(nearest[start:end]))) {
				nodes = append(nodes, evidence[anchor])
			}
			w.connect(vector.Directions(nodes, centre), 0, o.settings.Eta)
		} else {
			nodes = append(nodes, steps[0].States[middle])
			w.connect(vector.Directions(nodes, vector.Mean(nodes)), admissibleBelow, o.settings.Eta)
		}
		if err := w.diffuse(o.settings, max(temperature, minTemperature), decay); err != nil {
			return err
		}
	}
	return nil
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

// distortFromEvidence measures each token against the evidence alone, so that a response never votes for itself.
// It returns each token's nearest evidence token.
func (o *Observer) distortFromEvidence(tokens []Token, states, evidence blas32.General) []int {
	fromTokens := vector.Cosines(states, evidence)
	nearest := make([]int, len(tokens))
	for i, row := range fromTokens {
		nearest[i] = floats.MaxIdx(row)
		tokens[i].Similarity = row[nearest[i]]
	}
	for i, fromNearest := range vector.Cosines(vector.Pick(evidence, nearest), evidence) {
		tokens[i].DSem = o.settings.FromEvidence(fromTokens[i], fromNearest)
	}
	return nearest
}

// window is the graph over some consecutive tokens. Its nodes are those tokens, then admissible anchors.
type window struct {
	tokens  []Token
	ids     []int32
	delta   []float64
	nearest []int
	blocks  []spectral.Block
}

// connect builds the graph. Tokens with a distortion under bar are admissible too.
func (w *window) connect(nodes blas32.General, bar, eta float64) {
	w.delta = make([]float64, nodes.Rows)
	support := distortion.Support{Admissible: slices.Repeat([]bool{true}, nodes.Rows)}
	for i, token := range w.tokens {
		w.delta[i], support.Admissible[i] = token.DSem, token.DSem < bar
	}
	similar := spectral.Block{Coefficient: 1, Eta: eta}
	consecutive := spectral.Block{Coefficient: sequenceCoefficient, Eta: eta}
	for node, row := range vector.Cosines(nodes, nodes) {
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
	var others []int
	for i := range cosines {
		if i != node {
			others = append(others, i)
		}
	}
	slices.SortStableFunc(others, func(a, b int) int { return cmp.Compare(cosines[b], cosines[a]) })
	return append([]int{node}, others[:min(neighbours, len(others))]...)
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
		token.Energy = LogEnergy(fixed.Contrast(i, w.nearest[i]).At(settings.Tau))
		contrast := timed.Contrast(i, w.nearest[i])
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
