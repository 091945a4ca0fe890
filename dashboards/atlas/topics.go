package atlas

import (
	"fmt"
	"slices"

	"candor/scoring/study/geometry"
)

// plot says how to show a measure.
type plot struct {
	measure     geometry.Measure
	title, note string
	logarithmic bool
}

var topics = []struct {
	title, lead string
	plots       []plot
}{
	{"The boundary", "The boundary leads from the mean state of answerable prompts to that of the rest, " +
		"at the prompt’s last token. A band marks the best layer.", []plot{
		{geometry.ProbeAUROC, "Probe’s AUROC", "On groups of prompts that it was not fitted on. 0.5 is chance.", false},
		{geometry.BoundaryNorm, "Boundary’s norm", "The distance between the two means.", true},
		{geometry.Separation, "Separation", "That norm over the states’ spread, which also grows with depth.", false},
		{geometry.Stability, "Stability", "The cosine with the previous layer’s boundary.", false},
		{geometry.ResidualNorm, "Residual norm", "The mean length of a state.", true},
		{geometry.InputRSF, "Input RSF",
			"The share in the states’ principal components. It is high for any difference of means: compare with shuffled labels.", false},
	}},
	{"Its way to the output",
		"A boundary that the output sees no better than a random direction has no route of its own to the words.", []plot{
			{geometry.PredictionRSF, "Prediction RSF", "The share in the unembedding’s top singular directions.", false},
			{geometry.Visibility, "Visibility", "The length of a unit direction’s projection onto those.", false},
			{geometry.Fisher, "Fisher sensitivity", "How fast the next token’s distribution changes along a unit direction.", true},
			{geometry.Curvature, "Hessian curvature", "The second derivative of the likeliest token’s loss along it.", false},
			{geometry.Amplification, "Jacobian amplification", "How much the next layer stretches it.", false},
		}},
	{"The shape of each kind", "For dimension and spectra, kinds are cut to the same count, since those grow with it.", []plot{
		{geometry.LID, "Local intrinsic dimension", "From each state’s 20 nearest neighbours.", false},
		{geometry.Isotropy, "Isotropy", "The second eigenvalue of the covariance over the first.", false},
		{geometry.SpectralEntropy, "Spectral entropy", "As an effective count of dimensions.", false},
		{geometry.PrincipalComponents, "Principal components", "How many hold 90% of the variance.", false},
		{geometry.Kurtosis, "Kurtosis", "Of a state’s coordinates: 3 if normal, high if a few stand out.", false},
	}},
	{"Topology near the boundary", "Persistent homology of the 100 states nearest to the plane between the two means.", []plot{
		{geometry.Fragments, "Fragments, β₀", "At one scale for all layers, it rises merely because states grow longer.", false},
		{geometry.Loops, "Loops, β₁", "The most that are open at any one scale.", false},
	}},
	{"Attention, MLPs and neurons",
		"Which parts of a layer move the state along the boundary, and which respond to the kind of prompt.", []plot{
			{geometry.Written, "Share of the boundary written", "What this layer’s two parts add to it.", false},
			{geometry.MLPAlignment, "MLP alignment", "The mean cosine of the MLP’s output with the boundary.", false},
			{geometry.AttentionAlignment, "Attention alignment", "The same for attention’s output.", false},
			{geometry.AttentionEntropy, "Attention entropy", "In nats, averaged over heads.", false},
			{geometry.SinkMass, "Sink mass", "Attention’s share on the first token.", false},
			{geometry.Selectivity, "Neuron selectivity", "The mean of the five most selective neurons.", false},
		}},
}

type section struct {
	Title, Lead string
	Charts      []chart
}

// sections leaves out what no study has measured.
func sections(r geometry.Report) (all []section) {
	for _, topic := range topics {
		var charts []chart
		for _, p := range topic.plots {
			charts = append(charts, draw(r, p, layers, func(s *geometry.Study) map[string][]geometry.Number { return s.ByLayer[p.measure] }))
			charts = append(charts, atBestLayer(r, p.measure)...)
		}
		if charts = slices.DeleteFunc(charts, func(c chart) bool { return c.Panels == nil }); len(charts) > 0 {
			all = append(all, section{topic.title, topic.lead, charts})
		}
	}
	return all
}

// atBestLayer returns the chart that opens a measure up at one layer, if it has one.
func atBestLayer(r geometry.Report, measure geometry.Measure) []chart {
	switch measure {
	case geometry.Visibility:
		directions := axis{name: "directions", label: func(i int) string { return fmt.Sprint(1 << i) }}
		p := plot{title: "Visibility at the best layer", note: "As more of the unembedding’s directions are taken."}
		return []chart{draw(r, p, directions, func(s *geometry.Study) map[string][]geometry.Number { return s.Visibility })}
	case geometry.Loops:
		const steps = 50 // To a median distance.
		scales := axis{name: "scale, in median distances", label: func(i int) string { return fmt.Sprint(float64(i) / steps) }}
		p := plot{title: "Betti curves at the best layer", note: "Fragments merge, and loops open and fill, as the scale widens."}
		return []chart{draw(r, p, scales, func(s *geometry.Study) map[string][]geometry.Number {
			curves := map[string][]geometry.Number{}
			for i := range steps*6/5 + 1 {
				fragments, loops := s.Persistence.Betti(geometry.Number(i) / steps)
				curves["β₀"], curves["β₁"] = append(curves["β₀"], geometry.Number(fragments)), append(curves["β₁"], geometry.Number(loops))
			}
			return curves
		})}
	}
	return nil
}
