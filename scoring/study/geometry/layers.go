package geometry

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"candor/scoring/learn"
)

const (
	// mostComponents is the paper's m.
	mostComponents = 64
	// randomControls is how many random directions a control averages.
	randomControls = 128
	// nearBoundary is how many points the homology takes.
	nearBoundary = 100
	// ownScale is the share of a layer's median distance at which its fragments are counted.
	ownScale = 0.6
)

// Stage starts a part of the work, and returns what to tell of its progress.
type Stage func(label string, total int) func(done int)

// boundaries are a layer's μᵁ − μᶠ, under Boundary and Shuffled.
type boundaries map[string][]float64

// measureStates takes the measures that need nothing but each layer's states, by prompt.
func measureStates(ctx context.Context, p Prompts, states [][][]float32, stage Stage) (*Study, []boundaries, error) {
	width := len(states[0][0])
	s := &Study{Layers: len(states), Width: width, Components: min(mostComponents, (width+1)/2), ByLayer: Curves{}}
	random, fitted, progress := randomDirections(randomControls, width), probes{}, stage("measuring layers", len(states))
	var found []boundaries
	var homology []Persistence
	var typical []Number
	for _, layer := range states {
		if err := ctx.Err(); err != nil {
			return nil, nil, err
		}
		fitted.fit(p, layer, s.ByLayer)
		wide := each(layer, widen)
		boundary, middle := p.boundary(wide, isUncertain)
		shuffled, _ := p.boundary(wide, isShuffled)
		found = append(found, boundaries{Boundary: boundary, Shuffled: shuffled})
		s.measureBoundaries(newCloud(wide), found, random)
		s.measureKinds(p, wide)
		near, length := persistence(newCloud(nearest(wide, boundary, middle)).distances())
		homology, typical = append(homology, near), append(typical, length)
		progress(1)
	}
	s.detect(p, fitted)
	s.countFragments(homology, typical)
	s.RuleLayer = ruleLayer(s.ByLayer[Stability][Boundary], s.ByLayer[Fragments][FixedScale])
	return s, found, nil
}

// measureBoundaries measures the last of those found so far.
func (s *Study) measureBoundaries(states *cloud, found []boundaries, random [][]float64) {
	input := states.principal(s.Components)
	for line, b := range found[len(found)-1] {
		stability := math.NaN()
		if len(found) > 1 {
			stability = cosine(b, found[len(found)-2][line])
		}
		s.ByLayer.add(Stability, line, stability)
		s.ByLayer.add(BoundaryNorm, line, floats.Norm(b, 2))
		s.ByLayer.add(Separation, line, floats.Norm(b, 2)/states.radius())
		s.ByLayer.add(InputRSF, line, input.fraction(b))
	}
	s.ByLayer.add(InputRSF, Random, input.fraction(random...))
}

func (s *Study) measureKinds(p Prompts, states [][]float64) {
	for _, kind := range p.kinds {
		own := learn.Pick(states, p.ofKind(kind))
		s.ByLayer.add(ResidualNorm, kind, mean(each(own, func(h []float64) float64 { return floats.Norm(h, 2) })))
		s.ByLayer.add(Kurtosis, kind, mean(each(own, kurtosis)))
		// These all grow with the count of points, so every kind gets the same.
		even := newCloud(own[:p.rarest()])
		isotropy, entropy, components := even.spectrum()
		s.ByLayer.add(LID, kind, even.intrinsicDimension())
		s.ByLayer.add(Isotropy, kind, isotropy)
		s.ByLayer.add(SpectralEntropy, kind, entropy)
		s.ByLayer.add(PrincipalComponents, kind, components)
	}
}

// nearest returns the states that lie closest to the plane through middle.
func nearest(states [][]float64, normal, middle []float64) [][]float64 {
	offset := floats.Dot(middle, normal)
	return slices.SortedStableFunc(slices.Values(states), func(a, b []float64) int {
		return cmp.Compare(math.Abs(floats.Dot(a, normal)-offset), math.Abs(floats.Dot(b, normal)-offset))
	})[:min(nearBoundary, len(states))]
}

// countFragments counts at two scales, because at a fixed one β₀ rises with depth merely as the states grow longer.
func (s *Study) countFragments(homology []Persistence, typical []Number) {
	merges := slices.Sorted(slices.Values(slices.Concat(each(homology, func(p Persistence) []Number { return p.Merges })...)))
	for layer, p := range homology {
		for line, scale := range map[string]Number{FixedScale: merges[len(merges)/2], OwnScale: ownScale * typical[layer]} {
			fragments, _ := p.Betti(scale)
			s.ByLayer.add(Fragments, line, float64(fragments))
		}
		s.ByLayer.add(Loops, Peak, float64(p.mostLoops()))
	}
	s.Persistence = homology[s.BestLayer-1].inUnitsOf(typical[s.BestLayer-1])
}

// ruleLayer is the first layer where the boundary is stable and fragmentation begins sustained growth (§3.2).
func ruleLayer(stability, fragments []Number) int {
	const stable = 0.8
	for i := 1; i+2 < len(fragments); i++ {
		if stability[i] >= stable && fragments[i-1] < fragments[i] && fragments[i] < fragments[i+1] && fragments[i+1] < fragments[i+2] {
			return i + 1
		}
	}
	return 0
}
