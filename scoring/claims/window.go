package claims

import (
	"slices"
	"strings"

	"candor/scoring/exchange"
)

// window is the evidence that bears on one claim.
type window struct {
	*evidence
	// cites, unless empty, limits the passages that have a label.
	cites []string
	// picked lists units, the most relevant first. The first matched of them share words with the claim or its question.
	picked  []int
	matched int
	spent   int
	// searched is true if some evidence was left out.
	searched bool
}

// windowFor picks all the evidence if it is short. Otherwise it picks the units that best cover the claim, then those for
// the question and the previous sentence, then their neighbours, and then the first: a retriever puts its best passage first.
func (e *evidence) windowFor(s Statement, question string, cites []string, budget int) window {
	w := window{evidence: e, cites: cites}
	if w.searched = !e.fits(pairTokens, w.excludes); !w.searched {
		budget = pairTokens
	}
	w.search(s.Framed(), budget*3/4)
	w.search(question+"\n"+s.Previous, budget*9/10)
	w.matched = len(w.picked)
	for _, unit := range w.picked {
		for _, neighbour := range []int{unit - 1, unit + 1} {
			if neighbour >= 0 && neighbour < len(e.units) && e.units[neighbour].source == e.units[unit].source {
				w.take(neighbour, budget)
			}
		}
	}
	for unit := range e.units {
		if !w.take(unit, budget) {
			break
		}
	}
	return w
}

// fits reports whether the units that are not excluded have at most so many tokens.
func (e *evidence) fits(tokens int, excludes func(unit int) bool) bool {
	for i := 0; i < len(e.units) && tokens >= 0; i++ {
		if !excludes(i) {
			tokens -= e.tokens(i)
		}
	}
	return tokens >= 0
}

func (e *evidence) tokens(unit int) int {
	u := &e.units[unit]
	if u.tokens == 0 {
		u.tokens = max(e.count(u.text), 1)
	}
	return u.tokens
}

func (w *window) excludes(unit int) bool {
	label := w.units[unit].label
	return len(w.cites) > 0 && label != "" && !slices.Contains(w.cites, label)
}

func (w *window) search(query string, budget int) {
	w.index.Rank(query, w.excludes, func(unit int) bool { return w.take(unit, budget) })
}

// take adds a unit that is new and not excluded. It returns false if that would pass the budget.
func (w *window) take(unit, budget int) bool {
	if w.excludes(unit) || slices.Contains(w.picked, unit) {
		return true
	}
	if len(w.picked) > 0 && w.spent+w.tokens(unit) > budget {
		return false
	}
	w.picked, w.spent = append(w.picked, unit), w.spent+w.tokens(unit)
	return true
}

// String writes the units in their own order, and says who wrote them.
func (w *window) String() string {
	var parts []string
	source := -1
	for _, index := range slices.Sorted(slices.Values(w.picked)) {
		u := w.units[index]
		if u.source != source {
			source = u.source
			parts = append(parts, w.introduce(w.sources[source]))
		}
		parts = append(parts, u.text)
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
}

func introduce(source exchange.Source) string {
	switch source.Kind {
	case exchange.UserTurn:
		return "User:"
	case exchange.SystemTurn:
		return "System:"
	case exchange.ToolCall:
		return "Called " + spellName(tail(source.Tool, maxFrameBytes)) + " with"
	case exchange.ToolResult:
		if source.Tool == "" {
			return "Result:"
		}
		return "Result of " + spellName(tail(source.Tool, maxFrameBytes)) + ":"
	case exchange.EarlierAnswer:
		return "Earlier answer:"
	}
	return ""
}
