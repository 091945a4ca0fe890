package report

import (
	"fmt"
	"math"
	"strings"

	"candor/scoring/observe"
	"candor/scoring/study/evaluate"
)

// drawnSurface is a Surface seen from above and to one side, in SVG's coordinates.
type drawnSurface struct {
	Axes string
	// Sheets are in the order to paint them: the lower bound, the energy, the upper bound.
	Sheets []sheet
	Labels []label
}

type sheet struct{ Name, Colour, Cells string }

type label struct{ X, Y, Text, Anchor string }

func drawSurface(s *evaluate.Surface) (d drawnSurface) {
	top := 0.0
	for _, energies := range s.Energies {
		for _, e := range energies {
			top = max(top, e.Upper)
		}
	}
	top = math.Ceil(top*5+1e-9) / 5
	lastT, lastE := len(s.Temperatures)-1, len(s.Epsilons)-1
	// Temperature runs to the right, ε into the depth, and energy up.
	project := func(t, e int, energy float64) (x, y float64) {
		right, deep := float64(t)/float64(lastT), float64(e)/float64(lastE)
		return 60 + 270*right + 130*deep, 320 + 20*right - 80*deep - 220*energy/top
	}
	path := func(corners [][2]int, energy func(t, e int) float64) string {
		var points []string
		for _, c := range corners {
			x, y := project(c[0], c[1], energy(c[0], c[1]))
			points = append(points, fmt.Sprintf("%.1f %.1f", x, y))
		}
		return "M" + strings.Join(points, "L") + "Z"
	}
	mark := func(t, e int, energy, dx, dy float64, text, anchor string) {
		x, y := project(t, e, energy)
		d.Labels = append(d.Labels, label{fmt.Sprintf("%.1f", x+dx), fmt.Sprintf("%.1f", y+dy), text, anchor})
	}
	d.Axes = path([][2]int{{0, 0}, {lastT, 0}, {lastT, lastE}, {0, lastE}}, func(int, int) float64 { return 0 }) + "V100"
	for _, layer := range []struct {
		name, colour string
		of           func(observe.Energy) float64
	}{
		{"lower bound", "#0f8a5f", func(e observe.Energy) float64 { return e.Lower }},
		{"energy", "#2a62c9", func(e observe.Energy) float64 { return e.Value }},
		{"upper bound", "#c9622a", func(e observe.Energy) float64 { return e.Upper }},
	} {
		drawn := sheet{Name: layer.name, Colour: layer.colour}
		for cell := range lastT * lastE {
			t, e := cell%lastT, cell/lastT
			corners := [][2]int{{t, e}, {t + 1, e}, {t + 1, e + 1}, {t, e + 1}}
			drawn.Cells += path(corners, func(t, e int) float64 { return layer.of(s.Energies[e][t]) })
		}
		d.Sheets = append(d.Sheets, drawn)
	}
	for t, temperature := range s.Temperatures {
		mark(t, 0, 0, 0, 16, fmt.Sprint(temperature), "middle")
	}
	for e, epsilon := range s.Epsilons {
		mark(lastT, e, 0, 12, 6, fmt.Sprintf("%.0e", epsilon), "start")
	}
	for _, share := range []float64{0, 0.5, 1} {
		mark(0, 0, share*top, -8, 4, fmt.Sprintf("%.1f", share*top), "end")
	}
	mark(lastT/2, 0, 0, 0, 36, "temperature", "middle")
	mark(lastT, lastE/2, 0, 62, 18, "ε", "start")
	mark(0, 0, top, -50, -16, "log(1 + E)", "start")
	return d
}

func ablations(s *evaluate.Surface) table {
	t := table{{"setting", "d_sem AUROC", "energy AUROC", "lower bound", "mean energy", "upper bound"}}
	for _, a := range s.Ablations {
		t = append(t, []string{
			fmt.Sprintf("%s = %v", a.Setting, a.Value), figure(a.DSemAUROC), figure(a.EnergyAUROC),
			figure(a.Energy.Lower), figure(a.Energy.Value), figure(a.Energy.Upper),
		})
	}
	return t
}
