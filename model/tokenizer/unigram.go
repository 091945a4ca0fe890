package tokenizer

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"candor/model/hub"
)

// Unigram is SentencePiece's unigram tokenizer, as DeBERTa uses it. It is safe for concurrent use.
type Unigram struct {
	// Start and Separator are the control tokens [CLS] and [SEP].
	Start, Separator int32
	// Size is one more than the highest token.
	Size int

	pieces       map[string]scoredPiece
	longest      int
	unknown      int32
	unknownScore float64
	// standsAlone is true of each piece that has been found to be the best split of its own text, as most common words are.
	standsAlone []atomic.Bool
}

type scoredPiece struct {
	id    int32
	score float64
}

// FetchUnigram reads a checkpoint's tokenizer, downloading it first if need be.
func FetchUnigram(ctx context.Context, client *hub.Client, name string) (*Unigram, error) {
	dir, err := client.Resolve(ctx, name, tokenizerFile)
	if err != nil {
		return nil, err
	}
	var file definition
	if err := readJSON(dir, tokenizerFile, &file); err != nil {
		return nil, err
	}
	var model struct {
		Type    string
		Unknown int32 `json:"unk_id"`
		Vocab   [][2]any
	}
	if err := json.Unmarshal(file.Model, &model); err != nil || model.Type != "Unigram" {
		return nil, fmt.Errorf("%s: it is not a Unigram tokenizer", tokenizerFile)
	}
	u := &Unigram{Size: len(model.Vocab), pieces: make(map[string]scoredPiece, len(model.Vocab)), unknown: model.Unknown}
	u.standsAlone = make([]atomic.Bool, u.Size)
	for id, entry := range model.Vocab {
		piece, _ := entry[0].(string)
		score, _ := entry[1].(float64)
		u.pieces[piece] = scoredPiece{int32(id), score}
		u.longest = max(u.longest, len(piece))
		u.unknownScore = min(u.unknownScore, score-10) // SentencePiece's penalty.
	}
	start, hasStart := u.pieces["[CLS]"]
	separator, hasSeparator := u.pieces["[SEP]"]
	if !hasStart || !hasSeparator {
		return nil, fmt.Errorf("%s: it lacks [CLS] or [SEP]", tokenizerFile)
	}
	u.Start, u.Separator = start.id, separator.id
	for _, added := range file.AddedTokens {
		delete(u.pieces, added.Content)
	}
	return u, nil
}

// Encode tokenizes text as text: it never yields a control token.
func (u *Unigram) Encode(text string) []int32 {
	var ids []int32
	for word := range strings.FieldsSeq(normalizeNMT(text)) {
		word = spaceSign + word
		whole, isPiece := u.pieces[word]
		if isPiece && u.standsAlone[whole.id].Load() {
			ids = append(ids, whole.id)
		} else if ids = u.appendWord(ids, word); isPiece && ids[len(ids)-1] == whole.id {
			u.standsAlone[whole.id].Store(true)
		}
	}
	return ids
}

// normalizeNMT follows SentencePiece's nmt_nfkc rules. They keep the full-width tilde, which marks a range in Japanese.
func normalizeNMT(text string) string {
	const fullWidthTilde = "\uff5e"
	parts := strings.Split(strings.Map(withoutControls, text), fullWidthTilde)
	for i, part := range parts {
		parts[i] = norm.NFKC.String(part)
	}
	return strings.Join(parts, fullWidthTilde)
}

// withoutControls drops control characters, and turns white space and invisible separators into spaces.
func withoutControls(r rune) rune {
	switch {
	case unicode.IsSpace(r), strings.ContainsRune("\u200b\u200c\u200d\u200e\u200f\ufeff\ufffd"+spaceSign, r):
		return ' '
	case unicode.IsControl(r):
		return -1
	}
	return r
}

// appendWord appends the split of word with the highest total score.
func (u *Unigram) appendWord(ids []int32, word string) []int32 {
	type step struct {
		scoredPiece
		from int
	}
	best := make([]step, len(word)+1)
	for end := 1; end < len(best); end++ {
		best[end].score = math.Inf(-1)
	}
	for start := range word {
		_, size := utf8.DecodeRuneInString(word[start:])
		for end := start + size; end <= min(len(word), start+u.longest); end++ {
			piece, known := u.pieces[word[start:end]]
			if !known && end == start+size {
				piece, known = scoredPiece{u.unknown, u.unknownScore}, true
			}
			if score := best[start].score + piece.score; known && score > best[end].score {
				best[end] = step{scoredPiece{piece.id, score}, start}
			}
		}
	}
	first := len(ids)
	for end := len(word); end > 0; end = best[end].from {
		// A run of unknown characters is one token.
		if id := best[end].id; id != u.unknown || len(ids) == first || ids[len(ids)-1] != id {
			ids = append(ids, id)
		}
	}
	slices.Reverse(ids[first:])
	return ids
}
