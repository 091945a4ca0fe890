package values

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// checkTable returns the findings of one kind.
func checkTable(table Table, kind Kind, claim string) []Finding {
	var rows []string
	for _, row := range table.Rows {
		rows = append(rows, strings.Join(row, "; "))
	}
	e := Index(context.Background(), []string{strings.Join(rows, "\n")})
	e.AddTable(table)
	return slices.DeleteFunc(e.Check(Claim{Text: claim, Near: []int{0}}), func(f Finding) bool { return f.Kind != kind })
}

var hotels = Table{
	Columns: []string{"hotel", "area", "price", "rating"},
	Rows: [][]string{
		{"Alder", "harbour", "$140", "4.7"}, {"Birch", "airport", "$95", "3.9"}, {"Cedar", "harbour", "$121", "4.1"},
		{"Damson", "harbour", "$188", "4.4"}, {"Elm", "airport", "$103", "4.2"}, {"Total", "", "$647", ""},
	},
}

func TestAClaimAboutTheRowsOfATableIsCheckedAndToldTheTruth(t *testing.T) {
	for _, c := range []struct {
		claim  string
		kind   Kind
		status Status
		note   string
	}{
		{"Birch is the cheapest.", Rank, Stated, "Birch has the lowest price, $95"},
		{"Elm is the cheapest.", Rank, Missing, "Birch has the lowest price, $95"},
		{"Elm is the second cheapest.", Rank, Stated, "Elm has the second lowest price, $103"},
		{"Damson is the most expensive.", Rank, Stated, "Damson has the highest price, $188"},
		{"Damson has the highest rating.", Rank, Missing, "Alder has the highest rating, 4.7"},
		{"Cedar is the cheapest at the harbour.", Rank, Stated, "Cedar has the lowest price, $121, of those with area: harbour"},
		{"There are 3 hotels at the harbour.", Count, Stated, "3 of 5 have area: harbour"},
		{"Four hotels are at the harbour.", Count, Missing, "3 of 5 have area: harbour"},
		{"Cedar costs $140.", Row, Missing, "Cedar has price: $121"},
		{"The harbour hotels come to $449 in all.", Number, Derived, "Σ price (area: harbour) = $449"},
	} {
		findings := checkTable(hotels, c.kind, c.claim)
		if assert.Len(t, findings, 1, c.claim) {
			assert.Equal(t, []any{c.status, c.note}, []any{findings[0].Status, findings[0].Note}, c.claim)
		}
	}
}

func TestATableSaysNothingOfAClaimThatIsUnclear(t *testing.T) {
	for _, claim := range []string{"Elm is the best.", "Elm is the cheapest with a pool.", "Elm has at least a bar."} {
		assert.Empty(t, checkTable(hotels, Rank, claim), claim)
	}
	assert.Empty(t, checkTable(hotels, Row, "Cedar costs less than Alder, at $140."))
}

func TestOnlyTheRowWithTheLeastPriceIsTheCheapest(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 3))
	names := []string{"Alder", "Birch", "Cedar", "Damson", "Hazel", "Larch", "Maple", "Rowan"}
	for range 50 {
		table, prices := Table{Columns: []string{"name", "price"}}, []int{}
		for _, name := range names[:2+random.IntN(len(names)-1)] {
			prices = append(prices, 95+random.IntN(10))
			table.Rows = append(table.Rows, []string{name, fmt.Sprint(prices[len(prices)-1])})
		}
		for i, price := range prices {
			findings := checkTable(table, Rank, names[i]+" is the cheapest.")
			require.Len(t, findings, 1)
			require.Equal(t, price == slices.Min(prices), findings[0].Status == Stated, "row %d of %v", i, table.Rows)
		}
	}
}

func FuzzTable(f *testing.F) {
	f.Add("name,price,open\nAlder,$5,yes\nBirch,7 kg,no\nCedar,,no", "Alder is the second cheapest of the 2 that are open, at $7.")
	f.Fuzz(func(t *testing.T, written, claim string) {
		lines := strings.Split(written, "\n")
		table := Table{Columns: strings.Split(lines[0], ",")}
		for _, line := range lines[1:] {
			if cells := strings.Split(line, ","); len(cells) == len(table.Columns) {
				table.Rows = append(table.Rows, cells)
			}
		}
		for _, kind := range []Kind{Rank, Count, Row} {
			for _, found := range checkTable(table, kind, claim) {
				require.True(t, 0 <= found.Start && found.Start < found.End && found.End <= len(claim), found)
			}
		}
	})
}
