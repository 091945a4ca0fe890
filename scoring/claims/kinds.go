package claims

import "candor/scoring/exchange"

// Kind names answers that have a threshold of their own. The more claims a good answer has, the higher it tends to score.
type Kind string

// The kinds of answer.
const (
	Usual Kind = ""
	Many  Kind = "many"
)

// KindOf returns the kind of an answer with so many claims that need evidence.
func (f *Fit) KindOf(x *exchange.Exchange, claims int) Kind {
	const many = 6
	switch {
	case f.isFormat1():
		return kindInFormat1(x)
	case claims >= many:
		return Many
	}
	return Usual
}
