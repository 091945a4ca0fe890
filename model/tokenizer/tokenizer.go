// Package tokenizer turns text and chats into a checkpoint's tokens.
//
// It reads byte-level BPE from tokenizer.json itself, because neither sugarme/tokenizer nor
// go-huggingface's hftokenizer reproduces transformers on our test corpus.
package tokenizer

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Files are what Load reads from a checkpoint.
var Files = []string{"tokenizer.json", "tokenizer_config.json"}

// Tokenizer is safe for concurrent use.
type Tokenizer struct {
	bpe
	splitters []splitter
	pieces    []string // The bytes of each token; empty for a control token.
	chat      chatTemplate
}

// Encoding is a text and its tokens. Token i ends at byte Ends[i], which may be inside a character.
type Encoding struct {
	Text string
	IDs  []int32
	Ends []int
}

type tokenizerFile struct {
	Normalizer   *struct{ Type string }
	PreTokenizer preTokenizer `json:"pre_tokenizer"`
	AddedTokens  []struct {
		ID      int32
		Content string
	} `json:"added_tokens"`
	Model struct {
		Type   string
		Vocab  map[string]int32
		Merges []mergePair
	}
}

// Load reads the tokenizer and chat template of the checkpoint in dir.
func Load(dir string) (*Tokenizer, error) {
	var file tokenizerFile
	var config chatConfig
	if err := errors.Join(readJSON(dir, Files[0], &file), readJSON(dir, Files[1], &config)); err != nil {
		return nil, err
	}
	if file.Model.Type != "BPE" || file.Normalizer != nil {
		return nil, errors.New("tokenizer.json: only byte-level BPE without a normalizer is supported")
	}
	splitters, err := file.PreTokenizer.splitters()
	if err != nil {
		return nil, fmt.Errorf("tokenizer.json: %w", err)
	}
	t := &Tokenizer{bpe: newBPE(file.Model.Vocab, file.Model.Merges), splitters: splitters}
	t.pieces = make([]string, len(file.Model.Vocab))
	for token, id := range file.Model.Vocab {
		if id < 0 || int(id) >= len(t.pieces) {
			return nil, fmt.Errorf("tokenizer.json: token id %d is outside the vocabulary", id)
		}
		t.pieces[id] = tokenBytes(token)
	}
	controls := map[string]int32{}
	for _, added := range file.AddedTokens {
		controls[added.Content] = added.ID
		if added.ID >= 0 && int(added.ID) < len(t.pieces) {
			t.pieces[added.ID] = ""
		}
	}
	if t.chat, err = newChatTemplate(dir, config, controls); err != nil {
		return nil, fmt.Errorf("chat template: %w", err)
	}
	return t, nil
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

// Encode tokenizes text as text: it never yields a control token.
func (t *Tokenizer) Encode(text string) Encoding {
	encoding := Encoding{Text: text}
	t.appendText(&encoding, text, 0, t.splitters)
	return encoding
}

func (t *Tokenizer) appendText(encoding *Encoding, text string, offset int, splitters []splitter) {
	if len(splitters) == 0 {
		t.appendWord(encoding, text, offset)
		return
	}
	start := 0
	for _, end := range splitters[0](text) {
		if end > start {
			t.appendText(encoding, text[start:end], offset+start, splitters[1:])
		}
		start = end
	}
}

// Decode returns the text of ids, without control tokens or broken characters.
func (t *Tokenizer) Decode(ids []int32) string {
	var text strings.Builder
	for _, id := range ids {
		if int(id) < len(t.pieces) {
			text.WriteString(t.pieces[id])
		}
	}
	return strings.ToValidUTF8(text.String(), "")
}
