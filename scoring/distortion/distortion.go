// Package distortion computes semantic distortion, d_sem (Grounding the Ungrounded, Eq. 6).
package distortion

import (
	"math"
	"slices"
)

// Kernel smooths a distribution over unit vectors.
type Kernel struct {
	// Epsilon is the share of the mass that is spread evenly.
	Epsilon float64 `json:"epsilon"`
	// Bandwidth is h in exp(−‖a − b‖² / 2h²).
	Bandwidth float64 `json:"h"`
}

// Support is a distribution over points, some of which are admissible (the set K).
type Support struct {
	Mass       []float64
	Admissible []bool
}

// Nearest returns Π(x): x itself if it is admissible, else the admissible point with the greatest cosine to it.
func (s Support) Nearest(x int, cosines []float64) int {
	if s.Admissible[x] {
		return x
	}
	nearest := -1
	for i, admissible := range s.Admissible {
		if admissible && (nearest < 0 || cosines[i] > cosines[nearest]) {
			nearest = i
		}
	}
	return nearest
}

// Distortion returns max(0, log (Kₕ f̃ᴷ)(Π(x)) − log (Kₕ f̃)(x)), given the cosines of x and of Π(x) to every point.
// f̃ = (1 − ε) f + ε/N, f̃ᴷ is f̃ renormalised on K, and the rows of Kₕ sum to 1.
func (k Kernel) Distortion(s Support, fromX, fromNearest []float64) float64 {
	var atX, rowX, atNearest, rowNearest, onK float64
	for i, mass := range s.Mass {
		smoothed := (1-k.Epsilon)*mass + k.Epsilon/float64(len(s.Mass))
		x, nearest := k.weight(fromX[i]), k.weight(fromNearest[i])
		atX, rowX, rowNearest = atX+x*smoothed, rowX+x, rowNearest+nearest
		if s.Admissible[i] {
			atNearest, onK = atNearest+nearest*smoothed, onK+smoothed
		}
	}
	return max(0, math.Log(atNearest/rowNearest/onK)-math.Log(atX/rowX))
}

// weight uses ‖a − b‖² = 2 − 2 cos for unit vectors.
func (k Kernel) weight(cosine float64) float64 {
	return math.Exp((cosine - 1) / (k.Bandwidth * k.Bandwidth))
}

// FromEvidence is the Distortion of a point that has no mass, where the mass lies evenly on evidence that is all admissible.
// It takes the cosines of the point, and of its nearest evidence, to the evidence.
func (k Kernel) FromEvidence(fromX, fromNearest []float64) float64 {
	var density, nearestDensity float64
	for i := range fromX {
		density, nearestDensity = density+k.weight(fromX[i]), nearestDensity+k.weight(fromNearest[i])
	}
	return k.FromDensities(len(fromX), slices.Max(fromX), density, nearestDensity)
}

// FromDensities is FromEvidence on n points of evidence, given the point's cosine to the nearest of them,
// and the sums of the kernel's weights from the point, and from that nearest one, to them all.
func (k Kernel) FromDensities(n int, cosine, density, nearestDensity float64) float64 {
	spread := k.Epsilon / float64(n+1)
	onEach := (1-k.Epsilon)/float64(n) + spread
	atNearest := nearestDensity / (nearestDensity + k.weight(cosine)) / float64(n)
	return max(0, math.Log(atNearest)-math.Log((onEach*density+spread)/(density+1)))
}
