package observe

import (
	"errors"
	"fmt"
	"slices"
	"sort"
	"strings"

	"candor/model/infer"
	"candor/model/tokenizer"
	"candor/scoring/exchange"
	"candor/scoring/text"
)

// budgets divide a model's positions. At infer.MaxTokens they are 1792, 256 and 896 tokens.
type budgets struct{ evidenceTokens, questionTokens, pieceTokens int }

func budgetsFor(model infer.Info) budgets {
	const templateAndFollowUp = 128
	share := (model.MaxTokens - templateAndFollowUp) / 23
	return budgets{14 * share, 2 * share, 7 * share}
}

// mostAnswerTokens bounds the replay of one answer: no piece begins after it. The claim check still reads the whole answer.
const mostAnswerTokens = 2000

// followUp is asked after an answer from memory. The state that would reply to it is probed.
const followUp = "Is that correct?"

// Prompt is a chat that fits the model.
type Prompt struct {
	Chat []tokenizer.Message `json:"chat"`
	// EvidenceBytes, unless zero, says that the chat is one message, and how much of its beginning is context.
	EvidenceBytes int `json:"evidence_bytes,omitempty"`
}

// Parts returns the context and the question of a prompt that has context.
func (p Prompt) Parts() (evidence, question string) {
	content := p.Chat[0].Content
	return content[:p.EvidenceBytes], strings.TrimPrefix(content[p.EvidenceBytes:], "\n\n")
}

// piece is a stretch of the answer with a prompt of its own. A long answer is read in several.
type piece struct {
	infer.Sequence
	Prompt
	// ends has each answer token's end in the whole answer, and start the first one's start.
	start     int
	ends      []int
	shortened bool
}

func (o *Observer) plan(input exchange.Input) ([]piece, error) {
	answer := o.model.Encode(input.Answer)
	var index *text.Index
	if !o.fit(input.Evidence, o.evidenceTokens) {
		index = text.NewIndex(input.Evidence)
	}
	var pieces []piece
	for first, start := 0, 0; first == 0 || first < len(answer.IDs); {
		last := o.pieceEnd(answer, first)
		p := piece{start: start, ends: answer.Ends[first:last]}
		if last > first {
			start = answer.Ends[last-1]
		}
		var err error
		if len(input.Evidence) == 0 {
			err = o.promptFromMemory(&p, input)
		} else {
			err = o.promptWithEvidence(&p, input, index, input.Answer[p.start:start])
		}
		if err != nil {
			return nil, err
		}
		p.From = len(p.Tokens) - 1
		p.Tokens = append(p.Tokens, answer.IDs[first:last]...)
		if len(input.Evidence) == 0 && last > first {
			p.Tokens = append(p.Tokens, o.followUp...)
		}
		p.Unpredicted = len(p.Tokens) - p.From - len(p.ends)
		if last < len(answer.IDs) && last >= mostAnswerTokens {
			p.shortened = true
			return append(pieces, p), nil
		}
		pieces, first = append(pieces, p), max(last, 1)
	}
	return pieces, nil
}

// pieceEnd returns where the piece that starts at token first ends: after a sentence, if one ends late enough.
func (o *Observer) pieceEnd(answer tokenizer.Encoding, first int) int {
	if len(answer.IDs)-first <= o.pieceTokens {
		return len(answer.IDs)
	}
	for last := first + o.pieceTokens; last > first+o.pieceTokens/2; last-- {
		if strings.IndexByte(".!?\n", answer.Text[answer.Ends[last-1]-1]) >= 0 {
			return last
		}
	}
	return first + o.pieceTokens
}

// separatorTokens allows for the blank line between passages.
const separatorTokens = 3

func (o *Observer) fit(passages []string, budget int) bool {
	return !slices.ContainsFunc(passages, func(passage string) bool { return !o.spend(&budget, passage) })
}

