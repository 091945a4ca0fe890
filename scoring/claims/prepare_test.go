package claims_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/scoring/claims"
	"candor/scoring/exchange"
	"candor/stream/event"
)

func countWords(s string) int { return len(strings.Fields(s)) }

func prepare(e event.Event) []claims.Prepared {
	x := exchange.Reader{}.Read(e)
	return claims.Prepare(&x, claims.Split(x.Question, x.Answer), countWords)
}

func withContext(response string, context ...string) event.Event {
	return event.Event{Prompt: "Can I return my AirPods?", Context: context, Response: &response}
}

func filler(count int) (all []string) {
	for i := range count {
		all = append(all, fmt.Sprintf("Batch %d of the sourdough needs rye flour, salt and warm water.", 3000+i))
	}
	return all
}

func TestAShortContextIsReadWholeWhateverWordsItShares(t *testing.T) {
	p := prepare(withContext("You can return them within 30 days.", "Items can be returned within 30 days.", "Earbuds are final sale."))[0]
	require.Equal(t, "Items can be returned within 30 days. Earbuds are final sale. User: Can I return my AirPods?", p.Pair.Premise)
	require.False(t, p.Searched)
	require.Equal(t, &event.Location{Field: event.InContext, Index: 0, End: 37}, p.Evidence)
}

func TestALongContextIsSearchedForEachClaim(t *testing.T) {
	context := slices.Concat(filler(500), []string{"Café note. Refunds take nine days."}, filler(500), []string{"Postage is paid by us."})
	prepared := prepare(withContext("Refunds take about nine days to come.\nWe pay for all the postage.", context...))
	require.Contains(t, prepared[0].Pair.Premise, "Refunds take nine days.")
	require.Contains(t, prepared[1].Pair.Premise, "Postage is paid by us.")
	require.Equal(t, &event.Location{Field: event.InContext, Index: 500, Start: 11, End: 34}, prepared[0].Evidence)
	for _, p := range prepared {
		require.True(t, p.Searched)
		require.Contains(t, p.Read, *p.Evidence)
		for _, read := range p.Read {
			if read.Field == event.InContext {
				require.Contains(t, p.Pair.Premise, string([]rune(context[read.Index])[read.Start:read.End]))
			}
		}
		require.Less(t, countWords(p.Pair.Premise), 400)
	}
}

func TestToolCallsTablesAndTheUsersWordsAreEvidence(t *testing.T) {
	e, err := event.Parse([]byte(`{"response": "Redfinch costs $548 and leaves at 3:40 PM.", "messages": [
		{"role": "user", "content": "I have 4 pallets"},
		{"role": "assistant", "content": "Redfinch is always free.",
		 "tool_calls": [{"function": {"name": "get_rates", "arguments": "{\"to\": \"Denver\"}"}}]},
		{"role": "tool", "content": "carrier,total_usd,leaves\r\nRedfinch,548,15:40\r\n"}]}`))
	require.NoError(t, err)
	p := prepare(e)[0]
	const read = "User: I have 4 pallets. Called get rates with to: Denver. Result: carrier: Redfinch; total usd: 548; leaves: 15:40."
	require.True(t, strings.HasPrefix(p.Pair.Premise, read), p.Pair.Premise)
	require.Contains(t, p.Pair.Premise, "15:40 = 3:40 PM")
	require.NotContains(t, p.Pair.Premise, "always free", "what the assistant said before is no evidence")
	require.Equal(t, &event.Location{Field: event.InMessages, Index: 2, Start: 26, End: 44}, p.Evidence)
}

func TestAClaimIsReadAgainstThePassageThatItCites(t *testing.T) {
	for name, context := range map[string][]string{
		"by place": {"Refunds take nine days.", "Postage is free."},
		"by label": {"[2] Postage is free.", "[1] Refunds take nine days."},
		"joined":   {"Passage 1: Refunds take nine days.\n\nPassage 2: Postage is free."},
	} {
		prepared := prepare(withContext("Refunds take nine days [2].\nRefunds take nine days [1].\nRefunds take nine days [7].", context...))
		require.NotContains(t, prepared[0].Pair.Premise, "nine", name)
		require.Contains(t, prepared[1].Pair.Premise, "nine", name)
		for i, p := range prepared {
			require.Equal(t, i == 2, p.DanglingCitation, name)
		}
	}
}

func TestAValueThatCannotBeDerivedIsAFeature(t *testing.T) {
	const context = "The lamp costs $37.25 and the shade costs $12.50."
	require.Zero(t, prepare(withContext("Together they cost $49.75.", context))[0].Features["missing_number"])
	require.Equal(t, 1.0, prepare(withContext("Together they cost $48.35.", context))[0].Features["missing_number"])
	require.Equal(t, 1.0, prepare(withContext("See https://example.com/lamp for more.", context))[0].Features["missing_other"])
}

func FuzzEvidence(f *testing.F) {
	for _, seed := range []string{
		"a,b\n1,2\n", "|a|b|\n|-|-|\n|1|2|", ` [{"a": {"b": "c"}}, 1]`, "[1] One. Two", `{"a": "` + filler(1)[0] + `"}`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, passage string) {
		passage = strings.ToValidUTF8(passage, "")
		for _, p := range prepare(withContext("The a is 1 [1]. "+passage, passage, "Two.")) {
			if at := p.Evidence; at != nil && at.Field == event.InContext && at.Index == 0 {
				require.True(t, at.Start < at.End && at.End <= len([]rune(passage)), "%+v in %q", at, passage)
			}
		}
	})
}

func TestALinkThatCitesIsNoPartOfTheClaim(t *testing.T) {
	const claim, address = "Refunds take nine days to come", "(https://shop.example/help_(en)?page=7)"
	want := prepare(withContext(claim+".", "Refunds take nine days."))[0]
	for _, cited := range []string{
		claim + " ([source]URL).", claim + ". ([Shop help]URL)", claim + " ([shop.example]URL, [Help. Refunds]URL).", claim + " [1]URL.",
		claim + ".[[2]]URL", claim + " (see [the help page]URL).", "Refunds [take nine days]URL to come.", claim + " [Source]URL.",
		claim + ".\n\nSource: [Shop help]URL", claim + ".\n- [Shop help]URL\n- [Terms of 2024]URL",
	} {
		got := prepare(withContext(strings.ReplaceAll(cited, "URL", address), "Refunds take nine days."))
		require.Len(t, got, 1, cited)
		require.Equal(t, []any{want.Pair, want.Features, false}, []any{got[0].Pair, got[0].Features, got[0].DanglingCitation}, cited)
	}
	for _, answer := range []string{"Visit [the refund form](https://shop.example/form) today.", "[The form](https://shop.example/form)"} {
		require.Equal(t, 1.0, prepare(withContext(answer, "Refunds take nine days."))[0].Features["missing_other"], answer)
	}
}
