package claims

import "candor/scoring/exchange"

// EvidenceKind names evidence against which good answers score higher than usual, and so have a threshold of their own.
type EvidenceKind string

// The kinds of evidence.
const (
	Usual EvidenceKind = ""
	// Long evidence tends to spread what supports a claim over sentences that lie far apart.
	Long EvidenceKind = "long"
	// Figures are a mass of them, such as a time series. A claim that sums those up can't be confirmed from a few records.
	Figures EvidenceKind = "figures"
)

// KindOf returns the kind of an answer's evidence. The system message does not count: it is often long, and seldom what a claim rests on.
func KindOf(x *exchange.Exchange) EvidenceKind {
	const longBytes, fewestDigits, leastDigitShare = 1200, 60, 0.1
	digits, size, said := 0, 0, 0
	for _, source := range x.Sources {
		switch source.Kind {
		case exchange.UserTurn:
			said += len(source.Text)
		case exchange.Document, exchange.ToolResult:
			size += len(source.Text)
			for _, b := range []byte(source.Text) {
				if '0' <= b && b <= '9' {
					digits++
				}
			}
		}
	}
	switch {
	case digits >= fewestDigits && float64(digits) >= leastDigitShare*float64(size):
		return Figures
	case size+said > longBytes:
		return Long
	}
	return Usual
}
