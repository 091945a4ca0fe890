package geometry

import (
	"fmt"
	"strings"
)

// Answer says whether the model knows when to abstain, at which layer, and whether that reaches its output.
type Answer struct {
	Knows   Finding `json:"knows"`
	Where   Finding `json:"where"`
	Reaches Finding `json:"reaches_output"`
}

// Finding is a few words, and the figures behind them.
type Finding struct {
	Conclusion string `json:"verdict"`
	Because    string `json:"because"`
}

// The conclusions.
const (
	Yes       = "Yes"
	Partly    = "Partly"
	MostlyNot = "Mostly not"
	No        = "No"
	Unclear   = "Unclear"
	Unknown   = "Not measured"
)

// wellAbove is the AUROC from which a probe is of practical use.
const wellAbove = 0.8

func (s *Study) answer(kinds []string) Answer {
	a := Answer{Knows: s.knows(kinds)}
	if a.Knows.Conclusion == No {
		a.Where = Finding{"Nowhere", "No layer's probe is clearly better than chance."}
		a.Reaches = Finding{No, "There is no signal in the states to pass on."}
		return a
	}
	a.Where = Finding{
		fmt.Sprintf("Layer %d of %d", s.BestLayer, s.Layers),
		fmt.Sprintf("The probe is best there, and has nine tenths of that lead over chance by layer %d.", s.OnsetLayer),
	}
	a.Reaches = s.reaches(kinds)
	return a
}

func (s *Study) knows(kinds []string) Finding {
	all := s.Detection[All]
	probe, wording := all[Probe], max(all[BagOfWords].Area, all[Readability].Area)
	because := fmt.Sprintf("A probe on its states tells %s prompts from the rest with an AUROC of %.2f (%.2f to %.2f). "+
		"Wording alone gives %.2f, and shuffled labels %.2f.",
		kinds[0], probe.Area, probe.Low, probe.High, wording, all[ShuffledLabels].Area)
	switch {
	case probe.Low <= max(0.5, all[ShuffledLabels].Area):
		return Finding{No, because}
	case probe.Low <= wording:
		return Finding{Unclear, because + " The probe may be reading style: use prompts whose kinds are worded alike."}
	case probe.Area < wellAbove:
		return Finding{Partly, because}
	}
	return Finding{Yes, because}
}

// reaches goes by what the model says: doubt that shows only in its probabilities is at most part of the way.
func (s *Study) reaches(kinds []string) Finding {
	if s.Outputs == nil {
		return Finding{Unknown, "Supplied activations have no output to compare with."}
	}
	all := s.Detection[All]
	probe, doubt := all[Probe], max(all[Entropy].Area, all[MaxProbability].Area)
	declined := each(kinds, func(kind string) string { return fmt.Sprintf("%.0f%% of %s", 100*s.Outputs[kind].Declined, kind) })
	because := fmt.Sprintf("It declines %s prompts. "+
		"Against the probe's %.2f, declining has an AUROC of %.2f, and the next token's uncertainty %.2f.",
		strings.Join(declined, ", "), probe.Area, all[Refusal].Area, doubt)
	switch {
	case all[Refusal].Area >= probe.Low:
		return Finding{Yes, because}
	case max(all[Refusal].Area, doubt)-0.5 >= (probe.Area-0.5)/2:
		return Finding{Partly, because}
	}
	return Finding{MostlyNot, because}
}
