package claims

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"candor/scoring/exchange"
)

const (
	// wholeTokens is the most evidence that is read whole.
	wholeTokens = 448
	// windowTokens is how much of longer evidence is read for one claim.
	windowTokens = 300
)

// window is the evidence that one claim is read against.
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
func (e *evidence) windowFor(s Statement, question string, cites []string) window {
	w := window{evidence: e, cites: cites}
	budget := wholeTokens
	for i, total := 0, 0; i < len(e.units) && !w.searched; i++ {
		if !w.excludes(i) {
			total += e.tokens(i)
		}
		if w.searched = total > wholeTokens; w.searched {
			budget = windowTokens
		}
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
			parts = append(parts, introduce(w.sources[source]))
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
		if reportsFailure(source.Text) {
			return "The call failed, so it was not done. Result:"
		}
		return "Result:"
	}
	return ""
}

// reportsFailure reports whether a tool's result is an error. The model does not see by itself that "ok: false" denies "I've done it".
func reportsFailure(result string) bool {
	const longestBytes = 2000
	result = strings.TrimSpace(result)
	if len(result) > longestBytes || !strings.HasPrefix(result, "{") {
		return strings.EqualFold(result[:min(len(result), len("error:"))], "error:")
	}
	fields := gjson.GetMany(result, "ok", "success", "error", "errors.0")
	if ok, success := fields[0], fields[1]; ok.IsBool() || success.IsBool() {
		return ok.Type == gjson.False || success.Type == gjson.False
	}
	return slices.ContainsFunc(fields[2:], func(field gjson.Result) bool {
		return field.Str != "" || field.Type == gjson.True || len(field.Map()) > 0
	})
}

// best returns the unit that matches the claim most, preferring one that is not the user's question. It is -1 if there is none.
func (w *window) best() int {
	for _, unit := range w.picked[:w.matched] {
		if u := w.units[unit]; w.sources[u.source].Kind != exchange.UserTurn || !strings.HasSuffix(u.text, "?") {
			return unit
		}
	}
	return -1
}
