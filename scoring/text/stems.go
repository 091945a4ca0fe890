package text

import (
	"hash/maphash"
	"strings"
	"sync/atomic"

	"github.com/kljensen/snowball/english"
)

// recentStems saves stemming the common words again and again. A word has one place, and replaces whichever was there.
var (
	recentStems [1 << 13]atomic.Pointer[[2]string]
	stemSeed    = maphash.MakeSeed()
)

func stem(word string) string {
	const longestKept = 32
	if len(word) > longestKept {
		return english.Stem(word, false)
	}
	place := &recentStems[maphash.String(stemSeed, word)%uint64(len(recentStems))]
	held := place.Load()
	if held == nil || held[0] != word {
		word = strings.Clone(word) // Or it would hold on to the whole text.
		held = &[2]string{word, english.Stem(word, false)}
		place.Store(held)
	}
	return held[1]
}
