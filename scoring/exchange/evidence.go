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
			turn.Content, _ = WithoutReasoning(turn.Content)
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

func lastUserTurn(turns []tokenizer.Message) int {
	for i, turn := range slices.Backward(turns) {
		if turn.Role == user {
			return i
		}
	}
	return -1
}

// passages are what the replay model would read as the context. They have no say in which claims are checked, or against what.
type passages struct {
	texts []string
	// notes say where they came from.
	notes []string
	// apart is true if they stand apart from what is asked, and earlier if some are in another message than that.
	apart, earlier bool
}

// noResults is what the replay model reads in place of a context that is empty.
const noResults = "No results."

// gather finds the question, the sources and the passages.
func (x *Exchange) gather(e event.Event, references *text.Index) {
	const longestQuestionBytes = 400
	last := lastUserTurn(x.turns)
	x.Question = x.turns[last].Content
	asked := text.Unpaste(text.WithoutCode(x.Question))
	asked.Passages = slices.DeleteFunc(asked.Passages, text.IsCode)
	apart := len(asked.Asks) > 0 && len(asked.Passages) > 0 && (asked.Apart || len(x.Question) > longestQuestionBytes)
	if apart {
		x.Question = strings.Join(asked.Asks, "\n")
	}
	p := &x.passages
	p.texts = text.Paragraphs(e.Context...)
	fromTools := slices.ContainsFunc(e.Messages, func(m event.Message) bool {
		return roleOf(m) == tool && (m.Content.Text != "" || !e.HasMedia())
	})
	for _, turn := range x.turns {
		if turn.Role == tool {
			p.texts, p.notes = append(p.texts, text.Paragraphs(turn.Content)...), []string{NotePasted}
		}
	}
	var retrieved []string
	if x.UsesReferences = references != nil && len(p.texts) == 0; x.UsesReferences {
		if retrieved = retrieve(references, x.Question, x.Answer); retrieved != nil {
			p.texts, p.notes = retrieved, []string{NoteRetrieved}
		}
	}
	x.Sources, x.Given = sourcesOf(e, x.Answer, retrieved), e.Context != nil || fromTools || retrieved != nil
	switch {
	case x.Given && len(p.texts) == 0:
		p.texts, p.notes = []string{noResults}, []string{NoteNothingFound}
	case !x.Given:
		for i, turn := range x.turns {
			if i != last && turn.Role != assistant {
				p.texts = append(p.texts, text.Unpaste(turn.Content).Passages...)
			}
		}
		p.earlier, p.apart, p.notes = len(p.texts) > 0, apart, []string{NotePasted}
		p.texts = append(p.texts, asked.Passages...)
	}
}

// HasPassages reports whether the conversation holds more than questions and instructions.
func (x *Exchange) HasPassages() bool { return x.Given || x.passages.apart || x.passages.earlier }

// IsBareQuestion reports whether the whole conversation is one sentence that asks about the world, and so can support no answer.
func (x *Exchange) IsBareQuestion() bool {
	if len(x.Sources) != 1 {
		return false
	}
	asked := strings.TrimSpace(x.Sources[0].Text)
	return text.IsFactQuestion(asked) && len(text.Sentences(asked)) == 1
}

// Settle sets the Case, and what the replay model reads, once it is known whether the answer rests on its conversation.
func (x *Exchange) Settle(restsOnConversation bool) {
	if x.Messages != nil && restsOnConversation == (x.Case == event.WithContext) {
		return
	}
	x.Messages, x.Evidence = nil, nil
	x.Notes = slices.DeleteFunc(slices.Clone(x.Notes), func(note string) bool { return slices.Contains(x.passages.notes, note) })
	if restsOnConversation {
		passages := x.passages.texts
		if len(passages) == 0 {
			for _, turn := range x.turns {
				passages = append(passages, text.Paragraphs(turn.Content)...)
			}
		}
		x.Case, x.Notes = event.WithContext, append(x.Notes, x.passages.notes...)
		x.Messages, x.Evidence = []tokenizer.Message{{Role: user, Content: x.Question}}, text.Related(passages, x.Question, x.Answer)
		return
	}
	if x.Case = event.StandIn; x.Own {
		x.Case = event.Own
	}
	for _, turn := range x.turns {
		// Another model's instructions would only move the stand-in's states away from those that were fitted on.
		if turn.Role != tool && (turn.Role != system || x.Own) {
			x.Messages = append(x.Messages, turn)
		}
	}
}

// retrieve returns passages of an app's documents, provided that they speak to the question.
// That the documents are silent on a question doesn't make its answer wrong.
func retrieve(references *text.Index, question, answer string) []string {
	const (
		budgetBytes  = 3000
		coveredShare = 0.5
	)
	spent := 0
	passages := references.Cover(question+"\n"+answer, func(passage string) bool {
		spent += len(passage)
		return spent <= budgetBytes
	})
	asked := text.Terms(question)
	if !slices.ContainsFunc(passages, func(passage string) bool { return text.SetOf(text.Terms(passage)).Share(asked) >= coveredShare }) {
		return nil
	}
	return passages
}
