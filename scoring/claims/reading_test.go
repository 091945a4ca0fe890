package claims_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/model/infer"
	"candor/scoring/claims"
	"candor/scoring/exchange"
	"candor/stream/event"
)

func countWords(s string) int { return len(strings.Fields(s)) }

// prepared is a claim with all the text that the model is to read for it.
type prepared struct {
	*claims.Claim
	infer.Reading
	read, hypothesis string
}

func prepareFor(fit claims.Fit, e event.Event) (all []prepared) {
	x := exchange.Reader{}.Read(e)
	a := claims.NewAnswer(&x)
	for _, r := range fit.Prepare(a, a.Where(func(c *claims.Claim) bool { return !c.Code }), countWords) {
		for i, claim := range r.Claims {
			var read []string
			for j, unit := range r.Evidence {
				if slices.Contains(claim.Hidden, j) {
					continue
				}
				if j == 0 || r.Evidence[j-1].Source != unit.Source {
					read = append(read, unit.Intro)
				}
				read = append(read, unit.Text)
			}
			text := strings.Join(strings.Fields(strings.Join(append(read, claim.Premise), " ")), " ")
			all = append(all, prepared{r.Of[i], r.Reading, text, claim.Hypothesis})
		}
	}
	return all
}

func prepare(e event.Event) []prepared { return prepareFor(claims.Fit{ReadsBlocks: true}, e) }

func withContext(response string, context ...string) event.Event {
	return event.Event{Prompt: "Can I return my AirPods?", Context: context, Response: &response}
}

func filler(count int) (all []string) {
	for i := range count {
		all = append(all, fmt.Sprintf("Batch %d of the sourdough needs rye flour, salt and warm water.", 3000+i))
	}
	return all
}

func TestEvidenceThatFitsIsReadWholeAndOnceForAllClaims(t *testing.T) {
	context := append(filler(200), "Earbuds are final sale.")
	both := prepare(withContext("You can return them within 30 days.\nWe pay for all the postage.", context...))
	require.Len(t, both[0].Claims, 2)
	for _, p := range both {
		require.True(t, strings.HasPrefix(p.read, strings.Join(context, " ")+" User: Can I return my AirPods?"), p.read)
		require.False(t, p.Searched)
	}
}

func TestLongerEvidenceIsSearchedForEachClaim(t *testing.T) {
	context := slices.Concat(filler(500), []string{"Café note. Refunds take nine days."}, filler(500), []string{"Postage is paid by us."})
	for mostWords, fit := range map[int]claims.Fit{3072: {ReadsBlocks: true}, 400: {}} {
		both := prepareFor(fit, withContext("Refunds take about nine days to come.\nWe pay for all the postage.", context...))
		require.Contains(t, both[0].read, "Refunds take nine days.")
		require.Contains(t, both[1].read, "Postage is paid by us.")
		require.Contains(t, both[0].Read, event.Location{Field: event.InContext, Index: 500, Start: 11, End: 34})
		for _, p := range both {
			require.True(t, p.Searched)
			for _, read := range p.Read {
				if read.Field == event.InContext {
					require.Contains(t, p.read, string([]rune(context[read.Index])[read.Start:read.End]))
				}
			}
			require.Less(t, countWords(p.read), mostWords)
		}
	}
}

// MCP servers send a whole file as one string in JSON.
func TestWhatIsFoundInALongJSONStringIsLocatedThere(t *testing.T) {
	const found = `Refunds take \"nine\" days.`
	padding := strings.Repeat(`Caf\u00e9 \ud83d\ude00 über rye flour.\n`, 2000)
	written := []rune(`{"text": "` + padding + found + `\n` + padding + `"}`)
	first := prepare(withContext("Refunds take about nine days to come.", string(written)))[0].Read[0]
	located := string(written[first.Start:first.End])
	require.Contains(t, located, found)
	require.Less(t, len(located), 500)
	require.True(t, strings.HasPrefix(located, "Caf") || strings.HasPrefix(located, "Refunds"), located)
}

func TestTheWholeConversationIsEvidenceAndEachResultFollowsItsCall(t *testing.T) {
	e, err := event.Parse([]byte(`{"response": "Redfinch costs $548 and leaves at 3:40 PM.", "messages": [
		{"role": "user", "content": "I have 4 pallets"},
		{"role": "assistant", "content": "They weigh two tonnes."},
		{"role": "user", "content": "Go on"},
		{"role": "assistant", "tool_calls": [{"id": "a", "function": {"name": "get_rates", "arguments": "{\"to\": \"Denver\"}"}},
		                                     {"id": "b", "function": {"name": "get_weather", "arguments": "{\"in\": \"Boise\"}"}}]},
		{"role": "tool", "tool_call_id": "b", "content": "Snow is falling."},
		{"role": "tool", "tool_call_id": "a", "content": "carrier,total_usd,leaves\r\nRedfinch,548,15:40\r\n"}]}`))
	require.NoError(t, err)
	require.Equal(t, "User: I have 4 pallets. Earlier answer: They weigh two tonnes. User: Go on. "+
		"Called get rates with to: Denver. Result of get rates: carrier: Redfinch; total usd: 548; leaves: 15:40. "+
		"Called get weather with in: Boise. Result of get weather: Snow is falling. 15:40 = 3:40 PM.", prepare(e)[0].read)
}

