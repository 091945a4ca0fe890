// Package exchange reads an event for what it is: a question, the evidence at hand, and the answer to check.
package exchange

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"candor/model/tokenizer"
	"candor/scoring/text"
	"candor/stream/event"
)

// MaxAnswerBytes is the size of the longest answer that is scored, reasoning aside.
const MaxAnswerBytes = 64 << 10

// Notes on how an event was read.
const (
	NotePasted       = "context_from_messages"
	NoteRetrieved    = "context_from_references"
	NoteNothingFound = "context_empty"
	NoteReasoning    = "reasoning_set_apart"
	NoteUnfinished   = "stream_unfinished"
	// NoteUnread is followed by a kind of evidence.
	NoteUnread = "unread:"
)

// Input is an exchange as the replay model reads it.
type Input struct {
	// Messages lead up to the answer. With Evidence there is one: the question.
	Messages []tokenizer.Message
	Evidence []string
	// Answer is empty for a prompt alone.
	Answer string
	// Temperature is the one that the answer was sampled at.
	Temperature float64
	// SignalsOnly says that no probe will read the states of an answer with Evidence, which then stay on the device.
	SignalsOnly bool `json:",omitempty"`
}

// Exchange is an event as the detectors see it.
type Exchange struct {
	Input
	// Reason is set if there is nothing to score, or it can't be.
	Reason event.Reason
	App    string
	Case   event.Case
	// Own is true if the replay model wrote the answer, with or without context.
	Own      bool
	Question string
	// Sources are the whole conversation, which the claims are read against. The Evidence is what the replay model reads of it.
	Sources []Source
	// Given is true if the event has documents or tools' results apart from its other messages.
	Given bool
	// UsesReferences is true if it has none, and its app's reference documents were searched.
	UsesReferences bool
	Language       string
	Samples        []string
	// Contradicting says of each sample whether it contradicts the answer. The claim check sets it.
	Contradicting []bool
	LogProbs      []float64
	Notes         []string
	// Calls are set if the answer is the response's tool calls, and not its text.
	Calls []Call
	// Media are the images, recordings and other files.
	Media []event.Media
	// Placement maps offsets in the Answer to the event's response.
	Placement

	// turns and passages are what Settle makes the Input of.
	turns    []tokenizer.Message
	passages passages
}

// Reader reads events for one replay model.
type Reader struct {
	// ModelNames are the names by which events may call the replay model.
	ModelNames []string
	// References holds each app's documents.
	References map[string]*text.Index
}

// Read never fails: what can't be scored has a Reason. An event with no response gives its prompt's Input.
// Unless evidence is Given, an answer counts as one from memory until the claim check settles it.
// An answer with media has the case WithMedia. The replay model can't see or hear, so it is never that answer's author.
func (r Reader) Read(e event.Event) Exchange {
	if !e.HasMedia() || e.Unanswered() {
		return r.read(e)
	}
	e.Model = ""
	x := r.read(e)
	if x.turns != nil {
		x.Settle(x.HasPassages())
	}
	x.Case, x.Media = event.WithMedia, e.Media()
	x.Reason = cmp.Or(x.Reason, withoutClaim(x.Answer))
	return x
}

func (r Reader) read(e event.Event) Exchange {
	x := Exchange{App: e.Origin().App, Case: event.StandIn, Own: r.Names(e.Model), LogProbs: e.LogProbs}
	x.Temperature = 1
	if e.Temperature != nil {
		x.Temperature = *e.Temperature
	}
	if e.Response != nil {
		x.Answer, x.Placement = WithoutReasoning(*e.Response)
		if len(x.Answer) < len(strings.TrimSpace(*e.Response)) {
			x.Notes = append(x.Notes, NoteReasoning)
		}
	}
	if e.Unfinished {
		x.Notes = append(x.Notes, NoteUnfinished)
	}
	for _, sample := range e.Samples {
		if answer, _ := WithoutReasoning(sample); answer != "" {
			x.Samples = append(x.Samples, answer)
		}
	}
	if x.Reason = x.unscorable(e); x.Reason != "" && e.Response != nil {
		return x
	}
	x.turns = turnsOf(e, x.Answer)
	x.gather(e, r.References[x.App])
	x.Language = language(x.Question, x.Answer)
	x.Settle(x.Given || x.Answer == "" && x.HasPassages())
	switch {
	case x.Given:
	case x.Answer != "" && !e.HasMedia() && !x.passages.earlier && text.AsksForEdit(x.turns[lastUserTurn(x.turns)].Content):
		x.Reason = event.NoClaim // What it says is the user's.
	case text.IsRefusal(x.Answer):
		x.Reason = event.Refusal
	}
	return x
}

// Names accepts the replay model's name with or without its owner or a provider's prefix.
func (r Reader) Names(model string) bool {
	return model != "" && slices.ContainsFunc(r.ModelNames, func(name string) bool {
		return strings.EqualFold(path.Base(name), path.Base(strings.TrimSpace(model)))
	})
}

func (x *Exchange) unscorable(e event.Event) event.Reason {
	switch {
	case e.StatedReason() != "":
		return e.StatedReason()
	case x.Answer == "" && len(e.ToolCalls) > 0 || onlyToolCalls.MatchString(x.Answer):
		return event.ToolCallsOnly
	case x.Answer == "" && slices.Contains(x.Notes, NoteReasoning):
		return event.ReasoningOnly
	case x.Answer == "":
		return event.EmptyResponse
	case len(x.Answer) > MaxAnswerBytes:
		return event.TooLong
	case len(e.UnreadEvidence) > 0:
		x.Notes = append(x.Notes, unreadNotes(e.UnreadEvidence)...)
		return cmp.Or(withoutClaim(x.Answer), event.UnreadEvidence)
	}
	return ""
}

var kindName = regexp.MustCompile(`^[\w-]{1,64}$`)

// unreadNotes names a few kinds of evidence that were not read. What is no name is left out, since results hold none of users' text.
func unreadNotes(kinds []string) (notes []string) {
	const most = 8
	for _, kind := range kinds {
		if kindName.MatchString(kind) && len(notes) < most {
			notes = append(notes, NoteUnread+kind)
		}
	}
	return notes
}

// withoutClaim says why an answer that the claim check won't read has nothing to check, if it hasn't.
func withoutClaim(answer string) event.Reason {
	switch {
	case text.IsRefusal(answer):
		return event.Refusal
	case text.IsPleasantry(answer) && !bareAssent.MatchString(answer):
		return event.NoClaim
	}
	return ""
}

// bareAssent may be a yes to a question of fact.
var bareAssent = regexp.MustCompile(`(?i)^(?:sure|certainly|of course|no problem)\b`)

// LanguageOf returns the language of an event's answer, without reading its evidence.
func LanguageOf(e event.Event) string {
	answer, _ := WithoutReasoning(*cmp.Or(e.Response, new("")))
	turns := turnsOf(e, answer)
	return language(turns[lastUserTurn(turns)].Content, answer)
}

// AnswersTrivia reports whether the exchange is a brief answer to a question of fact, as in the public sets that profiles are fitted on.
func (x *Exchange) AnswersTrivia() bool {
	const longestBytes = 300
	return text.IsFactQuestion(x.Question) && len(x.Answer) <= longestBytes && !strings.Contains(x.Answer, "`")
}

// language is the answer's. A few words, often just a name, are read together with the question. So are more that show no language.
func language(question, answer string) string {
	const enoughBytes = 40
	if len(answer) >= enoughBytes {
		if own := text.Language(answer); own != text.English || text.IsEnglish(answer) {
			return own
		}
	}
	return text.Language(answer + " " + question)
}
