package atlas

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"candor/scoring/study/geometry"
)

// The plotting area, in the units of a panel's SVG.
const left, right, top, bottom = 46.0, 330.0, 8.0, 168.0

// chart has a panel for each study, all on one vertical scale.
type chart struct {
	ID                  geometry.Measure
	Title, Note, Across string
	Legend              []line
	Levels              []tick
	Panels              []panel
}

type panel struct {
	Study string
	Lines []line
	Ticks []tick
	// Best is where the best layer lies, or 0.
	Best float64
}

type line struct{ name, Label, Style, Path string }

type tick struct {
	At    float64
	Label string
}

// axis names the places of a line's values. The round ones count from first.
type axis struct {
	name  string
	first int
	label func(index int) string
}

var layers = axis{"layer", 1, func(i int) string { return fmt.Sprint(i + 1) }}

// curves picks a chart's lines from a study.
type curves func(*geometry.Study) map[string][]geometry.Number

// linesOf returns the lines that any study has, in the legend's order.
func linesOf(r geometry.Report, of curves) []line {
	var lines []line
	for i, kind := range r.Kinds {
		lines = append(lines, line{name: kind.Name, Label: kind.Name, Style: fmt.Sprint("kind", i)})
	}
	lines = append(lines, []line{
		{name: geometry.All, Label: "all kinds", Style: "main"},
		{name: geometry.Boundary, Label: "boundary", Style: "main"},
		{name: geometry.Predicted, Label: "predicted tokens", Style: "other"},
		{name: geometry.Shuffled, Label: "shuffled labels", Style: "shuffled"},
		{name: geometry.Random, Label: "random directions", Style: "random"},
		{name: geometry.OwnScale, Label: "at each layer’s scale", Style: "main"},
		{name: geometry.FixedScale, Label: "at one scale", Style: "other"},
		{name: geometry.Peak, Label: "peak", Style: "main"},
		{name: geometry.MLP, Label: "MLP", Style: "main"},
		{name: geometry.Attention, Label: "attention", Style: "other"},
		{name: "β₀", Label: "β₀", Style: "main"},
		{name: "β₁", Label: "β₁", Style: "other"},
	}...)
	return slices.DeleteFunc(lines, func(l line) bool {
		return !slices.ContainsFunc(r.Studies, func(s *geometry.Study) bool { return of(s)[l.name] != nil })
	})
}

func draw(r geometry.Report, p plot, across axis, of curves) chart {
	c := chart{ID: p.measure, Title: p.title, Note: p.note, Across: across.name, Legend: linesOf(r, of)}
	var all []geometry.Number
	for _, s := range r.Studies {
		for _, values := range of(s) {
			all = append(all, values...)
		}
	}
	up, drawable := scaleOf(all, p.logarithmic)
	if !drawable {
		return c
	}
	c.Levels = up.ticks()
	for _, s := range r.Studies {
		byName, count := of(s), 0
		x := func(i int) float64 { return tenth(left + (right-left)*float64(i)/float64(max(count-1, 1))) }
		drawn := panel{Study: s.Name}
		for _, l := range c.Legend {
			count = max(count, len(byName[l.name]))
			l.Path = path(byName[l.name], x, up)
			drawn.Lines = append(drawn.Lines, l)
		}
		for i, step := 0, max(1, int(roundStep(float64(count)/7))); i < count; i++ {
			if i == 0 || (i+across.first)%step == 0 {
				drawn.Ticks = append(drawn.Ticks, tick{x(i), across.label(i)})
			}
		}
		if across.name == layers.name {
			drawn.Best = x(s.BestLayer - 1)
		}
		if count > 0 {
			c.Panels = append(c.Panels, drawn)
		}
	}
	return c
}

// path breaks at an undefined value. A stretch starts with a step of no length, so that a lone point shows.
func path(values []geometry.Number, x func(int) float64, up scale) string {
	var d strings.Builder
	joined := false
	for i, value := range values {
		y := up.place(float64(value))
		defined := geometry.Number(y).Defined()
		if defined && joined {
			fmt.Fprintf(&d, "L%v %v", x(i), y)
		} else if defined {
			fmt.Fprintf(&d, "M%v %vh0", x(i), y)
		}
		joined = defined
	}
	return d.String()
}

// scale runs over whole steps: of the values, or of their logarithms.
type scale struct {
	low, high, step float64
	logarithmic     bool
}

func scaleOf(values []geometry.Number, logarithmic bool) (s scale, drawable bool) {
	s.logarithmic = logarithmic
	low, high := math.Inf(1), math.Inf(-1)
	for _, value := range values {
		if v := s.transform(float64(value)); geometry.Number(v).Defined() {
			low, high = min(low, v), max(high, v)
		}
	}
	if s.step = roundStep((high - low) / 5); logarithmic || high == low {
		s.step = max(s.step, 1)
	}
	s.low = math.Floor(low / s.step)
	s.high = max(math.Ceil(high/s.step), s.low+1)
	return s, low <= high
}

func (s scale) transform(value float64) float64 {
	if s.logarithmic {
		return math.Log10(value)
	}
	return value
}

func (s scale) place(value float64) float64 {
	return tenth(bottom - (bottom-top)*(s.transform(value)/s.step-s.low)/(s.high-s.low))
}

func (s scale) ticks() (ticks []tick) {
	for i := range int(s.high-s.low) + 1 {
		value := (s.low + float64(i)) * s.step
		if s.logarithmic {
			value = math.Pow(10, value)
		}
		ticks = append(ticks, tick{s.place(value), fmt.Sprintf("%.5g", value)})
	}
	return ticks
}

// roundStep is the least of 1, 2 or 5 times a power of ten that covers a length.
func roundStep(length float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(length)))
	for _, multiple := range []float64{1, 2, 5} {
		if multiple*power >= length {
			return multiple * power
		}
	}
	return 10 * power
}

func tenth(x float64) float64 { return math.Round(10*x) / 10 }