func TestATableIsCheckedInCodeInAnyOfItsForms(t *testing.T) {
	for form, table := range map[string]string{
		"CSV":      "hotel,price_usd\nAlder,140\nBirch,95\nCedar,120\n",
		"Markdown": "| Hotel | Price |\n|---|---|\n| Alder | $140 |\n| Birch | $95 |\n| Cedar | $120 |",
		"JSON":     `{"hotels": [{"name": "Alder", "price": 140}, {"name": "Birch", "price": 95}, {"name": "Cedar", "price": 120}]}`,
	} {
		for answer, feature := range map[string]string{"X is the cheapest hotel.": "wrong_rank", "X has a price of $95.": "wrong_row"} {
			require.Zero(t, prepare(withContext(strings.Replace(answer, "X", "Birch", 1), table))[0].Features[feature], form)
			require.Equal(t, 1.0, prepare(withContext(strings.Replace(answer, "X", "Cedar", 1), table))[0].Features[feature], form)
		}
	}
}

func TestALongTableThatIsCopiedIsComparedInCode(t *testing.T) {
	var records []string
	table := "| Invoice | Customer | Amount |\n|---|---|---|\n"
	for i := range 120 {
		records = append(records, fmt.Sprintf(`{"id": "INV-%d", "status": "open", "amount": %d.5, "customer": "Acme"}`, 700+i, 1100+i))
		table += fmt.Sprintf("| **INV-%d** | Acme | $1,%d.50 |\n", 700+i, 100+i)
	}
	read := func(old, changed string) []prepared {
		return prepare(withContext(strings.Replace(table, old, changed, 1), "["+strings.Join(records, ",")+"]"))
	}
	require.Len(t, read("", ""), 4)
	for _, c := range []struct {
		name, old, changed string
		sure               bool
	}{
		{"its neighbour's amount", "$1,170.50", "$1,171.50", true},
		{"among the rows that are checked together", "$1,210.50", "$1,012.50", true},
		{"a rounded amount", "$1,170.50", "$1,171", false},
		{"a remark", "INV-770** | Acme", "INV-770** | Acme (disputed)", false},
		{"an invented row", "**INV-770** | Acme | $1,170.50", "INV-9 | Acme | $5", false},
	} {
		all := read(c.old, c.changed)
		require.Len(t, all, 5, c.name)
		require.Contains(t, all[4].hypothesis, strings.Fields(strings.ReplaceAll(c.changed, "*", ""))[0], c.name)
		require.Equal(t, c.sure, all[4].Unfounded, c.name)
	}
}

func TestAToolCallMayChooseALimitButNotAnIDOrAnAmount(t *testing.T) {
	for arguments, want := range map[string]float64{
		"order id: A-1042, amount: 39.90, limit: 25": 0, "order id: A-1024, amount: 39.90": 1, "order id: A-1042, amount: 93.90": 1,
	} {
		p := prepare(withContext("Calling refund with "+arguments, "Order A-1042 was paid with $39.90."))[0]
		require.Equal(t, want, p.Features["missing_argument"], arguments)
	}
}

func TestAClaimIsReadAgainstThePassageThatItCites(t *testing.T) {
	for name, context := range map[string][]string{
		"by place": {"Refunds take nine days.", "Postage is free."},
		"by label": {"[2] Postage is free.", "[1] Refunds take nine days."},
		"joined":   {"Passage 1: Refunds take nine days.\n\nPassage 2: Postage is free."},
	} {
		cited := prepare(withContext("Refunds take nine days [2].\nRefunds take nine days [1].\nRefunds take nine days [7].", context...))
		require.NotContains(t, cited[0].read, "nine", name)
		require.Contains(t, cited[1].read, "nine", name)
		for i, p := range cited {
			require.Equal(t, i != 1, p.Unfounded, name)
		}
	}
}

func TestAnAccentMatchesHoweverItIsEncoded(t *testing.T) {
	const composed, decomposed = "It is run by Zo\u00eb M\u00fcller.", "It is run by Zoe\u0308 Mu\u0308ller."
	want := prepare(withContext(composed, composed))[0].Features
	require.Equal(t, want, prepare(withContext(composed, decomposed))[0].Features)
	require.Equal(t, want, prepare(withContext(decomposed, composed))[0].Features)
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
		for _, p := range prepareFor(claims.Fit{}, withContext("The highest a is 1 [1]. "+passage, passage, strings.Join(filler(40), " "))) {
			for _, at := range p.Read {
				if at.Field == event.InContext && at.Index == 0 {
					require.True(t, at.Start < at.End && at.End <= len([]rune(passage)), "%+v in %q", at, passage)
				}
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
	} {
		got := prepare(withContext(strings.ReplaceAll(cited, "URL", address), "Refunds take nine days."))
		require.Len(t, got, 1, cited)
		require.Equal(t, []any{want.hypothesis, want.Features, false}, []any{got[0].hypothesis, got[0].Features, got[0].Unfounded}, cited)
	}
	for _, list := range []string{"\n\nSource: [Shop help]URL", "\n\nSources:\n- [Shop help]URL\n- [Terms of 2024]URL"} {
		for _, p := range prepare(withContext(claim+"."+strings.ReplaceAll(list, "URL", address), "Refunds take nine days.")) {
			require.NotContains(t, p.hypothesis, "shop.example", list)
		}
	}
	for _, answer := range []string{"Visit [the refund form](https://shop.example/form) today.", "[The form](https://shop.example/form)"} {
		require.Equal(t, 1.0, prepare(withContext(claim+".\n\n"+answer, "Refunds take nine days."))[1].Features["missing_other"], answer)
	}
}
