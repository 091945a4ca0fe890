package text_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"

	"github.com/clipperhouse/uax29/v2/sentences"
	"github.com/stretchr/testify/require"

	"candor/scoring/text"
)

func requireUnicodesSentences(t *testing.T, s string) {
	var want []string
	for segments := sentences.FromString(s); segments.Next(); {
		want = append(want, segments.Value())
	}
	require.Equal(t, want, text.Sentences(s), "%+q", s)
}

func TestLongRunsMoveNoSentencesEnd(t *testing.T) {
	pieces := []string{" ", "\t", "\u00a0", "\n", "\r", ".", "?", ",", ")", `"`, "”", "\u200d", "\u0301", "1", "so", "Then", "好", "-", "\xff"}
	random := rand.New(rand.NewPCG(1, 1))
	for range 20_000 {
		var s strings.Builder
		for range random.IntN(12) {
			s.WriteString(strings.Repeat(pieces[random.IntN(len(pieces))], 1+random.IntN(2)*random.IntN(9)))
		}
		requireUnicodesSentences(t, s.String())
	}
	for r := range rune(unicode.MaxRune) {
		if unicode.In(r, unicode.P, unicode.Z, unicode.M, unicode.Cf, unicode.Other_Grapheme_Extend) {
			requireUnicodesSentences(t, "so.)))))"+strings.Repeat(string(r), 6)+"Then so.     "+string(r)+" Then")
		}
	}
}
