package tokenizer

import (
	"cmp"
	"container/heap"
	"encoding/json"
	"strings"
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

type bpe struct {
	byteTokens [256]int32
	merges     map[[2]int32]merge
}

func newBPE(vocab map[string]int32, pairs []mergePair) bpe {
	b := bpe{merges: make(map[[2]int32]merge, len(pairs))}
	for value, r := range runeOfByte {
		b.byteTokens[value] = noToken
		if id, ok := vocab[string(r)]; ok {
			b.byteTokens[value] = id
		}
	}
	for rank, pair := range pairs {
		b.merges[[2]int32{vocab[pair[0]], vocab[pair[1]]}] = merge{int32(rank), vocab[pair[0]+pair[1]]}
	}
	return b
}

type symbol struct {
	id                  int32
	end, previous, next int
}

// appendWord merges the best-ranked pair until none is left. The heap keeps a huge word at n log n.
func (b *bpe) appendWord(encoding *Encoding, word string, offset int) {
	symbols := make([]symbol, 0, len(word))
	for i := range len(word) {
		if id := b.byteTokens[word[i]]; id != noToken { // As in transformers, a byte with no token is dropped.
			symbols = append(symbols, symbol{id, offset + i + 1, len(symbols) - 1, len(symbols) + 1})
		}
	}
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
