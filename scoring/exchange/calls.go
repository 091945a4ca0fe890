package exchange

import (
	"cmp"
	"slices"
	"strings"

	"candor/scoring/text"
	"candor/stream/event"
)

// Call is a tool call that the response makes. Start and End are its line in the Answer.
type Call struct {
	event.ToolCall
	Start, End int
}

// ReadCalls returns the exchange whose answer is the tool calls of an event's response, or nil if it names none.
// The response's own text is no evidence for them.
func (r Reader) ReadCalls(e event.Event) *Exchange {
	calls := event.ReadCalls(e.ToolCalls)
	if !slices.ContainsFunc(calls, func(call event.ToolCall) bool { return call.Name != "" }) {
		return nil
	}
	x := &Exchange{App: e.Origin().App, Language: text.English}
	var lines strings.Builder
	for _, call := range calls {
		start := lines.Len()
		lines.WriteString(string(call.Name + " " + call.Arguments))
		x.Calls = append(x.Calls, Call{call, start, lines.Len()})
		lines.WriteString("\n")
	}
	x.Answer = lines.String()
	x.Placement = Placement{response: x.Answer, parts: []part{{}}}
	switch {
	case e.StatedReason() != "":
		x.Reason = e.StatedReason()
	case len(e.UnreadEvidence) > 0:
		x.Reason, x.Notes = event.UnreadEvidence, unreadNotes(e.UnreadEvidence)
	case e.HasMedia():
		x.Reason = event.UnreadMedia
	default:
		// Its text is passed as the answer, since producers may have logged that among the messages.
		calling := x.Answer
		x.Answer, _ = WithoutReasoning(*cmp.Or(e.Response, new("")))
		x.turns = turnsOf(e, x.Answer)
		x.gather(e, nil)
		x.Answer = calling
		x.Settle(true)
	}
	return x
}
