package geometry

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"candor/model/infer"
)

// moments are the running means and variances of vectors' entries, by Welford's algorithm.
type moments struct {
	count         float64
	mean, squares []float64
}

func (m *moments) add(vector []float64) {
	if m.count++; m.mean == nil {
		m.mean, m.squares = make([]float64, len(vector)), make([]float64, len(vector))
	}
	for i, value := range vector {
		step := value - m.mean[i]
		m.mean[i] += step / m.count
		m.squares[i] += step * (value - m.mean[i])
	}
}

func (m *moments) deviation(i int) float64 { return math.Sqrt(m.squares[i] / (m.count - 1)) }

// classes are the moments of the answerable prompts and of the uncertain ones.
type classes struct{ answerable, uncertain moments }

func (c *classes) add(uncertain bool, vector []float32) {
	if uncertain {
		c.uncertain.add(widen(vector))
	} else {
		c.answerable.add(widen(vector))
	}
}

func (c *classes) gap() []float64 {
	return floats.SubTo(make([]float64, len(c.uncertain.mean)), c.uncertain.mean, c.answerable.mean)
}

// Unit is a neuron or an attention head, with its means over the two classes and Eq. 12.
type Unit struct {
	Layer       int    `json:"layer"`
	Index       int    `json:"index"`
	Answerable  Number `json:"answerable"`
	Uncertain   Number `json:"uncertain"`
	Selectivity Number `json:"selectivity"`
}

// mostSelective leaves out the units that never vary.
func (c *classes) mostSelective(layer int) (units []Unit) {
	for i, gap := range c.gap() {
		if s := Number(gap / (c.uncertain.deviation(i) + c.answerable.deviation(i))); s.Defined() {
			units = append(units, Unit{layer, i, Number(c.answerable.mean[i]), Number(c.uncertain.mean[i]), s})
		}
	}
	return strongest(units)
}

func (u Unit) strength() float64 { return math.Abs(float64(u.Selectivity)) }

func strongest(units []Unit) []Unit {
	const listed = 5
	slices.SortStableFunc(units, func(a, b Unit) int { return cmp.Compare(b.strength(), a.strength()) })
	return units[:min(listed, len(units))]
}

// components sums one layer's parts up as prompts pass (Appendix B.1), so that they need not be kept.
type components struct {
	neurons, shuffledNeurons, headEntropy, sinkMass, mlp, attention classes

	kinds map[string]*kindComponents
}

type kindComponents struct {
	// mlp and attention are of unit vectors, whose mean gives the mean cosine with a direction that is found later.
	mlp, attention, headEntropy, sinkMass moments
}

func (c *components) add(q prompt, layer infer.Layer) {
	c.neurons.add(q.Uncertain, layer.Neurons)
	c.shuffledNeurons.add(q.Shuffled, layer.Neurons)
	c.headEntropy.add(q.Uncertain, layer.HeadEntropy)
	c.sinkMass.add(q.Uncertain, layer.SinkMass)
	c.mlp.add(q.Uncertain, layer.MLP)
	c.attention.add(q.Uncertain, layer.Attention)
	if c.kinds[q.Kind] == nil {
		c.kinds[q.Kind] = &kindComponents{}
	}
	kind := c.kinds[q.Kind]
	kind.mlp.add(unit(widen(layer.MLP)))
	kind.attention.add(unit(widen(layer.Attention)))
	kind.headEntropy.add(widen(layer.HeadEntropy))
	kind.sinkMass.add(widen(layer.SinkMass))
}

func (s *Study) measureComponents(layers []*components, found []boundaries) {
	s.Selective = map[Measure][]Unit{}
	for i, c := range layers {
		b := unit(found[i][Boundary])
		for name, kind := range c.kinds {
			s.ByLayer.add(MLPAlignment, name, floats.Dot(kind.mlp.mean, b))
			s.ByLayer.add(AttentionAlignment, name, floats.Dot(kind.attention.mean, b))
			s.ByLayer.add(AttentionEntropy, name, mean(kind.headEntropy.mean))
			s.ByLayer.add(SinkMass, name, mean(kind.sinkMass.mean))
		}
		s.ByLayer.add(Written, MLP, floats.Dot(c.mlp.gap(), b)/floats.Norm(found[i][Boundary], 2))
		s.ByLayer.add(Written, Attention, floats.Dot(c.attention.gap(), b)/floats.Norm(found[i][Boundary], 2))
		for line, neurons := range map[string]*classes{All: &c.neurons, Shuffled: &c.shuffledNeurons} {
			s.ByLayer.add(Selectivity, line, mean(each(neurons.mostSelective(i+1), Unit.strength)))
		}
		for name, units := range map[Measure]*classes{Selectivity: &c.neurons, AttentionEntropy: &c.headEntropy, SinkMass: &c.sinkMass} {
			s.Selective[name] = strongest(append(s.Selective[name], units.mostSelective(i+1)...))
		}
	}
}
