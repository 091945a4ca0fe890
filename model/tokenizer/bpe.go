package tokenizer

import (
	"cmp"
	"container/heap"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync/atomic"
	"unicode/utf8"
)

const noToken = -1

// Byte-level vocabularies spell each byte as one printable rune.
var runeOfByte, byteOfRune = func() (runes [256]rune, bytes map[rune]byte) {
	bytes = map[rune]byte{}
	spare := rune(256)
	for b := range runes {
		runes[b] = rune(b)
		if b <= ' ' || b >= 0x7f && b <= 0xa0 || b == 0xad {
			runes[b] = spare
			spare++
		}
		bytes[runes[b]] = byte(b)
	}
	return runes, bytes
}()

func tokenBytes(token string) string {
	var bytes []byte
	for _, r := range token {
		bytes = append(bytes, byteOfRune[r])
	}
	return string(bytes)
}

// mergePair is saved either as "a b" or as ["a", "b"].
type mergePair [2]string

func (m *mergePair) UnmarshalJSON(data []byte) error {
	if data[0] == '[' {
		return json.Unmarshal(data, (*[2]string)(m))
	}
	var joined string
	err := json.Unmarshal(data, &joined)
	m[0], m[1], _ = strings.Cut(joined, " ")
	return err
}

type merge struct{ rank, into int32 }

// bpeModel is the "model" of tokenizer.json.
type bpeModel struct {
	Type   string
	Vocab  map[string]int32
	Merges []mergePair
	// ByteFallback marks SentencePiece's spelling: characters, with spaceSign for a space, and <0xNN> for the bytes of any other.
	ByteFallback bool `json:"byte_fallback"`
	IgnoreMerges bool `json:"ignore_merges"`
}

const spaceSign = "▁"

type bpe struct {
	byteTokens [256]int32
	// runeTokens is empty for a byte-level vocabulary.
	runeTokens map[rune]int32
	// wholeWords has each token by its bytes. A word is taken as it is, without merging, if that token standsAlone:
	// if the vocabulary says so of all, or merging has once been found to give that token.
	wholeWords  map[string]int32
	standsAlone []atomic.Bool
	merges      map[[2]int32]merge
	// pieces has the bytes of each token.
	pieces map[int32]string
}

func newBPE(m bpeModel) bpe {
	b := bpe{
		runeTokens: map[rune]int32{}, wholeWords: map[string]int32{},
		merges: make(map[[2]int32]merge, len(m.Merges)), pieces: make(map[int32]string, len(m.Vocab)),
	}
	b.standsAlone = make([]atomic.Bool, 1+slices.Max(append(slices.Collect(maps.Values(m.Vocab)), 0)))
	for token, id := range m.Vocab {
		if !m.ByteFallback {
			b.pieces[id] = tokenBytes(token)
		} else if b.pieces[id] = strings.ReplaceAll(token, spaceSign, " "); utf8.RuneCountInString(token) == 1 {
			b.runeTokens[[]rune(token)[0]], b.runeTokens[[]rune(b.pieces[id])[0]] = id, id
		}
		b.wholeWords[b.pieces[id]] = id
		b.standsAlone[id].Store(m.IgnoreMerges)
	}
	for value, r := range runeOfByte {
		token := string(r)
		if m.ByteFallback {
			token = fmt.Sprintf("<0x%02X>", value)
		}
		b.byteTokens[value] = noToken
		if id, ok := m.Vocab[token]; ok {
			b.byteTokens[value], b.pieces[id] = id, string([]byte{byte(value)})
		}
	}
	for rank, pair := range m.Merges {
		b.merges[[2]int32{m.Vocab[pair[0]], m.Vocab[pair[1]]}] = merge{int32(rank), m.Vocab[pair[0]+pair[1]]}
	}
	return b
}

type symbol struct {
	id                  int32
	end, previous, next int
}

// spell returns a word's symbols before any merge.
func (b *bpe) spell(word string, offset int) []symbol {
	symbols := make([]symbol, 0, len(word))
	for end := 0; end < len(word); {
		r, size := utf8.DecodeRuneInString(word[end:])
		id, known := b.runeTokens[r]
		if !known || r == utf8.RuneError && size == 1 {
			id, size = b.byteTokens[word[end]], 1
		}
		if end += size; id != noToken { // As in transformers, a byte with no token is dropped.
			symbols = append(symbols, symbol{id, offset + end, len(symbols) - 1, len(symbols) + 1})
		}
	}
	return symbols
}

// appendWord merges the best-ranked pair until none is left. The heap keeps a huge word at n log n.
func (b *bpe) appendWord(encoding *Encoding, word string, offset int) {
	id, isToken := b.wholeWords[word]
	if isToken && b.standsAlone[id].Load() {
		encoding.IDs, encoding.Ends = append(encoding.IDs, id), append(encoding.Ends, offset+len(word))
		return
	}
	symbols := b.spell(word, offset)
	mergeAt := func(left int) (merge, bool) {
		if left < 0 || symbols[left].next == len(symbols) {
			return merge{}, false
		}
		m, ok := b.merges[[2]int32{symbols[left].id, symbols[symbols[left].next].id}]
		return m, ok
	}
	var queue candidates
	offer := func(left int) {
		if m, ok := mergeAt(left); ok {
			heap.Push(&queue, candidate{m, left})
		}
	}
	for left := range symbols {
		offer(left)
	}
	for len(queue) > 0 {
		best := heap.Pop(&queue).(candidate)
		if current, ok := mergeAt(best.left); !ok || current != best.merge {
			continue
		}
		left := &symbols[best.left]
		right := &symbols[left.next]
		left.id, left.end, left.next, right.id = best.into, right.end, right.next, noToken
		if left.next < len(symbols) {
			symbols[left.next].previous = best.left
		}
		offer(left.previous)
		offer(best.left)
	}
	for _, s := range symbols {
		if s.id != noToken {
			encoding.IDs = append(encoding.IDs, s.id)
			encoding.Ends = append(encoding.Ends, s.end)
		}
	}
	if isToken && len(symbols) > 0 && symbols[0].id == id && symbols[0].end == offset+len(word) {
		b.standsAlone[id].Store(true)
	}
}

type candidate struct {
	merge
	left int
}

type candidates []candidate

func (c candidates) Len() int      { return len(c) }
func (c candidates) Swap(i, j int) { c[i], c[j] = c[j], c[i] }
func (c candidates) Less(i, j int) bool {
	return cmp.Or(cmp.Compare(c[i].rank, c[j].rank), cmp.Compare(c[i].left, c[j].left)) < 0
}
func (c *candidates) Push(x any) { *c = append(*c, x.(candidate)) }
func (c *candidates) Pop() any {
	last := (*c)[len(*c)-1]
	*c = (*c)[:len(*c)-1]
	return last
}
