package claims_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"candor/scoring/claims"
)

func framed(question, answer string) (all []string) {
	for _, s := range claims.Split(question, answer) {
		if s.Code {
			all = append(all, "CODE "+answer[s.Start:s.End])
		} else {
			all = append(all, s.Framed())
		}
	}
	return all
}

func TestEachStatementHasTheFrameThatItNeeds(t *testing.T) {
	const question = "Is parking free?"
	for answer, want := range map[string][]string{
		"No.":                              {"Is parking free? No."},
		"**No.** It costs $4 an hour.":     {"Is parking free? No.", "It costs $4 an hour."},
		"No. It costs $4.50 at Gate No. 5": {"Is parking free? No.", "It costs $4.50 at Gate No. 5"},
		"Ask Prof. Adeyemi or Dr. Lund at the desk. They know the *current* rates.": {
			"Ask Prof. Adeyemi or Dr. Lund at the desk.", "They know the current rates.",
		},
		"## Parking rates in the north lot\n\n- $4 an hour\n- Free for:\n  - guests": {
			"Parking rates in the north lot", "Parking rates in the north lot: $4 an hour", "Parking rates in the north lot: Free for:",
			"Free for: guests",
		},
		"You can pay in these two ways:\n1. By card\n2. In the app": {
			"You can pay in these two ways:", "You can pay in these two ways: By card", "You can pay in these two ways: In the app",
		},
		"| Lot | Day rate | Night rate |\n|---|---|---|\n| North | $12 | none |": {"Lot: North; Day rate: $12; Night rate: none"},
		`{"parking_is_free_today": false, "lots": [{"name": "North", "usd": 12}], "note": null}`: {
			"parking is free today: false", "lots: name: North, usd: 12",
		},
		"```json\n{\"day_rates\": [\"$12 in the north lot, every day.\"]}\n```": {"day rates: $12 in the north lot, every day."},
		"Run this to see all the rates.\n\n```sh\nrates --lot 7\n```":           {"Run this to see all the rates.", "CODE rates --lot 7"},
		"See [the rates](https://example.com/r?lot=2) for more.":                {"See the rates (https://example.com/r?lot=2) for more."},
		"Intro that is long enough.\r\n\r\n    It costs $4 for every hour.\r\n": {"Intro that is long enough.", "It costs $4 for every hour."},
		"Die Garage öffnet erst am 3. Mai wieder.":                              {"Die Garage öffnet erst am 3. Mai wieder."},
		"停车场每小时收费四元，不收现金。周末全天免费对所有住客开放。":                                        {"停车场每小时收费四元，不收现金。", "周末全天免费对所有住客开放。"},
		"It is free on every day.\n\nKind regards,\nThe Front Desk": {
			"It is free on every day.", "Is parking free? Kind regards,", "Kind regards, The Front Desk",
		},
		"✓": nil,
	} {
		require.Equal(t, want, framed(question, answer), answer)
	}
}

func TestNoFormattingHidesAClaim(t *testing.T) {
	const claim = "Tickets cost $45 at the door."
	for answer, want := range map[string][]string{
		"```\nDear Ms Lee, thank you for writing.\n\n" + claim + "\n```": {"Dear Ms Lee, thank you for writing.", claim},
		"```python\n" + claim + "\n```":                                  {claim},
		"~~~text\n" + claim:                                              {claim},
		"```yaml\nadult_ticket: $45\nhours:\n  opens: 6 am\n```":         {"adult ticket: $45", "hours: opens: 6 am"},
		"```csv\nticket,price\nadult,45\n```":                            {"ticket: adult; price: 45"},
		"```go\nx := price(1)\nprint(x)\n\n" + claim:                     {"CODE x := price(1)\nprint(x)", claim},
		"```\nx = price(1)\nprint(x)\n```":                               {"CODE x = price(1)\nprint(x)"},
		"[Tickets cost $45](https://example.com/t)":                      {"Tickets cost $45 (https://example.com/t)"},
		"| Tickets | $45 |\n|---|---|":                                   {"Tickets; $45"},
		"<pre>\nWe are open on every day.\n" + claim + "</pre>":          {"We are open on every day.", claim},
	} {
		assert.Equal(t, want, framed("", answer), answer)
	}
}

func TestCitationMarksAreSetApartAndStayWithTheirSentence(t *testing.T) {
	statements := claims.Split("", "It opens at nine on weekdays [1][2]. It is shut on all Sundays. [3] Read `rows[1]` or rows[0] (source 4).")
	var texts []string
	var cites [][]string
	for _, s := range statements {
		texts, cites = append(texts, s.Text), append(cites, s.Cites)
	}
	require.Equal(t, []string{"It opens at nine on weekdays.", "It is shut on all Sundays.", "Read rows[1] or rows[0]."}, texts)
	require.Equal(t, [][]string{{"1", "2"}, {"3"}, {"4"}}, cites)
}

func TestAnAnswerOfManySentencesIsCheckedWholeInFewParts(t *testing.T) {
	answer := strings.Repeat("It is so.\n", 6000) + "The end is near."
	statements := claims.Split("", answer)
	require.Less(t, len(statements), 260)
	require.Equal(t, len(answer), statements[len(statements)-1].End)
	said := 0
	for _, s := range statements {
		said += strings.Count(s.Text, "It is so.")
	}
	require.Equal(t, 6000, said)
}

func requireWellPlaced(t *testing.T, answer string) {
	t.Helper()
	start := 0
	for _, s := range claims.Split("Why?", answer) {
		require.True(t, start <= s.Start && s.Start < s.End && s.End <= len(answer), "%d to %d of %q", s.Start, s.End, answer)
		require.True(t, utf8.ValidString(s.Framed()), "%q", answer)
		start = s.Start
	}
}

func TestStatementsLieInOrderWithinAnyAnswer(t *testing.T) {
	pieces := []string{
		"\n", "\n\n", "\r\n", "\t", "  ", "- ", "1. ", "> ", "## ", "|", "|---|", "```", "```json\n",
		"```yaml\n", "```go\n", "a: b", "a,b", "<pre>",
		"**", "[1]", "{", "}", "[", "]", `"a":`, `"é"`,
		",", "No. ", "It is 4.5 m. ", "好。", ":", "<b>",
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		var answer strings.Builder
		for range random.IntN(20) {
			answer.WriteString(pieces[random.IntN(len(pieces))])
		}
		requireWellPlaced(t, answer.String())
	}
}

func FuzzSplit(f *testing.F) {
	for _, seed := range []string{
		"No. It is [1].", "- a\n  - b", "|a|b|\n|-|-|\n|1||", ` {"a": [{"b": "c d e f g h. I j"}]}`, "```json\n [1]\n```",
		"```yaml\na:\n  - b: c\n", "```\na,b\n1,2\n```", "```go\nx := 1\nIt is so now.",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, answer string) {
		requireWellPlaced(t, strings.ToValidUTF8(answer, ""))
	})
}
