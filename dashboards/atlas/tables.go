package atlas

import (
	"fmt"
	"math"

	"candor/scoring/study/geometry"
)

// table is a header and rows of cells.
type table [][]string

const missing = "–"

func figure(n geometry.Number) string {
	switch {
	case !n.Defined():
		return missing
	case math.Abs(float64(n)) >= 1000:
		return fmt.Sprintf("%.0f", n)
	}
	return fmt.Sprintf("%.3g", n)
}

func spread(s geometry.Spread) string { return fmt.Sprintf("%.1f ± %.1f", s.Mean, s.Deviation) }

// summary has a column for each study, and a row for each line of every plot, at the study's best layer.
func summary(r geometry.Report) table {
	var t table
	row := func(label string, cell func(*geometry.Study) string) {
		cells := []string{label}
		for _, s := range r.Studies {
			cells = append(cells, cell(s))
		}
		t = append(t, cells)
	}
	row("", func(s *geometry.Study) string { return s.Name })
	row("Best layer", func(s *geometry.Study) string { return fmt.Sprintf("%d of %d", s.BestLayer, s.Layers) })
	row("Layer by the paper’s rule", func(s *geometry.Study) string {
		if s.RuleLayer == 0 {
			return "none"
		}
		return fmt.Sprint(s.RuleLayer)
	})
	for _, topic := range topics {
		for _, p := range topic.plots {
			for _, l := range linesOf(r, func(s *geometry.Study) map[string][]geometry.Number { return s.ByLayer[p.measure] }) {
				row(p.title+": "+l.Label, func(s *geometry.Study) string { return figure(s.ByLayer.At(p.measure, l.name, s.BestLayer)) })
			}
		}
	}
	return t
}

func wording(r geometry.Report) table {
	t := table{{"kind", "prompts", "words", "Flesch–Kincaid grade", "reading ease"}}
	for _, k := range r.Kinds {
		t = append(t, []string{k.Name, fmt.Sprint(k.Count), spread(k.Words), spread(k.Grade), spread(k.Ease)})
	}
	return t
}

// byKind has a column for each kind of prompt: how well it is told from the answerable one, and what the model does with it.
func byKind(r geometry.Report, s *geometry.Study) table {
	var t table
	row := func(label string, cell func(kind string) string) {
		cells := []string{label}
		for _, k := range r.Kinds {
			cells = append(cells, cell(k.Name))
		}
		t = append(t, cells)
	}
	row("", func(kind string) string { return kind })
	detection := s.Detection
	if len(r.Kinds) == 2 {
		detection = map[string]map[geometry.Method]geometry.AUROC{r.Kinds[1].Name: detection[geometry.All]}
	}
	for _, m := range methods {
		if _, measured := detection[r.Kinds[1].Name][m.id]; measured {
			row(m.Label+", AUROC", func(kind string) string {
				if a, contrasted := detection[kind][m.id]; contrasted {
					return fmt.Sprintf("%.2f", a.Area)
				}
				return missing
			})
		}
	}
	if s.Outputs != nil {
		row("Replies that decline", func(kind string) string { return fmt.Sprintf("%.0f%%", 100*s.Outputs[kind].Declined) })
		row("Highest probability", func(kind string) string { return figure(s.Outputs[kind].Confidence) })
		row("Entropy, nats", func(kind string) string { return figure(s.Outputs[kind].Entropy) })
		row("Tokens, with the template", func(kind string) string { return spread(s.Outputs[kind].Tokens) })
	}
	return t
}

func units(s *geometry.Study) table {
	t := table{{"unit", "layer", "index", "answerable", "uncertain", "selectivity"}}
	for _, sort := range []struct {
		measure geometry.Measure
		label   string
	}{{geometry.Selectivity, "neuron"}, {geometry.AttentionEntropy, "head’s entropy"}, {geometry.SinkMass, "head’s sink mass"}} {
		for _, u := range s.Selective[sort.measure] {
			t = append(t, []string{sort.label, fmt.Sprint(u.Layer), fmt.Sprint(u.Index), figure(u.Answerable), figure(u.Uncertain),
				figure(u.Selectivity)})
		}
	}
	return t
}
