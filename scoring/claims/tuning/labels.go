package tuning

import (
	"cmp"
	"hash/crc32"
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
	*claims.Answer
	source string
	// hard is true of an example that was written to tune on. Those are no fair sample of traffic.
	hard       bool
	codePoints func(start, end int) (int, int)
}

func (a *answer) wrong() bool { return bool(*a.Hallucinated) }

// group is the answers that share their evidence. It is never split between tuning and calibration.
type group struct {
	name    string
	answers []*answer
}

// eighth is the part of its source that a group is in, from 0. The first are held out.
func (g *group) eighth() int { return int(crc32.ChecksumIEEE([]byte(g.name)) % eighths) }

// groupsOf returns the groups of a source's labelled rows, in an order that is arbitrary but always the same.
func groupsOf(source Source) []*group {
	byName := map[string]*group{}
	var groups []*group
	for _, row := range source.Rows {
		if row.Hallucinated == nil || row.HasMedia() {
			continue
		}
		name := string(cmp.Or(row.Group, row.ID))
		if byName[name] == nil {
			byName[name] = &group{name: name}
			groups = append(groups, byName[name])
		}
		byName[name].answers = append(byName[name].answers, &answer{Row: row, source: source.Name, hard: row.IsExample && !source.HeldOut})
	}
	slices.SortStableFunc(groups, func(a, b *group) int { return cmp.Compare(learn.Shuffle(a.name), learn.Shuffle(b.name)) })
	return groups
}

// read splits the group's answers, and drops those that have nothing to check. Most groups of a large source are never read.
func (g *group) read() {
	g.answers = slices.DeleteFunc(g.answers, func(a *answer) bool {
		x := exchange.Reader{}.Read(a.Event)
		if calls := (exchange.Reader{}).ReadCalls(a.Event); calls != nil && x.Reason == event.ToolCallsOnly {
			x = *calls
		}
		if x.Answer == "" || x.Reason != "" {
			return true
		}
		a.Answer, a.codePoints = claims.NewAnswer(&x), x.CodePoints()
		return false
	})
}

// isIn reports whether most of a statement is marked by the spans.
func (a *answer) isIn(spans []event.Span, s claims.Statement) bool {
	start, end := a.codePoints(s.Start, s.End)
	covered := 0
	for _, span := range spans {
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
		for _, s := range a.Claims {
			good[wordingOf(s.Statement)] = good[wordingOf(s.Statement)] || !a.wrong()
		}
	}
	wrong := map[*answer][]string{}
	for _, a := range g.answers {
		for _, claim := range a.Claims {
			s := claim.Statement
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

var allowedClasses = map[event.Verdict][infer.Classes]bool{
	event.Supported:    {infer.Entailed: true},
	event.Unsupported:  {infer.Neutral: true},
	event.Contradicted: {infer.Contradicted: true},
	"":                 {infer.Neutral: true, infer.Contradicted: true},
}

// lessonOf returns what the labels say of a statement. One that needs no evidence is taught as entailed, in case it is taken for a claim.
func (a *answer) lessonOf(s claims.Statement) infer.Lesson {
	lesson := infer.Lesson{Allowed: allowedClasses[event.Supported], AssertsNothing: infer.No, NeedsNoEvidence: infer.No}
	unmarked := a.Asides == nil && len(a.Claims) > 1
	switch {
	case a.wrong():
		lesson.Allowed = allowedClasses[a.Verdict]
	case a.isIn(a.Asides, s):
		lesson.AssertsNothing, lesson.NeedsNoEvidence = infer.Yes, infer.Yes
	case a.isIn(a.General, s), a.IsExample && s.Fenced && a.Row.App == generalAssistant && !a.HasPassages(),
		!a.IsExample && !a.HasPassages():
		lesson.NeedsNoEvidence = infer.Yes
	case !a.IsExample && !a.Given: // Only the examples mark all their general knowledge.
		lesson.NeedsNoEvidence = infer.Unknown
	case unmarked:
		lesson.NeedsNoEvidence = infer.Unknown
	}
	if unmarked && !a.wrong() {
		lesson.AssertsNothing = infer.Unknown
	}
	return lesson
}

// generalAssistant is the app of the examples in which fenced text is a sample, and so needs no evidence.
const generalAssistant = "assistant"

// examples returns the group's distinct claims, by the evidence that they share: those of its good answers, and the wrong ones.
// reads says which claims the checker is for.
func (g *group) examples(fit *claims.Fit, reads func(*claims.Claim) bool, countTokens func(string) int) (all []infer.Example) {
	wrongStatements, indexedOnce := g.wrongStatements(), new(claims.Memo)
	for _, a := range g.answers {
		if a.wrong() && (wrongStatements[a] == nil || !a.IsExample && !a.HasPassages()) {
			continue
		}
		sharing := *a.Answer
		sharing.Memo = indexedOnce
		for _, r := range fit.Prepare(&sharing, a.Where(reads), countTokens) {
			at := slices.IndexFunc(all, func(e infer.Example) bool { return slices.Equal(e.Evidence, r.Evidence) })
			if at < 0 {
				at, all = len(all), append(all, infer.Example{Reading: infer.Reading{Evidence: r.Evidence}, Group: learn.Shuffle(g.name)})
			}
			for i, claim := range r.Of {
				read := r.Claims[i]
				seen := slices.ContainsFunc(all[at].Claims, func(c infer.Claim) bool {
					return c.Hypothesis == read.Hypothesis && c.Premise == read.Premise && slices.Equal(c.Hidden, read.Hidden)
				})
				if !seen && (claim.Call || !claim.Unfounded) && (!a.wrong() || slices.Contains(wrongStatements[a], wordingOf(claim.Statement))) {
					all[at].Claims, all[at].Lessons = append(all[at].Claims, read), append(all[at].Lessons, a.lessonOf(claim.Statement))
				}
			}
		}
	}
	return slices.DeleteFunc(all, func(e infer.Example) bool { return len(e.Claims) == 0 })
}

// withFewerGood keeps an example's wrong claims, and as many good ones and a few more.
// Most claims of a long answer are good, and teach little.
func withFewerGood(e infer.Example, extra int) infer.Example {
	order := make([]int, len(e.Claims))
	good := extra
	for i := range order {
		if order[i] = i; !e.Lessons[i].Allowed[infer.Entailed] {
			good++
		}
	}
	slices.SortFunc(order, func(a, b int) int {
		return cmp.Compare(learn.Shuffle(e.Claims[a].Hypothesis), learn.Shuffle(e.Claims[b].Hypothesis))
	})
	kept := infer.Example{Reading: infer.Reading{Evidence: e.Evidence}, Group: e.Group}
	for _, i := range order {
		if e.Lessons[i].Allowed[infer.Entailed] {
			if good--; good < 0 {
				continue
			}
		}
		kept.Claims, kept.Lessons = append(kept.Claims, e.Claims[i]), append(kept.Lessons, e.Lessons[i])
	}
	return kept
}

func tokensOf(r infer.Reading, countTokens func(string) int) (sum int) {
	for _, unit := range r.Evidence {
		sum += countTokens(unit.Text)
	}
	for _, claim := range r.Claims {
		sum += countTokens(claim.Premise + " " + claim.Hypothesis)
	}
	return sum
}
