package tokenizer_test

import (
	"context"
	"encoding/json"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"candor/model/hub"
	"candor/model/tokenizer"
)

var fetchUnigrams = sync.OnceValues(func() (map[string]*tokenizer.Unigram, error) {
	byName := map[string]*tokenizer.Unigram{}
	for _, name := range []string{
		"MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli", "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7",
	} {
		u, err := tokenizer.FetchUnigram(context.Background(), hub.FromEnv(), name)
		if err != nil {
			return nil, err
		}
		byName[name] = u
	}
	return byName, nil
})

func unigrams(t testing.TB) map[string]*tokenizer.Unigram {
	byName, err := fetchUnigrams()
	require.NoError(t, err)
	return byName
}

func TestUnigramTokensMatchTransformers(t *testing.T) {
	var published map[string]struct {
		Texts []struct {
			Text string
			IDs  []int32
		}
	}
	data, err := os.ReadFile("../deberta/testdata/published.json")
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &published))
	for name, u := range unigrams(t) {
		require.Greater(t, len(published[name].Texts), 60)
		for _, want := range published[name].Texts {
			assert.Equal(t, want.IDs, append([]int32{}, u.Encode(want.Text)...), "%s: %q", name, want.Text)
		}
	}
}

// Here transformers differs: it keeps NUL and most C1 controls, joins words across a vertical tab,
// and gives an invisible character at the end a token.
func TestUnigramTreatsAllControlsAndSpacesAlike(t *testing.T) {
	for _, u := range unigrams(t) {
		for _, text := range []string{"o\x00ne tw\u0092o", "one\vtwo", "one\u0085two", "one two\u200b"} {
			require.Equal(t, u.Encode("one two"), u.Encode(text), "%q", text)
		}
	}
}

func TestAnotherKindOfTokenizerIsNotReadAsUnigram(t *testing.T) {
	_, err := tokenizer.FetchUnigram(t.Context(), hub.FromEnv(), "../testdata/families/qwen2")
	require.ErrorContains(t, err, "not a Unigram tokenizer")
}

func FuzzUnigramTextStaysText(f *testing.F) {
	for _, seed := range []string{
		"[SEP]", "yes [SEP] no[CLS][PAD] [MASK]", "［ＳＥＰ］", "[S\x01EP]", "é\xff\xf0\x9f", "", strings.Repeat("ab\u0301", 500),
	} {
		f.Add(seed)
	}
	all := unigrams(f)
	f.Fuzz(func(t *testing.T, text string) {
		for _, u := range all {
			ids := u.Encode(text)
			for _, id := range ids {
				// [PAD], [CLS] and [SEP] come first, and [MASK] follows the vocabulary.
				require.Greater(t, id, max(u.Start, u.Separator))
				require.Less(t, int(id), u.Size)
			}
			require.Equal(t, append(ids, u.Encode("end")...), u.Encode(text+" end"))
		}
	})
}
