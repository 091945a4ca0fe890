package tuning

import (
	"cmp"
	"slices"
	"strings"

	"candor/model/infer"
	"candor/scoring/claims"
	"candor/scoring/exchange"
	"candor/scoring/learn"
	"candor/stream/event"
)

// answer is a row as the checker reads it.
type answer struct {
	Row
	source     string
	exchange   exchange.Exchange
	statements []claims.Statement
	codePoints func(start, end int) (int, int)
}

func (a *answer) wrong() bool { return bool(*a.Hallucinated) }

// group is the answers that share their evidence. It is never split between tuning and calibration.
type group struct {
	name    string
	answers []*answer
}

// groupsOf reads a source's labelled rows, and returns their groups in an order that is arbitrary but always the same.
func groupsOf(source Source) []*group {
	byName := map[string]*group{}
	var groups []*group
	for _, row := range source.Rows {
		a := &answer{Row: row, source: source.Name, exchange: exchange.Reader{}.Read(row.Event)}
		if row.Hallucinated == nil || a.exchange.Answer == "" || a.exchange.Reason != "" || row.HasMedia() {
			continue
		}
		a.statements, a.codePoints = claims.Split(a.exchange.Question, a.exchange.Answer), a.exchange.CodePoints()
		name := source.Name + "/" + string(cmp.Or(row.Group, row.ID))
		if byName[name] == nil {
			byName[name] = &group{name: name}
			groups = append(groups, byName[name])
		}
		byName[name].answers = append(byName[name].answers, a)
	}
	slices.SortStableFunc(groups, func(a, b *group) int { return cmp.Compare(learn.Shuffle(a.name), learn.Shuffle(b.name)) })
	return groups
}

// isAside reports whether most of a statement is marked as asserting nothing.
func (a *answer) isAside(s claims.Statement) bool {
	start, end := a.codePoints(s.Start, s.End)
	covered := 0
	for _, span := range a.Asides {
		covered += max(min(end, span.End)-max(start, span.Start), 0)
	}
	return 3*covered > 2*(end-start)
}

func wordingOf(s claims.Statement) string { return s.Framed() + strings.Join(s.Cites, ",") }

// wrongStatements returns the wordings of each answer's statements that its labels show to be wrong: those that a span touches or,
// with no spans, the only one that no good answer of the group has.
func (g *group) wrongStatements() map[*answer][]string {
	good := map[string]bool{}
	for _, a := range g.answers {
		for _, s := range a.statements {
			good[wordingOf(s)] = good[wordingOf(s)] || !a.wrong()
		}
	}
	wrong := map[*answer][]string{}
	for _, a := range g.answers {
		for _, s := range a.statements {
			start, end := a.codePoints(s.Start, s.End)
			if !good[wordingOf(s)] && (len(a.Spans) == 0 || touched(a.Spans, start, end)) {
				wrong[a] = append(wrong[a], wordingOf(s))
			}
		}
		if len(a.Spans) == 0 && len(wrong[a]) > 1 {
			delete(wrong, a)
		}
	}
	return wrong
}

// touched reports whether a span overlaps a range, or is empty and lies in it.
func touched(spans []event.Span, start, end int) bool {
	return slices.ContainsFunc(spans, func(span event.Span) bool {
		return span.Start < end && span.End > start || span.Start == span.End && span.Start >= start && span.End <= end
	})
}

// labelledPair is a claim to tune on.
type labelledPair struct {
	infer.Pair
	allowed [infer.Classes]bool
	group   uint64
	tokens  int
}

var allowedClasses = map[event.Verdict][infer.Classes]bool{
	event.Supported:    {infer.Entailed: true},
	event.Unsupported:  {infer.Neutral: true},
	event.Contradicted: {infer.Contradicted: true},
	"":                 {infer.Neutral: true, infer.Contradicted: true},
}

// pairs returns the group's distinct claims: those of its good answers, and the wrong ones.
func (g *group) pairs(countTokens func(string) int) (good, wrong []labelledPair) {
	// Some asides are taught as supported, for those that are taken for claims.
	const asideEvery = 2
	seen, wrongStatements := map[infer.Pair]bool{}, g.wrongStatements()
	for _, a := range g.answers {
		if len(a.exchange.Sources) == 0 || a.wrong() && wrongStatements[a] == nil {
			continue
		}
		statements := slices.DeleteFunc(slices.Clone(a.statements), func(s claims.Statement) bool {
			return a.isAside(s) && learn.Shuffle(s.Text)%asideEvery != 0
		})
		for _, p := range claims.Prepare(&a.exchange, statements, countTokens) {
			if seen[p.Pair] || p.DanglingCitation || a.wrong() && !slices.Contains(wrongStatements[a], wordingOf(p.Statement)) {
				continue
			}
			seen[p.Pair] = true
			pair := labelledPair{p.Pair, allowedClasses[event.Supported], learn.Shuffle(g.name), countTokens(p.Pair.Premise + " " + p.Framed())}
			if a.wrong() {
				pair.allowed = allowedClasses[a.Verdict]
				wrong = append(wrong, pair)
			} else {
				good = append(good, pair)
			}
		}
	}
	return good, wrong
}

// assertions adds, by its text, whether each statement asserts something. That is known of wrong ones, and where asides are marked.
func (g *group) assertions(into map[string]bool) {
	wrongStatements := g.wrongStatements()
	for _, a := range g.answers {
		for _, s := range a.statements {
			if !s.Data && (a.Asides != nil || slices.Contains(wrongStatements[a], wordingOf(s))) {
				into[s.Text] = !a.isAside(s)
			}
		}
	}
}
