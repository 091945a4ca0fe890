package media

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"candor/scoring/distortion"
	"candor/scoring/observe"
	"candor/scoring/spectral"
	"candor/scoring/vector"
	"candor/stream/event"
)

// Settings have a wider kernel than text's, because a phrase lies further from a region than a token does from a token.
var Settings = observe.Settings{Kernel: distortion.Kernel{Epsilon: 0.001, Bandwidth: 0.5}, Eta: 1, Temperature: 1, Tau: 1}

// The coefficients of the Laplacian's blocks: α, β and γ in the paper. α is small so that a unit's degree comes from its ties
// to the evidence. Otherwise the phrases of a wholly wrong statement, all equally far from it, hold one another's energy down.
const withinCoefficient, crossCoefficient, jointCoefficient = 0.01, 0.5, 0.5

// Residual is Eq. 10 with A = R = I, for unit vectors Φ and Ψ of each modality:
//
//	E = Σ ‖r‖² + 2/(|M| − 1) Σ_pairs ⟨r, r′⟩ + 2 − 2 Π ⟨Φ, Ψ⟩      r = Φ − Ψ
//
// The pairs are unordered. E is 0 on the evidence, so it is Eq. 11's excess too.
func Residual(phi, psi [][]float32) float64 {
	energy, kernel := 0.0, 1.0
	for a := range phi {
		inner := func(b int) float64 {
			return vector.Dot(phi[a], phi[b]) - vector.Dot(phi[a], psi[b]) - vector.Dot(psi[a], phi[b]) + vector.Dot(psi[a], psi[b])
		}
		energy, kernel = energy+inner(a), kernel*vector.Dot(phi[a], psi[a])
		for b := range a {
			energy += 2 / float64(len(phi)-1) * inner(b)
		}
	}
	return max(0, energy+2-2*kernel)
}

// Measures are means over some units of the answer. Cosine is ⟨Φ, Ψ⟩.
type Measures struct {
	Cosine, DSem float64
	Energy       observe.Energy
	count        float64
}

// Add counts one more in the means of DSem and Energy.
func (m *Measures) Add(dSem float64, e observe.Energy) {
	m.count++
	m.DSem += (dSem - m.DSem) / m.count
	m.Energy.Value += (e.Value - m.Energy.Value) / m.count
	m.Energy.Lower += (e.Lower - m.Energy.Lower) / m.count
	m.Energy.Upper += (e.Upper - m.Energy.Upper) / m.count
}

// Geometry is the paper's measures of an answer: in all, and by each modality that some of it rests on.
type Geometry struct {
	Measures
	ByModality map[event.Modality]*Measures
	Residual   float64
	Decay      observe.DecayCurve
}

// Geometry builds a graph for each statement, so that its cost is linear in the answer.
func (d *ImageDetector) Geometry(p *Percept, settings observe.Settings) (*Geometry, error) {
	g := &Geometry{ByModality: map[event.Modality]*Measures{}}
	var evidence []group
	var phi, psi [][]float32
	for _, modality := range event.Modalities {
		var wholes, statements [][]float32
		for _, units := range p.Evidence[modality] {
			wholes = append(wholes, units[0])
		}
		for _, part := range p.Parts {
			for _, s := range part.Statements {
				if slices.Contains(part.Against, modality) {
					statements = append(statements, s.Vectors[0])
				}
			}
		}
		if len(statements) == 0 {
			continue
		}
		ends := normalised([][]float32{vector.Mean(statements), vector.Mean(wholes)})
		phi, psi = append(phi, ends[0]), append(psi, ends[1])
		g.ByModality[modality] = &Measures{Cosine: vector.Dot(ends[0], ends[1])}
		centre := d.MeanText
		if modality == event.ImageModality {
			centre = d.MeanImage
		}
		evidence = append(evidence, group{modality, centred(slices.Concat(p.Evidence[modality]...), centre)})
	}
	for i := range phi {
		g.Cosine += vector.Dot(phi[i], psi[i]) / float64(len(phi))
	}
	g.Residual = Residual(phi, psi)
	for _, part := range p.Parts {
		for _, s := range part.Statements {
			graph := newGraph(slices.Concat([]group{{vectors: centred(s.Vectors, d.MeanText)}}, evidence))
			if err := graph.measure(part.Against, settings, g); err != nil {
				return nil, err
			}
		}
	}
	return g, nil
}

// group is the nodes of one modality, centred on its mean. Otherwise no neighbour would cross between modalities.
type group struct {
	modality event.Modality
	vectors  [][]float32
}

// graph has a statement's units as its first group. The other groups are evidence, and so admissible.
type graph struct {
	groups  []group
	starts  []int
	cosines [][]float64
}

func newGraph(groups []group) graph {
	g := graph{groups: groups, starts: []int{0}}
	var nodes [][]float32
	for _, group := range groups {
		nodes = append(nodes, group.vectors...)
		g.starts = append(g.starts, len(nodes))
	}
	g.cosines = cosines(nodes, nodes)
	return g
}

// to returns a node's cosines to a group.
func (g graph) to(node, group int) []float64 {
	return g.cosines[node][g.starts[group]:g.starts[group+1]]
}

func (g graph) nearest(node, group int) int {
	return g.starts[group] + floats.MaxIdx(g.to(node, group))
}

// blocks join each node to its neighbours within its group, and to the nearest node of each other group.
// A joint edge holds a unit of the statement and its nearest node in every modality.
func (g graph) blocks(eta float64) []spectral.Block {
	within, cross, joint := spectral.Block{Coefficient: withinCoefficient, Eta: eta},
		spectral.Block{Coefficient: crossCoefficient, Eta: eta}, spectral.Block{Coefficient: jointCoefficient, Eta: eta}
	for own := range g.groups {
		for node := g.starts[own]; node < g.starts[own+1]; node++ {
			edge := observe.Neighbourhood(node-g.starts[own], g.to(node, own))
			for i := range edge {
				edge[i] += g.starts[own]
			}
			within.Edges = append(within.Edges, edge)
			all := []int{node}
			for other := range g.groups {
				if other != own {
					cross.Edges, all = append(cross.Edges, []int{node, g.nearest(node, other)}), append(all, g.nearest(node, other))
				}
			}
			if own == 0 {
				joint.Edges = append(joint.Edges, all)
			}
		}
	}
	return []spectral.Block{within, cross, joint}
}

// distortion is Eq. 6 with the mass spread evenly on a group, so that the answer never votes for itself.
func (g graph) distortion(kernel distortion.Kernel, node, group int) float64 {
	return kernel.FromEvidence(g.to(node, group), g.to(g.nearest(node, group), group))
}

func (g graph) measure(against []event.Modality, settings observe.Settings, into *Geometry) error {
	delta := make([]float64, len(g.cosines))
	var groups []int
	for i, group := range g.groups {
		if slices.Contains(against, group.modality) {
			groups = append(groups, i)
		}
	}
	for node := range g.starts[1] {
		for _, group := range groups {
			delta[node] += g.distortion(settings.Kernel, node, group) / float64(len(groups))
		}
	}
	spectrum, err := spectral.New(delta, g.blocks(settings.Eta), settings.Temperature)
	if err != nil {
		return err
	}
	for node := range g.starts[1] {
		for _, group := range groups {
			contrast := spectrum.Contrast(node, g.nearest(node, group))
			dSem, energy := g.distortion(settings.Kernel, node, group), observe.LogEnergy(contrast.At(settings.Tau))
			into.Add(dSem, energy)
			into.ByModality[g.groups[group].modality].Add(dSem, energy)
			into.Decay.Add(contrast)
		}
	}
	return nil
}
