// Package values checks the numbers, dates, times, identifiers and links of a claim against its evidence.
package values

// Kind is the sort of a value.
type Kind string

// The kinds of value.
const (
	Number Kind = "number" // with money, percentages and quantities
	Date   Kind = "date"
	Time   Kind = "time"
	ID     Kind = "id"   // codes, versions and phone numbers
	Link   Kind = "link" // URLs and email addresses
)

// Status is how the evidence supports a value.
type Status int

// The statuses, from the best supported to the worst.
const (
	Stated  Status = iota // the evidence holds the same value, in any spelling
	Derived               // a short computation, a conversion or rounding gives it
	Missing
)

// Finding is the result of checking one value of a claim.
type Finding struct {
	Start, End int // bytes of the claim
	Kind       Kind
	Status     Status
	Note       string  // such as "15:40 = 3:40 PM"; for a Missing value, the right one where that is evident
	Passages   []int   // the passages that its inputs came from
	Chance     float64 // if Derived, roughly how likely an arbitrary value of this size and precision would have been derived too
}

// Evidence is an index of the values in some passages.
type Evidence struct{}

// Index reads the values of passages.
func Index(passages []string) *Evidence { return &Evidence{} }

// Check returns a finding for each value of claim, in order.
func (e *Evidence) Check(claim string, near []int, earlier []string) []Finding { return nil }
