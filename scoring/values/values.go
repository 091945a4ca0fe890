// Package values checks the numbers, dates, times, identifiers and links of a claim against its evidence.
//
// An entailment model can't add, and takes "3:40 PM" for a contradiction of "15:40". Findings tell it what is the same, and what follows.
package values

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Kind is the sort of a value.
type Kind string

// The kinds of value.
const (
	Number Kind = "number" // with money, percentages and quantities
	Date   Kind = "date"
	Time   Kind = "time"
	ID     Kind = "id"   // codes, versions and phone numbers
	Link   Kind = "link" // URLs and email addresses

	// These are found in tables. One is Stated if the rows bear it out, and Missing if they don't.
	Rank  Kind = "rank"  // the highest or the lowest
	Count Kind = "count" // of the rows that have some value
	Row   Kind = "row"   // a number that belongs to another row than the one named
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
	Note       string // such as "15:40 = 3:40 PM"; for a Missing value, the right one where that is evident
	Passages   []int  // the passages that its inputs came from
	// Computed is true of a Missing number in a claim that speaks of a computation, which may be one that is not tried here.
	Computed bool
	Chance   float64 // if Derived, roughly how likely an arbitrary value of this size and precision would have been derived too
}

// Limits on the work of one Check.
const (
	maxClaimBytes = 8 << 10
	maxValues     = 64 // of one claim
	maxEarlier    = 12 // claims
	maxSearches   = 48 // for derivations: this many for the claim, and as many for the earlier ones together
	maxNearValues = 256
	maxNear       = 32 // passages
)

// Claim is a claim with what bears on it.
type Claim struct {
	Text, Question string
	// Near lists the passages that values may be derived from, the most relevant first.
	Near []int
	// Earlier has the answer's preceding claims.
	Earlier []string
}

// Check returns a finding for each value of a claim, in order, and then those from tables. It is safe for concurrent use.
//
// A value is Stated if any passage holds it. It is Derived from the near passages, and from the sound values of this claim and
// the earlier ones, where the claim or the question gives a reason to. Words that may be no value, such as "half" or "May",
// are reported only if they are sound. Only the first 64 values in the first 8 KiB are checked.
func (e *Evidence) Check(claim Claim) []Finding {
	c := checker{Evidence: e, question: claim.Question[:min(len(claim.Question), maxClaimBytes)], searches: maxSearches}
	c.gather(claim.Near[:min(len(claim.Near), maxNear)])
	for _, text := range claim.Earlier[max(0, len(claim.Earlier)-maxEarlier):] {
		c.check(text)
	}
	c.claim, c.searches = claim.Text[:min(len(claim.Text), maxClaimBytes)], maxSearches
	c.sums = append(c.groupTotals(), c.sums...)
	return c.checkTables(c.check(claim.Text))
}

// checkTables adds what the tables say of the claim that was last checked. A count of rows is a derivation.
func (c *checker) checkTables(findings []Finding) []Finding {
	if len(c.tables) == 0 {
		return findings
	}
	var more []Finding
	for _, v := range claimValues(c.claim) {
		if v.kind != Number || v.idiom {
			continue
		}
		at := slices.IndexFunc(findings, func(f Finding) bool { return f.Start == v.start })
		f, found := c.count(v)
		if found && f.Status == Stated && at >= 0 {
			findings = slices.Delete(findings, at, at+1)
		} else if !found && at >= 0 && findings[at].Status == Stated {
			f, found = c.misplaced(v)
		}
		if f.Start, f.End = v.start, v.end; found {
			more = append(more, f)
		}
	}
	return slices.Concat(findings, more, c.ranks())
}

// checker is the state of one Check.
type checker struct {
	*Evidence
	near            []value
	nearest         int     // how many of near are from the most relevant passage that has any
	sums            []value // of the columns that reach into the near passages
	totals          []value // their means and counts, and the lengths of lists
	own             []value // the current claim's sound values
	earlier         []value // those of the claims before it, the latest first
	claim, question string
	reasons         func() reasons
	searches        int // how many are left
}

func (c *checker) check(claim string) []Finding {
	c.claim, c.earlier, c.own = claim[:min(len(claim), maxClaimBytes)], append(c.own, c.earlier...), nil
	values := claimValues(c.claim)
	c.reasons = sync.OnceValue(func() reasons { return reasonsIn(c.claim + "\n" + c.question) })
	findings := make([]Finding, len(values))
	settle := func(i int, f Finding) {
		v := values[i]
		f.Start, f.End, f.Kind = v.start, v.end, v.kind
		f.Passages = slices.Compact(slices.Sorted(slices.Values(f.Passages)))
		findings[i] = f
		if v.passages = f.Passages; f.Status != Missing {
			c.own = append(c.own, v.operands()...)
		}
	}
	for i, v := range values {
		settle(i, c.stated(v))
	}
	// A total may come before the parts that it is derived from, so repeat while that helps.
	for known := -1; known < len(c.own); {
		known = len(c.own)
		for i, v := range values {
			if findings[i].Status != Missing || v.idiom && (v.n == 0 || v.n >= 1) || c.searches == 0 {
				continue
			}
			c.searches--
			f, shown := working(c.claim, values, findings, i)
			if !shown {
				f = c.derive(v)
			}
			settle(i, f)
		}
	}
	var kept []Finding
	for i, f := range findings {
		if f.Status != Missing || !c.unsure(values[i]) {
			kept = append(kept, f)
		}
	}
	return kept
}

// unsure reports whether v's absence from the evidence says little. A small count in words, as in "two problems", usually counts things
// that only a reader can, so it matters only where the evidence gives another count of the same noun.
func (c *checker) unsure(v value) bool {
	if v.kind == Number && v.unit.dim == "" && v.n <= 10 && word(v.text) != "" && !v.idiom {
		return !slices.ContainsFunc(c.near, func(o value) bool { return v.noun != "" && o.noun == v.noun && !o.idiom })
	}
	return v.idiom
}

// marks matches list numbering and citation marks.
var marks = regexp.MustCompile(`(?m)^[\s#*>-]*\(?\d\d?[.)](?:[\s*]|$)|\[\^?\d\d?(?:[,–-] ?\d\d?)*\]|【[^】]*】|\b24/7\b|\b40[13]\([kb]\)|` +
	`(?i:\b(?:passage|source|document|doc|step|option)s? #?\d\d?\b(?:(?:,|,? and| &) \d\b)*)`)

// inCents matches the name of a field whose amount is in hundredths.
var inCents = regexp.MustCompile(`(?i)\b(?:cents|pence|minor(?: units)?): $`)

var multiples = regexp.MustCompile(`(?i)twice|double|triple|dozen|hundred|thousand`)

func claimValues(claim string) []value {
	var values []value
	scan(marks.ReplaceAllStringFunc(claim, func(mark string) string { return strings.Repeat(" ", len(mark)) }), func(v value) {
		// "First", "both" and "a day" are seldom values, and a note on them would mislead.
		vague := v.idiom && v.kind == Number && (v.n == 1 || v.n > 1 && v.unit.dim == "" && !multiples.MatchString(v.text))
		if v.kind == Number && inCents.MatchString(claim[max(v.start-window, 0):v.start]) {
			v.others = append(v.others, value{kind: Number, n: v.n / 100, step: .01})
		}
		if len(values) < maxValues && !vague {
			values = append(values, v)
		}
	})
	return values
}
