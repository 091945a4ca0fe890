package guard

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode"

	"candor/alerts/edit"
	"candor/scoring/claims"
	"candor/scoring/exchange"
	"candor/scoring/text"
	"candor/stream/event"
)

// stream is the progress of an answer that is shown as it is written.
type stream struct {
	// released is how many bytes of the response may be shown, and shown is the answer in them, without reasoning.
	released int
	shown    string
	// begun is true once that holds a claim.
	begun bool
	// checked is how many bytes of the answer have passed, and unchecked how many sentences followed them at the last look.
	checked, unchecked int
	// holding is true once no more is to be released before the end.
	holding bool
}

// shownOf returns what was shown of an event's answer. That is nothing if a closing tag has since made it all reasoning.
func (s *stream) shownOf(e event.Event) string {
	if answer, _ := exchange.WithoutReasoning(*cmp.Or(e.Response, new(""))); strings.HasPrefix(answer, s.shown) {
		return s.shown
	}
	return ""
}

// Add takes the event with its response so far, checks the statements that are newly settled, and returns how many bytes may be shown.
// Once one doesn't pass, the rest is held for Close.
func (s *Session) Add(ctx context.Context, soFar event.Event) (released int) {
	progress := &s.stream
	if progress.holding {
		return progress.released
	}
	answer, placement := exchange.WithoutReasoning(*soFar.Response)
	switch {
	case !strings.HasPrefix(answer, progress.shown) || len(answer) < progress.checked || len(answer) > exchange.MaxAnswerBytes,
		exchange.EndOfUnmarkedReasoning(*soFar.Response) != "":
		progress.holding = true
	case answer == "" && !s.draftOf(soFar).JSON: // Reasoning is not checked.
		progress.released = len(*soFar.Response)
	case progress.hasNewSentence(answer):
		s.checkSettled(ctx, soFar, answer, placement)
	}
	return progress.released
}

// hasNewSentence spares splitting the whole answer for each word.
func (s *stream) hasNewSentence(answer string) bool {
	before, hasNoLetter := s.unchecked, func(sentence string) bool { return !strings.ContainsFunc(sentence, unicode.IsLetter) }
	s.unchecked = len(slices.DeleteFunc(text.Sentences(answer[s.checked:]), hasNoLetter))
	return s.unchecked > max(before, 1)
}

func (s *Session) checkSettled(ctx context.Context, soFar event.Event, answer string, placement exchange.Placement) {
	progress, rules := &s.stream, s.guard.Policy(soFar.App)
	settled, length := claims.Settled(answer)
	if length <= progress.checked {
		return
	}
	ctx, cancel := withDeadline(ctx, rules)
	defer cancel()
	if !s.awaitEvidence(ctx, soFar) { // Evidence that isn't kept would be encoded again for each sentence.
		return
	}
	soFar.Response, soFar.Unfinished = new(answer[:length]), false
	out := s.score(ctx, soFar)
	progress.holding = out.WantsSamples || !rules.Releases(s.draftOf(soFar), out.Result) || s.guard.wouldWaitForJudge(out)
	if progress.holding {
		return
	}
	progress.checked, progress.unchecked = length, 1
	statements := out.Statements
	if len(statements) == 0 {
		for _, statement := range settled {
			span := event.Span{Start: statement.Start, End: statement.End}
			statements = append(statements, edit.Statement{Span: span, Aside: out.Result.Status == event.Skipped})
		}
	}
	count := edit.Releasable(answer, statements)
	if count == 0 {
		return
	} else if count < len(statements) {
		length = claims.EndOf(answer, statements[count-1].End, statements[count].Start)
	}
	if length > len(progress.shown) {
		progress.shown, progress.released = answer[:length], placement.Offset(length-1)+1
		progress.begun = slices.ContainsFunc(statements[:count], func(s edit.Statement) bool { return !s.Aside })
	}
}

// Streamed returns the whole text of the stream whose verdict has changed it: what was released, reasoning too, and what is to follow.
func (s *Session) Streamed(v Verdict) string {
	response, released := *v.Event.Response, s.stream.released
	if shown := s.stream.shownOf(v.Event); shown != "" {
		return response[:released] + v.Display.Text[len(shown):]
	}
	if released == 0 {
		return v.Display.Text
	}
	if tag := exchange.EndOfUnmarkedReasoning(response); tag != "" { // What is held of it has not passed.
		return response[:released] + tag + v.Display.Text
	}
	// Reasoning that has begun is finished first, or the text would be hidden within it.
	begins := len(response)
	if answer, placement := exchange.WithoutReasoning(response); answer != "" {
		begins = placement.Offset(0)
	}
	return response[:max(released, begins)] + v.Display.Text
}