func (o *Observer) spend(budget *int, passage string) bool {
	*budget -= len(o.model.Encode(passage).IDs) + separatorTokens
	return *budget >= 0
}

func (o *Observer) promptFromMemory(p *piece, input exchange.Input) error {
	p.Chat, p.shortened = o.recent(input.Messages)
	prompt, err := o.model.EncodeChat(p.Chat)
	p.Tokens = prompt.IDs
	return err
}

// promptWithEvidence puts every event with context into one form, the passages and then the question,
// however its producer laid them out.
func (o *Observer) promptWithEvidence(p *piece, input exchange.Input, index *text.Index, answer string) error {
	question := o.clip(input.Messages[0].Content, o.questionTokens)
	passages := input.Evidence
	if p.shortened = index != nil || question != input.Messages[0].Content; index != nil {
		budget := o.evidenceTokens
		passages = index.Cover(question+"\n"+answer, func(passage string) bool { return o.spend(&budget, passage) })
		if len(passages) == 0 {
			passages = []string{o.clip(input.Evidence[0], o.evidenceTokens)}
		}
	}
	evidence := strings.Join(passages, "\n\n")
	p.Prompt = Prompt{[]tokenizer.Message{{Role: "user", Content: evidence + "\n\n" + question}}, len(evidence)}
	prompt, err := o.model.EncodeChat(p.Chat)
	if err != nil {
		return err
	}
	start := strings.LastIndex(prompt.Text, strings.TrimSpace(evidence+"\n\n"+question))
	if start < 0 {
		return errors.New("the chat template rewrites the user's message")
	}
	p.Tokens, p.Bandwidth, p.Brief = prompt.IDs, o.settings.Bandwidth, input.SignalsOnly
	p.Evidence = infer.Range{Start: sort.SearchInts(prompt.Ends, start+1), End: sort.SearchInts(prompt.Ends, start+len(evidence)) + 1}
	return nil
}

// recent cuts a chat to the token budget. If it must, it drops the oldest turns and the middle of long ones.
func (o *Observer) recent(messages []tokenizer.Message) (kept []tokenizer.Message, shortened bool) {
	const perTurn = 8
	budget := o.evidenceTokens + o.questionTokens
	for _, message := range slices.Backward(messages) {
		if budget < 4*perTurn {
			break
		}
		content := o.clip(message.Content, budget-perTurn)
		budget -= len(o.model.Encode(content).IDs) + perTurn
		kept = append(kept, tokenizer.Message{Role: message.Role, Content: content})
	}
	slices.Reverse(kept)
	return kept, !slices.Equal(kept, messages)
}

// Prompt returns what the model reads before the input's answer.
func (o *Observer) Prompt(input exchange.Input) (Prompt, error) {
	pieces, err := o.plan(input)
	if err != nil {
		return Prompt{}, err
	}
	return pieces[0].Prompt, nil
}

// clip keeps the beginning and the end of s, in about budget tokens.
func (o *Observer) clip(s string, budget int) string {
	ends := o.model.Encode(s).Ends
	if len(ends) <= budget {
		return s
	}
	side := budget/2 - 2
	return strings.ToValidUTF8(s[:ends[side-1]]+"\n"+s[ends[len(ends)-side-1]:], "")
}

// encodeFollowUp returns the tokens that close an answer's turn, ask followUp and open the reply.
func encodeFollowUp(model Model) ([]int32, error) {
	const answer = "Marker"
	chat, err := model.EncodeChat([]tokenizer.Message{
		{Role: "user", Content: "?"}, {Role: "assistant", Content: answer}, {Role: "user", Content: followUp},
	})
	if err != nil {
		return nil, err
	}
	at := strings.LastIndex(chat.Text, answer)
	if at < 0 {
		return nil, fmt.Errorf("the chat template of %s drops the assistant's turns", model.Info().Name)
	}
	return chat.IDs[sort.SearchInts(chat.Ends, at+len(answer))+1:], nil
}
