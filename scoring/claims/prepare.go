package claims

import (
	"math"
	"slices"
	"strings"

	"candor/model/infer"
	"candor/scoring/exchange"
	"candor/scoring/text"
	"candor/scoring/values"
	"candor/stream/event"
)

const (
	// maxNotes is how many of the value checker's notes the model is told for one claim.
	maxNotes = 5
	// maxNoteChance keeps from the model the derivations that may well be coincidence.
	maxNoteChance = 0.35
)

// Prepared is a statement with all that is known of it before the model reads it.
type Prepared struct {
	Statement
	// Pair is what the model reads.
	Pair infer.Pair
	// Features are what code found, by the names in FeatureNames.
	Features map[string]float64
	// Evidence is the unit that matches the statement best, if any does.
	Evidence *event.Location
	// Searched is true if the evidence was too long to read whole.
	Searched bool
	// Read is what the search found.
	Read []event.Location
	// DanglingCitation is true if it cites a passage that does not exist.
	DanglingCitation bool
}

// FeatureNames lists a claim's features. More of each is riskier. The first is the model's log odds against the claim.
var FeatureNames = []string{"not_entailed", "missing_number", "missing_other", "derived_chance", "new_words", "new_names", "new_pairs"}

// Prepare finds the evidence for each statement, and checks its values and citations.
func Prepare(x *exchange.Exchange, statements []Statement, countTokens func(string) int) []Prepared {
	if len(statements) == 0 {
		return nil
	}
	e := newEvidence(x.Sources, countTokens)
	prepared := make([]Prepared, len(statements))
	var earlier []string
	for i, s := range statements {
		cites, dangling := e.citable(s.Cites)
		w := e.windowFor(s, tail(x.Question, maxStatementBytes), cites)
		p := Prepared{Statement: s, Features: e.wording(s.Text), Searched: w.searched, DanglingCitation: dangling}
		if best := w.best(); best >= 0 {
			p.Evidence = e.locate(best)
		}
		if w.searched {
			for _, unit := range w.picked {
				p.Read = append(p.Read, *e.locate(unit))
			}
		}
		premise := append([]string{w.String()}, p.weighValues(e.values.Check(s.Text, w.picked, earlier))...)
		if s.Previous != "" {
			premise = append(premise, "Assistant: "+tail(s.Previous, maxFrameBytes))
		}
		p.Pair = infer.Pair{Premise: strings.Join(premise, " "), Hypothesis: s.Framed()}
		prepared[i], earlier = p, append(earlier, s.Text)
	}
	return prepared
}

// weighValues adds the findings to the features, and returns the notes for the model.
func (p *Prepared) weighValues(findings []values.Finding) (notes []string) {
	for _, f := range findings {
		if note := f.Note + "."; f.Note != "" && f.Chance <= maxNoteChance && len(notes) < maxNotes && !slices.Contains(notes, note) {
			notes = append(notes, note)
		}
		switch {
		case f.Status == values.Derived:
			p.Features["derived_chance"] = max(p.Features["derived_chance"], f.Chance)
		case f.Status == values.Missing && f.Kind == values.Number:
			p.Features["missing_number"] = 1
		case f.Status == values.Missing:
			p.Features["missing_other"] = 1
		}
	}
	return notes
}

// wording measures how much of a statement is in no unit of the evidence. The model sees only some units, and these see all.
func (e *evidence) wording(statement string) map[string]float64 {
	var words, names, pairs float64
	previous := ""
	for i, word := range text.Words(statement) {
		if word.Function || word.Number {
			continue
		}
		if !e.index.Holds(word.Term) {
			words++
			if word.Capitalised && i > 0 {
				names++
			}
		}
		if previous != "" && !e.index.Holds(previous+" "+word.Term) {
			pairs++
		}
		previous = word.Term
	}
	return map[string]float64{"new_words": math.Log1p(words), "new_names": math.Log1p(names), "new_pairs": math.Log1p(pairs)}
}
