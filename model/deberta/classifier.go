package deberta

import (
	"context"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"candor/model/infer"
)

// classifier is an infer.Classifier.
type classifier struct {
	*encoder
	// memo holds the latest findings, because traffic repeats itself. It keeps the claims' hashes, and none of their text.
	memo *lru.Cache[digest, infer.Finding]
}

func newMemo() *lru.Cache[digest, infer.Finding] {
	const entries = 4096
	memo, _ := lru.New[digest, infer.Finding](entries) // It fails only for a size below 1.
	return memo
}

// Read returns a finding for each claim of each reading.
func (c *classifier) Read(ctx context.Context, readings []infer.Reading) ([][]infer.Finding, error) {
	claims := c.claimsOf(readings)
	unread := slices.DeleteFunc(distinct(claims), func(claim *claim) (known bool) {
		claim.finding, known = c.memo.Get(claim.key)
		return known
	})
	if err := c.run(ctx, unread, nil); err != nil {
		return nil, err
	}
	for _, claim := range unread {
		c.memo.Add(claim.key, claim.finding)
	}
	findings := make([][]infer.Finding, len(readings))
	for i := range claims {
		for _, claim := range claims[i] {
			findings[i] = append(findings[i], claim.finding)
		}
	}
	return findings, nil
}

// Forget drops the findings and the evidence that are kept.
func (c *classifier) Forget() {
	c.memo.Purge()
	c.blocks.empty()
}

func distinct(claims [][]*claim) []*claim {
	seen := map[*claim]bool{}
	return slices.DeleteFunc(slices.Concat(claims...), func(c *claim) bool {
		repeated := seen[c]
		seen[c] = true
		return repeated
	})
}
