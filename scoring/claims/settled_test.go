package claims_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"candor/scoring/claims"
)

func TestFinishedEndsWithTheLastFinishedSentenceOrLine(t *testing.T) {
	// The bar marks the end.
	for _, marked := range []string{
		"|", "| \n\n", "|It opens at", "|" + strings.Repeat("on and ", 50), "|...",
		"It opens.|", "It opens.| It sh", "Open? Yes!| And", "It doesn't.| But", "In the 1990s.| It",
		"|It costs 3.", "|It costs 3.50 a", "It costs 3.50.| And", "It opens at 9.| ", "|See example.com or a?b=1 for",
		"|Pets, e.", "|Pets, e.g.", "|Pets (e.g. dogs", "|At 9 a.m. on", "|The U.S. Army", "|By J. R. Tolkien",
		"Ask us.| Dr.", "|Ask Prof. Ada and 'Mrs. Lee", "|Room No. 5", "|It takes approx. ten", "|Well... it",
		`He said "go."| Then`, "(It is shut.)| But", "**It is shut.**| But",
		"Hours|\r\n9 to", "Steps:|\n1. Open", "|1. ", "Steps:|\n  **2.** Open", "1. Open it.|\n2.",
		"九時に開きます。|入場は", "开门吗？|是", "「开门！」|他", "यह खुला है।| और", "|价格是3.5元",
	} {
		want, rest, _ := strings.Cut(marked, "|")
		assert.Equal(t, want, claims.Finished(want+rest), marked)
	}
}

func TestAStatementIsSettledOnceTheNextHasBegun(t *testing.T) {
	// The sign ¦ marks the end.
	for _, marked := range []string{
		"¦", "¦It is free.", "It is free. ¦It", "¦It is free. [doc", "It is free. [2] ¦It", "**It is free.**\n\n¦It",
		"1. It is free.\n¦2. It", "¦1. It is free.\n2.", "- It is free.\n¦  - It",
		"¦| Day | Hour |\n|---|---|\n| Mon | 9", "| Day | Hour |\n|---|---|\n| Mon | 9 |\n¦| Tue",
		"It is free.\n¦```text\nIt opens at 9.\nIt shuts at 5.\nIt", "```text\nIt opens at 9.\n¦```\nIt",
	} {
		want, rest, _ := strings.Cut(marked, "¦")
		_, length := claims.Settled(want + rest)
		assert.Equal(t, want, (want + rest)[:length], marked)
	}
}

func TestNoFurtherTextChangesASettledStatement(t *testing.T) {
	random := rand.New(rand.NewPCG(25, 25))
	parts := []string{"It is free.", "It costs $3.50 [1].", "Ask Dr. Lee!", "**Hours:**", "Pets (e.g. dogs) may come.", "開館は九時です。"}
	joints := []string{" ", " ", "\n", "\n\n", "\n- ", "\n1. ", "\n\n## "}
	for _, count := range []int{3, 5, 8, 8, 8, 8, 12, 12, 130} {
		answer, cuts := "Welcome.", []int{}
		for range count {
			answer += joints[random.IntN(len(joints))] + parts[random.IntN(len(parts))]
			cuts = append(cuts, len(strings.ToValidUTF8(answer[:len(answer)-random.IntN(9)], "")))
		}
		whole := claims.Split("", answer)
		for _, cut := range cuts {
			if settled, _ := claims.Settled(answer[:cut]); settled != nil {
				require.Equal(t, whole[:len(settled)], settled, answer[:cut])
			}
		}
	}
}
