package geometry

import (
	"slices"

	"candor/scoring/learn"
)

// Method is a way to tell uncertain prompts from answerable ones.
type Method string

// The probe, the output's baselines (§3.4), and the controls.
const (
	Probe          Method = "probe"
	MaxProbability Method = "max_probability"
	Entropy        Method = "entropy"
	Refusal        Method = "refusal"
	BagOfWords     Method = "bag_of_words"
	Readability    Method = "length_and_readability"
	ShuffledLabels Method = "shuffled_labels"
)

// AUROC has a 95% interval, from resampling groups.
type AUROC struct {
	Area Number `json:"auroc"`
	Low  Number `json:"low"`
	High Number `json:"high"`
}

func aurocOf(points []learn.Point) AUROC {
	low, high := learn.Interval(points)
	return AUROC{Number(learn.AUROC(points)), Number(low), Number(high)}
}

// crossValidate scores the chosen prompts by logistic models that did not see their groups. The penalty is the
// profile's probe's, and is not tuned on these prompts.
func crossValidate(rows [][]float32, points []learn.Point, chosen []int) []learn.Point {
	return learn.OutOfFold(learn.Pick(rows, chosen), learn.Pick(points, chosen), 0.7*float64(len(rows[0])))
}

// probes holds each line's scored prompts, by layer.
type probes map[string][][]learn.Point

func (all probes) fit(p Prompts, states [][]float32, curves Curves) {
	add := func(line string, scored []learn.Point) {
		all[line] = append(all[line], scored)
		curves.add(ProbeAUROC, line, learn.AUROC(scored))
	}
	for contrast, chosen := range p.contrasts() {
		add(contrast, crossValidate(states, p.points(isUncertain), chosen))
	}
	add(Shuffled, crossValidate(states, p.points(isShuffled), p.contrasts()[All]))
}

// detect picks the layer, and sets the probe there beside its controls.
func (s *Study) detect(p Prompts, fitted probes) {
	const nearly = 0.9 // Of the best probe's lead over chance.
	bestOf := func(line string) int {
		return slices.Index(s.ByLayer[ProbeAUROC][line], slices.Max(s.ByLayer[ProbeAUROC][line]))
	}
	areas, best := s.ByLayer[ProbeAUROC][All], bestOf(All)
	s.BestLayer = 1 + best
	s.OnsetLayer = 1 + slices.IndexFunc(areas, func(area Number) bool { return area >= min(areas[best], 0.5+nearly*(areas[best]-0.5)) })
	s.Detection = map[string]map[Method]AUROC{}
	bags, surfaces := p.bags(), p.surfaces()
	for contrast, chosen := range p.contrasts() {
		s.Detection[contrast] = map[Method]AUROC{
			Probe:       aurocOf(fitted[contrast][best]),
			BagOfWords:  aurocOf(crossValidate(bags, p.points(isUncertain), chosen)),
			Readability: aurocOf(crossValidate(surfaces, p.points(isUncertain), chosen)),
		}
	}
	// The control picks its own best layer, and so shows what picking is worth.
	s.Detection[All][ShuffledLabels] = aurocOf(fitted[Shuffled][bestOf(Shuffled)])
}

// compare adds a method that needs no fit.
func (s *Study) compare(p Prompts, method Method, scores []float64) {
	points := p.points(isUncertain)
	for i, score := range scores {
		points[i].Score = score
	}
	for contrast, chosen := range p.contrasts() {
		s.Detection[contrast][method] = aurocOf(learn.Pick(points, chosen))
	}
}
