// Package tokenizer turns text and chats into a checkpoint's tokens.
//
// It reads BPE from tokenizer.json itself, because neither sugarme/tokenizer nor
// go-huggingface's hftokenizer reproduces transformers on our test corpus.
package tokenizer

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"candor/model/hub"
)

const (
	tokenizerFile = "tokenizer.json"
	configFile    = "tokenizer_config.json"
	templateFile  = "chat_template.jinja"
)

// Tokenizer is safe for concurrent use.
type Tokenizer struct {
	bpe
	pipeline
	chat chatTemplate
}

// Encoding is a text and its tokens. Token i ends at byte Ends[i], which may be inside a character.
type Encoding struct {
	Text string
	IDs  []int32
	Ends []int
}

type definition struct {
	Normalizer   stage
	PreTokenizer stage `json:"pre_tokenizer"`
	AddedTokens  []struct {
		ID      int32
		Content string
		Special bool
	} `json:"added_tokens"`
	Model json.RawMessage
}

// Fetch reads the tokenizer and chat template of a checkpoint, downloading them first if need be.
func Fetch(ctx context.Context, client *hub.Client, name string) (*Tokenizer, error) {
	dir, err := client.Resolve(ctx, name, tokenizerFile, configFile)
	if err != nil {
		return nil, err
	}
	var file definition
	var config chatConfig
	if err := errors.Join(readJSON(dir, tokenizerFile, &file), readJSON(dir, configFile, &config)); err != nil {
		return nil, err
	}
	t := &Tokenizer{}
	controls, err := t.define(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", tokenizerFile, err)
	}
	if config.Template == "" && !client.Offline { // A base model has no template to be cached.
		if _, err := client.Resolve(ctx, name, templateFile); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Errorf("chat template: %w", err)
		}
	}
	if source, err := os.ReadFile(filepath.Join(dir, templateFile)); err == nil {
		config.Template = templateSource(source)
	}
	if t.chat, err = newChatTemplate(config, controls); err != nil {
		return nil, fmt.Errorf("chat template: %w", err)
	}
	return t, nil
}

// FetchWithoutChat is Fetch for a model that holds no conversation.
func FetchWithoutChat(ctx context.Context, client *hub.Client, name string) (*Tokenizer, error) {
	dir, err := client.Resolve(ctx, name, tokenizerFile)
	if err != nil {
		return nil, err
	}
	var file definition
	if err := readJSON(dir, tokenizerFile, &file); err != nil {
		return nil, err
	}
	t := &Tokenizer{}
	t.chat.controls, err = t.define(file)
	return t, err
}

func (t *Tokenizer) define(file definition) (controls map[string]int32, err error) {
	var model bpeModel
	if err := json.Unmarshal(file.Model, &model); model.Type != "BPE" {
		return nil, errors.New("only BPE is supported")
	} else if err != nil {
		return nil, err
	}
	if err := errors.Join(t.add(file.Normalizer), t.add(file.PreTokenizer)); err != nil {
		return nil, err
	}
	if t.byteLevel == model.ByteFallback {
		return nil, errors.New("only byte-level BPE, and BPE that falls back to bytes, are supported")
	}
	t.bpe, controls = newBPE(model), map[string]int32{}
	for _, added := range file.AddedTokens {
		delete(t.wholeWords, added.Content)
		if controls[added.Content], t.pieces[added.ID] = added.ID, added.Content; added.Special {
			delete(t.pieces, added.ID)
		}
	}
	return controls, nil
}

func readJSON(dir, name string, into any) error {
	data, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		return err
	}
	if err := json.Unmarshal(data, into); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// Control returns the id of a control token.
func (t *Tokenizer) Control(name string) (id int32, known bool) {
	id, known = t.chat.controls[name]
	return id, known
}

// EndTokens has the token that closes a turn, if the tokenizer names one.
func (t *Tokenizer) EndTokens() []int32 {
	if id, named := t.Control(string(t.chat.config.EOS)); named {
		return []int32{id}
	}
	return nil
}

// Encode tokenizes text as text: it never yields a control token.
func (t *Tokenizer) Encode(text string) Encoding {
	encoding := Encoding{Text: text}
	t.appendText(&encoding, text, 0)
	return encoding
}

func (t *Tokenizer) appendText(encoding *Encoding, section string, offset int) {
	text, sources := t.normalize(section, offset == 0)
	before := len(encoding.Ends)
	t.appendWords(encoding, text, 0, t.splitters)
	for i, end := range encoding.Ends[before:] {
		if sources != nil {
			end = sources[end-1]
		}
		encoding.Ends[before+i] = offset + end
	}
}

func (t *Tokenizer) appendWords(encoding *Encoding, text string, offset int, splitters []splitter) {
	if len(splitters) == 0 {
		t.appendWord(encoding, text, offset)
		return
	}
	start := 0
	for _, end := range splitters[0](text) {
		if end > start {
			t.appendWords(encoding, text[start:end], offset+start, splitters[1:])
		}
		start = end
	}
}

// Decode returns the text of ids, without control tokens, broken characters or the space that Encode adds.
func (t *Tokenizer) Decode(ids []int32) string {
	var pieces strings.Builder
	for _, id := range ids {
		pieces.WriteString(t.pieces[id])
	}
	text := strings.ToValidUTF8(pieces.String(), "")
	if t.leadingSpace != noSection {
		text = strings.TrimPrefix(text, " ")
	}
	return text
}
