package evaluate

import (
	"candor/scoring/learn"
	"candor/scoring/media"
	"candor/scoring/observe"
)

// Surface is the multimodal energy over temperature and ε, between its bounds (Grounding the Ungrounded, Fig. 3).
type Surface struct {
	Temperatures, Epsilons []float64
	// Energies are means over the rows, by ε and then by temperature.
	Energies  [][]observe.Energy
	Ablations []Ablation
}

// Ablation is what comes of changing one setting.
type Ablation struct {
	Setting string
	Value   float64
	Energy  observe.Energy
	// DSemAUROC and EnergyAUROC say how well each signal alone tells wrong answers from good ones.
	DSemAUROC, EnergyAUROC float64
}

// surface takes rows that all have media. It runs no model.
func (e Evaluator) surface(rows []Row) (*Surface, error) {
	s := &Surface{Temperatures: []float64{0.25, 0.5, 1, 2, 4}, Epsilons: []float64{1e-6, 1e-5, 1e-4, 1e-3, 1e-2}}
	for _, epsilon := range s.Epsilons {
		var energies []observe.Energy
		for _, temperature := range s.Temperatures {
			settings := media.Settings
			settings.Epsilon, settings.Temperature = epsilon, temperature
			measured, err := e.under(settings, rows)
			if energies = append(energies, measured.Energy); err != nil {
				return nil, err
			}
		}
		s.Energies = append(s.Energies, energies)
	}
	var settings observe.Settings
	for _, sweep := range []struct {
		name    string
		setting *float64
		values  []float64
	}{
		{"ε", &settings.Epsilon, s.Epsilons},
		{"h", &settings.Bandwidth, []float64{0.2, 0.3, 0.5, 0.7, 1}},
		{"τ", &settings.Tau, []float64{0, 0.5, 1, 2, 4}},
	} {
		for _, value := range sweep.values {
			settings = media.Settings
			*sweep.setting = value
			ablation, err := e.under(settings, rows)
			if err != nil {
				return nil, err
			}
			ablation.Setting, ablation.Value = sweep.name, value
			s.Ablations = append(s.Ablations, ablation)
		}
	}
	return s, nil
}

func (e Evaluator) under(settings observe.Settings, rows []Row) (Ablation, error) {
	var dSems, energies []learn.Point
	var mean media.Measures
	for _, row := range rows {
		g, err := e.Scorer.Profile.Image.Geometry(row.Percept, settings)
		if err != nil {
			return Ablation{}, err
		}
		mean.Add(g.DSem, g.Energy)
		dSems = append(dSems, learn.Point{Score: g.DSem, Positive: row.positive})
		energies = append(energies, learn.Point{Score: g.Energy.Value, Positive: row.positive})
	}
	return Ablation{Energy: mean.Energy, DSemAUROC: learn.AUROC(dSems), EnergyAUROC: learn.AUROC(energies)}, nil
}
