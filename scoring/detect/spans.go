package detect

import (
	"slices"

	"candor/stream/event"
)

// TokenRisks returns each token's risk, given the whole answer's.
func (f Finding) TokenRisks(risk float64) []float64 {
	risks := slices.Clone(f.tokenRisks)
	for i := range risks {
		risks[i] *= risk
	}
	return risks
}

// Spans returns the runs of words whose risk reaches threshold, in bytes of the answer.
// An answer that tripped always has one, so that whoever is paged is shown where to look.
func (f Finding) Spans(risks []float64, threshold float64, tripped bool) []event.Span {
	words := f.wording.words
	ofWord := make([]float64, len(words))
	for token, word := range f.wording.ofToken {
		if word >= 0 {
			ofWord[word] = max(ofWord[word], risks[token])
		}
	}
	if tripped {
		if len(words) == 0 {
			return []event.Span{{End: f.tokens[len(f.tokens)-1].End, Risk: slices.Max(risks)}}
		}
		threshold = min(threshold, slices.Max(ofWord))
	}
	var spans []event.Span
	last := -1
	for i, w := range words {
		switch {
		case ofWord[i] < threshold:
			continue
		case last >= 0 && words[last].sentence == w.sentence && !slices.ContainsFunc(words[last+1:i], func(w word) bool { return !w.Function }):
			span := &spans[len(spans)-1]
			span.End, span.Risk = w.End, max(span.Risk, ofWord[i])
		default:
			spans = append(spans, event.Span{Start: w.Start, End: w.End, Risk: ofWord[i]})
		}
		last = i
	}
	return spans
}
