package policy

import (
	"strings"

	"candor/stream/event"
)

// Draft is what the choice of a text to show needs to know of the answer.
type Draft struct {
	// Text is the answer without its reasoning. Absent is true of a prompt alone, and of a request that could not be read.
	Text     string
	Absent   bool
	Language string
	// JSON is true if the answer is JSON, or was asked to be.
	JSON bool
	// Begun is true if a stream has already shown one of its claims.
	Begun bool
	// Unmarked is true if the response begins with reasoning that no tag opens, which a client would show as the answer.
	Unmarked bool
	Calls    event.ToolCalls
}

// Display is what the user is shown.
type Display struct {
	Text    string
	Outcome event.Outcome
	// Refusal says that the caller expects JSON, and is to get the Text as an error or a refusal.
	Refusal bool
	// StopsCalls says that none of the turn's tool calls may be run. Some may depend on the one in doubt.
	StopsCalls bool
	// Stripped says that a kept answer is to be shown without what precedes it.
	Stripped bool
}

// Changed reports whether the Text is other than the answer.
func (d Display) Changed() bool { return d.Outcome != event.Kept || d.Stripped }

// Display returns what to show for a checked answer, and says whether its tool calls may be run.
func (p Policy) Display(draft Draft, result event.Result) Display {
	d := p.displayText(draft, result)
	if !p.stops(draft.Calls, result) {
		return d
	}
	if !draft.Begun && (d.Outcome == event.Abstained || d.Outcome == event.Withheld) {
		d.Text = ""
	}
	d.Text, d.StopsCalls, d.Refusal = strings.TrimLeft(d.Text+"\n\n"+p.StopNotice(draft.Language), "\n"), true, draft.JSON
	if d.Outcome == event.Kept {
		d.Outcome = event.Stopped
	}
	return d
}

// displayText returns the answer's re-decode, the answer itself, or the text that withholds it.
func (p Policy) displayText(draft Draft, result event.Result) (d Display) {
	switch {
	case result.Redecode != nil && result.Redecode.Outcome != event.Kept:
		d = Display{Text: result.Redecode.Text, Outcome: result.Redecode.Outcome}
	case p.withholds(draft, result):
		d = Display{Text: p.Withheld(draft.Language), Outcome: event.Withheld}
	default:
		return Display{Text: draft.Text, Outcome: event.Kept, Stripped: draft.Unmarked}
	}
	if draft.Begun && (d.Outcome == event.Abstained || d.Outcome == event.Withheld) {
		d.Text = p.TrimNotice(draft.Language) // "I don't know." would read as taking back what was shown.
	}
	d.Refusal = draft.JSON && d.Outcome != event.Revised
	return d
}

func (p Policy) withholds(draft Draft, result event.Result) bool {
	switch {
	case result.Status != event.Unchecked || draft.Text == "" && len(draft.Calls) > 0:
		return false
	case draft.Absent && result.Reason == event.Malformed: // There is no answer to show, and an empty text would mean "go ahead".
		return true
	}
	return p.Withholds(result.Reason) && (!draft.Absent || result.Reason.Failed())
}

// Releases reports whether the beginning of a stream may be shown, given its result.
func (p Policy) Releases(draft Draft, result event.Result) bool {
	return !draft.JSON && !result.Tripped && !p.withholds(draft, result)
}
