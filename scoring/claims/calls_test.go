package claims_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/scoring/claims"
	"candor/scoring/exchange"
	"candor/stream/event"
)

func prepareCall(name, arguments string) []claims.Claim {
	e := event.Event{
		Prompt:    "Order A-1042 cost $39.90. I'm ana.ruiz@post.example, on 07700 900418.",
		ToolCalls: []json.RawMessage{fmt.Appendf(nil, `{"name": %q, "arguments": %s}`, name, arguments)},
	}
	a := claims.NewAnswer(exchange.Reader{}.ReadCalls(e))
	(&claims.Fit{ReadsBlocks: true}).Prepare(a, a.Where(func(*claims.Claim) bool { return true }), countWords)
	return a.Claims
}

func TestACallIsWrittenAsAClaimWithoutItsCodeOrSearch(t *testing.T) {
	for arguments, want := range map[string][]string{
		`{"order_id": "A-1042", "amount": 89.99, "note": null}`:   {"Calling refund order with order id: A-1042, amount: 89.99."},
		`{"orderId": "A-1042", "to": {"cardIds": ["c1", "c2"]}}`:  {"Calling refund order with order id: A-1042, to: (card ids: (c1, c2))."},
		`{"query": "broken lamp", "on": "2027-01-04"}`:            {"Calling refund order with on: 2027-01-04 (Monday)."},
		`{"sql": "SELECT 1 FROM orders", "query": "broken lamp"}`: nil,
	} {
		var got []string
		for _, claim := range prepareCall("refundOrder", arguments) {
			got = append(got, claim.Text)
		}
		require.Equal(t, want, got, arguments)
	}
}

func TestAnIDOrAnAddressThatNobodyGaveIsUnfounded(t *testing.T) {
	for arguments, want := range map[string]bool{
		`{"order_id": "a1042"}`:                         false,
		`{"order_id": "A-1024"}`:                        true,
		`{"order_ids": ["A-1042", "B-7730"]}`:           true,
		`{"customer_id": 5521907}`:                      true,
		`{"to": ["Ana.Ruiz@post.example"]}`:             false,
		`{"contact": "ruiz.a@post.example"}`:            true,
		`{"phone": "+447700900418"}`:                    false,
		`{"phone": "+447700900772"}`:                    true,
		`{"calendar_id": "primary", "page_number": 2}`:  false,
		`{"request_id": "r-88213", "to": "2027-02-01"}`: false,
	} {
		require.Equal(t, want, prepareCall("act", arguments)[0].Unfounded, arguments)
	}
	require.Zero(t, prepareCall("ship", `{"order_id": "A-1042", "street1": "Mill Lane"}`)[0].Features["missing_argument"])
}

func FuzzCallArguments(f *testing.F) {
	f.Add(`{"to": "+", "on": "2027-01-04T09:00", "ids": [[1], {"id": "é1"}]}`)
	f.Fuzz(func(t *testing.T, arguments string) {
		quoted, err := json.Marshal(arguments)
		require.NoError(t, err)
		for _, claim := range prepareCall("act", string(quoted)) {
			require.NotEmpty(t, claim.Text)
		}
	})
}
