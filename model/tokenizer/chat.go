package tokenizer

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/ardanlabs/jinja"
)

// Message is one turn of a chat.
type Message struct {
	Role    string
	Content string
}

type chatConfig struct {
	Template string `json:"chat_template"`
	BOS      any    `json:"bos_token"`
	EOS      any    `json:"eos_token"`
}

type chatTemplate struct {
	template *jinja.Template
	config   chatConfig
	controls map[string]int32
	control  *regexp.Regexp
	// guard breaks up control tokens in users' text while the template's own are found. Nobody can guess it.
	guard string
}

func newChatTemplate(dir string, config chatConfig, controls map[string]int32) (chatTemplate, error) {
	if source, err := os.ReadFile(filepath.Join(dir, "chat_template.jinja")); err == nil {
		config.Template = string(source)
	}
	if config.Template == "" || len(controls) == 0 {
		return chatTemplate{}, errors.New("the checkpoint has none: use an instruct model")
	}
	template, err := jinja.Compile(config.Template)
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

// EncodeChat renders messages up to where the assistant's reply begins. Only the template yields control tokens.
func (t *Tokenizer) EncodeChat(messages []Message) (Encoding, error) {
	chat := &t.chat
	turns := make([]any, len(messages))
	for i, message := range messages {
		turns[i] = map[string]any{"role": chat.disarm(message.Role), "content": chat.disarm(message.Content)}
	}
	rendered, err := chat.template.Render(map[string]any{
		"messages": turns, "add_generation_prompt": true, "bos_token": chat.config.BOS, "eos_token": chat.config.EOS,
	})
	if err != nil {
		return Encoding{}, fmt.Errorf("chat template: %w", err)
	}
	var encoding Encoding
	var text strings.Builder
	appendPlain := func(plain string) {
		plain = strings.ReplaceAll(plain, chat.guard, "")
		t.appendText(&encoding, plain, text.Len(), t.splitters)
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
