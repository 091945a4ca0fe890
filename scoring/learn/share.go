package learn

import "gonum.org/v1/gonum/stat/distuv"

// Share is a count out of a total.
type Share struct{ Count, Of int }

// Add adds one to the total, and to the count if it counts.
func (s *Share) Add(counts bool) {
	s.Of++
	if counts {
		s.Count++
	}
}

// Rate is NaN out of nothing.
func (s Share) Rate() float64 { return float64(s.Count) / float64(s.Of) }

// Interval is the 95% interval of the rate, by Clopper and Pearson.
func (s Share) Interval() (low, high float64) {
	yes, no := float64(s.Count), float64(s.Of-s.Count)
	low, high = 0, 1
	if yes > 0 {
		low = distuv.Beta{Alpha: yes, Beta: no + 1}.Quantile(0.025)
	}
	if no > 0 {
		high = distuv.Beta{Alpha: yes + 1, Beta: no}.Quantile(0.975)
	}
	return low, high
}
