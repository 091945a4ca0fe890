package tokenizer

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/ardanlabs/jinja"
)

// ErrBase is the error of using a base model for a chat.
var ErrBase = errors.New("the checkpoint has no chat template: use an instruct model")

// Message is one turn of a chat.
type Message struct {
	Role    string
	Content string
}

type chatConfig struct {
	Template templateSource `json:"chat_template"`
	BOS      tokenName      `json:"bos_token"`
	EOS      tokenName      `json:"eos_token"`
}

// templateSource is saved as text, or as a list of named templates.
type templateSource string

func (s *templateSource) UnmarshalJSON(data []byte) error {
	if data[0] != '[' {
		return json.Unmarshal(data, (*string)(s))
	}
	var named []struct{ Name, Template string }
	err := json.Unmarshal(data, &named)
	for _, n := range named {
		if n.Name == "default" {
			*s = templateSource(n.Template)
		}
	}
	return err
}

// tokenName is saved as text, or as an object that holds it.
type tokenName string

func (n *tokenName) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		return json.Unmarshal(data, (*string)(n))
	}
	return json.Unmarshal(data, &struct{ Content *string }{(*string)(n)})
}

type chatTemplate struct {
	template *jinja.Template
	config   chatConfig
	controls map[string]int32
	control  *regexp.Regexp
	// guard breaks up control tokens in users' text while the template's own are found. Nobody can guess it.
	guard string
}

func newChatTemplate(config chatConfig, controls map[string]int32) (chatTemplate, error) {
	if config.Template == "" || len(controls) == 0 {
		return chatTemplate{config: config, controls: controls}, nil
	}
	template, err := jinja.Compile(string(config.Template))
	if err != nil {
		return chatTemplate{}, err
	}
	names := slices.SortedFunc(maps.Keys(controls), func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	for i, name := range names {
		names[i] = regexp.QuoteMeta(name)
	}
	control, err := regexp.Compile(strings.Join(names, "|"))
	return chatTemplate{template, config, controls, control, rand.Text()}, err
}

func (c *chatTemplate) disarm(text string) string {
	return c.control.ReplaceAllStringFunc(text, func(name string) string { return name[:1] + c.guard + name[1:] })
}

func (c *chatTemplate) render(messages []Message) (string, error) {
	turns := make([]any, len(messages))
	for i, message := range messages {
		turns[i] = map[string]any{"role": c.disarm(message.Role), "content": c.disarm(message.Content)}
	}
	return c.template.Render(map[string]any{
		"messages": turns, "add_generation_prompt": true, "bos_token": string(c.config.BOS), "eos_token": string(c.config.EOS),
		// Qwen3 would start by reasoning, which we set apart. Llama 3.2 would state today's date, which would move scores.
		"enable_thinking": false, "date_string": "26 Jul 2024",
	})
}

// alternating folds a chat into user and assistant turns by rotation, which is all that Mistral's templates take.
func alternating(messages []Message) (turns []Message) {
	for _, m := range messages {
		if m.Role != "assistant" || len(turns) == 0 {
			m.Role = "user"
		}
		if last := len(turns) - 1; last >= 0 && turns[last].Role == m.Role {
			turns[last].Content += "\n\n" + m.Content
		} else {
			turns = append(turns, m)
		}
	}
	return turns
}

// IsBase reports whether the checkpoint lacks a chat template.
func (t *Tokenizer) IsBase() bool { return t.chat.template == nil }

// EncodePlain lays messages out as a document of questions and answers, which a base model can continue.
func (t *Tokenizer) EncodePlain(messages []Message) []int32 {
	var document strings.Builder
	for i, turn := range alternating(messages) {
		document.WriteString([]string{"Question: ", "Answer: "}[i%2] + turn.Content + "\n")
	}
	ids := t.Encode(document.String() + "Answer:").IDs
	if begin, named := t.chat.controls[string(t.chat.config.BOS)]; named {
		return slices.Insert(ids, 0, begin)
	}
	return ids
}

// EncodeChat renders messages up to where the assistant's reply begins. Only the template yields control tokens.
func (t *Tokenizer) EncodeChat(messages []Message) (Encoding, error) {
	if t.IsBase() {
		return Encoding{}, ErrBase
	}
	chat := &t.chat
	rendered, err := chat.render(messages)
	if err != nil {
		rendered, err = chat.render(alternating(messages))
	}
	if err != nil {
		return Encoding{}, fmt.Errorf("chat template: %w", err)
	}
	var encoding Encoding
	var text strings.Builder
	appendPlain := func(plain string) {
		plain = strings.ReplaceAll(plain, chat.guard, "")
		t.appendText(&encoding, plain, text.Len())
		text.WriteString(plain)
	}
	done := 0
	for _, at := range chat.control.FindAllStringIndex(rendered, -1) {
		appendPlain(rendered[done:at[0]])
		name := rendered[at[0]:at[1]]
		text.WriteString(name)
		encoding.IDs = append(encoding.IDs, chat.controls[name])
		encoding.Ends = append(encoding.Ends, text.Len())
		done = at[1]
	}
	appendPlain(rendered[done:])
	encoding.Text = text.String()
	return encoding, nil
}
