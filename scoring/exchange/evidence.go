package exchange

import (
	"slices"
	"strings"

	"candor/model/tokenizer"
	"candor/scoring/text"
	"candor/stream/event"
)

const (
	system    = "system"
	user      = "user"
	assistant = "assistant"
	tool      = "tool"
)

// roleOf reduces a message's role to the four above.
func roleOf(message event.Message) string {
	switch role := strings.ToLower(message.Role); role {
	case system, assistant, tool:
		return role
	case "developer":
		return system
	case "function":
		return tool
	}
	return user
}

// turnsOf returns the chat that led to the answer. It holds a user's turn.
func turnsOf(e event.Event, answer string) []tokenizer.Message {
	var turns []tokenizer.Message
	for _, message := range e.Messages {
		turn := tokenizer.Message{Role: roleOf(message), Content: strings.TrimSpace(message.Content.Text)}
		if turn.Role == assistant {
			turn.Content, _ = withoutReasoning(turn.Content)
		}
		if turn.Content != "" {
			turns = append(turns, turn)
		}
	}
	if n := len(turns); n > 0 && turns[n-1] == (tokenizer.Message{Role: assistant, Content: answer}) {
		turns = turns[:n-1] // The producer logged the chat after the reply.
	}
	prompt := tokenizer.Message{Role: user, Content: strings.TrimSpace(e.Prompt)}
	if last := lastUserTurn(turns); last < 0 || prompt.Content != "" && turns[last] != prompt {
		turns = append(turns, prompt)
	}
	return turns
}

func lastUserTurn(turns []tokenizer.Message) int { return lastTurn(turns, user) }

func lastTurn(turns []tokenizer.Message, role string) int {
	for i, turn := range slices.Backward(turns) {
		if turn.Role == role {
			return i
		}
	}
	return -1
}

// gather finds the question and the evidence: the event's context, tool results, and passages pasted into messages.
func (x *Exchange) gather(turns []tokenizer.Message, context []string) {
	last := lastUserTurn(turns)
	x.Question = turns[last].Content
	x.Evidence = text.Paragraphs(context...)
	given := len(x.Evidence)
	// Code is there to be changed or explained, and a text that is to be edited is not there to be believed.
	asked := text.Unpaste(text.WithoutCode(x.Question))
	if asked.Passages = slices.DeleteFunc(asked.Passages, text.IsCode); text.AsksForEdit(x.Question) {
		asked.Passages = nil
	}
	ask := strings.Join(asked.Asks, "\n")
	wanted := countTerms(ask + "\n" + x.Answer)
	lastAnswer := lastTurn(turns[:last], assistant)
	for i, turn := range turns {
		pasted := asked
		switch {
		case turn.Role == assistant:
			continue
		case turn.Role == tool:
			pasted = text.Pasted{Passages: text.Paragraphs(turn.Content), Marked: true, Apart: true}
		case i != last:
			pasted = text.Unpaste(turn.Content)
		}
		// What was a source for an earlier question may have no bearing on this one.
		current := i > lastAnswer || turn.Role == system
		if len(pasted.Passages) > 0 && (pasted.Marked && current || isDrawnOn(pasted, wanted, i == last)) {
			x.Evidence = append(x.Evidence, pasted.Passages...)
			if i == last {
				x.Question = ask
			}
		}
	}
	if len(x.Evidence) > given {
		x.Notes = append(x.Notes, NotePasted)
	}
}

// isDrawnOn decides on text that nothing calls a source. It must read like one, and the exchange must use its words.
func isDrawnOn(pasted text.Pasted, wanted termCounts, holdsQuestion bool) bool {
	const (
		longWords = 40
		usedShare = 0.25
	)
	passages := strings.Join(pasted.Passages, "\n")
	long := len(strings.Fields(passages)) >= longWords
	if holdsQuestion && (len(pasted.Asks) == 0 || !long && !pasted.Apart) || !pasted.Marked && text.IsPersonal(passages) {
		return false
	}
	used := 0
	for term := range text.SetOf(text.Terms(passages)) {
		used += wanted.of[term]
	}
	return float64(used) >= usedShare*float64(max(wanted.total, 1))
}

// termCounts says how often a text has each term.
type termCounts struct {
	of    map[string]int
	total int
}

func countTerms(s string) termCounts {
	counts := termCounts{of: map[string]int{}}
	for _, term := range text.Terms(s) {
		counts.of[term]++
		counts.total++
	}
	return counts
}

// retrieve takes the evidence from an app's documents, provided that they speak to the question.
// Otherwise the answer is scored as one from memory: that the documents are silent on it doesn't make it wrong.
func (x *Exchange) retrieve(references *text.Index) []string {
	const (
		budgetBytes  = 3000
		coveredShare = 0.5
	)
	spent := 0
	passages := references.Cover(x.Question+"\n"+x.Answer, func(passage string) bool {
		spent += len(passage)
		return spent <= budgetBytes
	})
	asked := text.Terms(x.Question)
	if slices.ContainsFunc(passages, func(passage string) bool { return text.SetOf(text.Terms(passage)).Share(asked) >= coveredShare }) {
		x.Evidence, x.Notes = passages, append(x.Notes, NoteRetrieved)
	}
	return x.Evidence
}

// noResults is what the replay model reads in place of a context that is empty.
const noResults = "No results."

// foundNothing reports whether a search or a tool was meant to bring evidence for this answer.
// It is asked only when there is none.
func foundNothing(e event.Event, turns []tokenizer.Message) bool {
	last := lastUserTurn(turns)
	return e.Context != nil || text.HasEmptySource(turns[last].Content) || turns[0].Role == system && text.HasEmptySource(turns[0].Content) ||
		len(e.Messages) > 0 && roleOf(e.Messages[len(e.Messages)-1]) == tool && !e.HasMedia()
}
