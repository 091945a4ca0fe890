package claims

import (
	"math"
	"slices"

	"candor/scoring/text"
	"candor/scoring/values"
)

const (
	// maxNotes is how many of the value checker's notes the model is told for one claim.
	maxNotes = 5
	// maxNoteChance keeps from the model the derivations that may well be coincidence.
	maxNoteChance = 0.35
)

// FeatureNames lists a claim's features. More of each is riskier. The first is the model's log odds against the claim.
var FeatureNames = []string{
	"not_entailed", "missing_number", "missing_other", "derived_chance", "new_words", "new_names", "new_pairs",
	"wrong_rank", "wrong_count", "wrong_row", "missing_argument", "invented_number", "invented_id",
}

// weighValues adds the findings to the features, and returns the notes for the model.
func (c *Claim) weighValues(findings []values.Finding) (notes []string) {
	for _, f := range findings {
		if note := f.Note + "."; f.Note != "" && f.Chance <= maxNoteChance && len(notes) < maxNotes && !slices.Contains(notes, note) {
			notes = append(notes, note)
		}
		switch {
		case f.Status == values.Derived:
			c.Features["derived_chance"] = max(c.Features["derived_chance"], f.Chance)
		case f.Status != values.Missing:
		case f.Kind == values.Rank || f.Kind == values.Count || f.Kind == values.Row:
			c.Features["wrong_"+string(f.Kind)] = 1
		case isMissingArgument(c.Text, f):
			c.Features["missing_argument"] = 1
		case f.Kind == values.Number:
			if c.Features["missing_number"] = 1; !f.Computed {
				c.Features["invented_number"] = 1
			}
		default:
			if c.Features["missing_other"] = 1; f.Kind == values.ID || f.Kind == values.Link {
				c.Features["invented_id"] = 1
			}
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
		if e.index.Holders(word.Term) == nil {
			words++
			if word.Capitalised && i > 0 {
				names++
			}
		}
		if previous != "" && e.index.Holders(previous+" "+word.Term) == nil {
			pairs++
		}
		previous = word.Term
	}
	return map[string]float64{"new_words": math.Log1p(words), "new_names": math.Log1p(names), "new_pairs": math.Log1p(pairs)}
}
