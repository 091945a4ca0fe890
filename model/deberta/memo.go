package deberta

import (
	"crypto/sha256"
	"fmt"

	lru "github.com/hashicorp/golang-lru/v2"

	"candor/model/infer"
)

// memoEntries embeddings of a base model take 13 MB.
const memoEntries = 4096

type digest = [sha256.Size]byte

// memo holds the results for the pairs that were last read. It keeps their hashes, and none of their text.
type memo[T any] struct {
	latest *lru.Cache[digest, T]
}

func newMemo[T any]() *memo[T] {
	latest, _ := lru.New[digest, T](memoEntries) // It fails only for a size below 1.
	return &memo[T]{latest}
}

// through returns each pair's result. It computes only those that it lacks, once each. scope names what else they depend on.
func (m *memo[T]) through(scope digest, pairs []infer.Pair, compute func([]infer.Pair) ([]T, error)) ([]T, error) {
	results := make([]T, len(pairs))
	var missing []infer.Pair
	var hashes []digest
	places := map[digest][]int{}
	for i, pair := range pairs {
		hash := sha256.Sum256(fmt.Appendf(nil, "%s %d %s%s", scope, len(pair.Premise), pair.Premise, pair.Hypothesis))
		var known bool
		if results[i], known = m.latest.Get(hash); known {
			continue
		}
		if places[hash] == nil {
			missing, hashes = append(missing, pair), append(hashes, hash)
		}
		places[hash] = append(places[hash], i)
	}
	computed, err := compute(missing)
	if err != nil {
		return nil, err
	}
	for i, hash := range hashes {
		m.latest.Add(hash, computed[i])
		for _, place := range places[hash] {
			results[place] = computed[i]
		}
	}
	return results, nil
}
