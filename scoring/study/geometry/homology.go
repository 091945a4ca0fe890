package geometry

import (
	"cmp"
	"slices"
)

// Persistence is the persistent homology of a Vietoris–Rips complex (§3.5), whose edges appear in order of length.
type Persistence struct {
	// Merges are the scales at which two components become one.
	Merges []Number `json:"merges"`
	// Loops are the scales at which each loop closes, and is filled.
	Loops [][2]Number `json:"loops"`
}

// Betti returns the counts of components and of loops at a scale.
func (p Persistence) Betti(scale Number) (components, loops int) {
	for _, merge := range p.Merges {
		if merge > scale {
			components++
		}
	}
	for _, loop := range p.Loops {
		if loop[0] <= scale && scale < loop[1] {
			loops++
		}
	}
	return components + 1, loops
}

// mostLoops is the greatest β₁ at any scale.
func (p Persistence) mostLoops() (most int) {
	for _, loop := range p.Loops {
		_, loops := p.Betti(loop[0])
		most = max(most, loops)
	}
	return most
}

func (p Persistence) inUnitsOf(length Number) Persistence {
	return Persistence{
		each(p.Merges, func(merge Number) Number { return merge / length }),
		each(p.Loops, func(loop [2]Number) [2]Number { return [2]Number{loop[0] / length, loop[1] / length} }),
	}
}

type edge struct {
	a, b   int
	length Number
}

// persistence also returns the median length of an edge.
func persistence(distances [][]float64) (p Persistence, typical Number) {
	var edges []edge
	for a := range distances {
		for b := range a {
			edges = append(edges, edge{a, b, Number(distances[a][b])})
		}
	}
	slices.SortStableFunc(edges, func(x, y edge) int { return cmp.Compare(x.length, y.length) })

	component := make([]int, len(distances))
	for point := range component {
		component[point] = point
	}
	var closing []int
	for i, e := range edges {
		kept, lost := component[e.a], component[e.b]
		if kept == lost {
			closing = append(closing, i)
			continue
		}
		p.Merges = append(p.Merges, e.length)
		for point := range component {
			if component[point] == lost {
				component[point] = kept
			}
		}
	}
	p.Loops = loops(len(distances), edges, closing)
	return p, edges[len(edges)/2].length
}

// loops finds the triangle that fills each closing edge's loop. It reduces the edges' coboundaries over ℤ/2, longest
// edge first, which unlike reducing the triangles' boundaries leaves little to do.
func loops(points int, edges []edge, closing []int) (found [][2]Number) {
	rank := make([]int, points*points)
	for i, e := range edges {
		rank[e.a*points+e.b], rank[e.b*points+e.a] = i, i
	}
	reduced := map[int][]int{}
	for _, i := range slices.Backward(closing) {
		// A triangle is named by its last edge and the point opposite, so that names are in order of appearance.
		var triangles []int
		a, b := edges[i].a, edges[i].b
		for c := range points {
			if c != a && c != b {
				triangles = append(triangles, max(i*points+c, rank[a*points+c]*points+b, rank[b*points+c]*points+a))
			}
		}
		slices.Sort(triangles)
		for reduced[triangles[0]] != nil {
			triangles = symmetricDifference(triangles, reduced[triangles[0]])
		}
		reduced[triangles[0]] = triangles
		if born, filled := edges[i].length, edges[triangles[0]/points].length; filled > born {
			found = append(found, [2]Number{born, filled})
		}
	}
	return found
}

// symmetricDifference takes and returns sorted sets.
func symmetricDifference(a, b []int) (odd []int) {
	for len(a) > 0 && len(b) > 0 {
		switch {
		case a[0] < b[0]:
			odd, a = append(odd, a[0]), a[1:]
		case b[0] < a[0]:
			odd, b = append(odd, b[0]), b[1:]
		default:
			a, b = a[1:], b[1:]
		}
	}
	return slices.Concat(odd, a, b)
}
