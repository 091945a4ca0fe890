package values

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// check treats each line of evidence as a near passage.
func check(evidence, claim string, earlier ...string) []Finding {
	passages := strings.Split(evidence, "\n")
	near := make([]int, len(passages))
	for i := range near {
		near[i] = i
	}
	return Index(context.Background(), passages).Check(Claim{Text: claim, Near: near, Earlier: earlier})
}

// example has its claim's value of interest between « and ».
type example struct{ evidence, claim, note string }

func expect(t *testing.T, status Status, examples []example) {
	for _, e := range examples {
		t.Run(e.claim, func(t *testing.T) {
			before, rest, _ := strings.Cut(e.claim, "«")
			text, after, _ := strings.Cut(rest, "»")
			claim := before + text + after
			for _, f := range check(e.evidence, claim) {
				if f.Start < len(before+text) && f.End > len(before) {
					assert.Equal(t, text, claim[f.Start:f.End])
					assert.Equal(t, status, f.Status)
					assert.Equal(t, e.note, f.Note)
					return
				}
			}
			t.Error("no finding")
		})
	}
}

func TestStated(t *testing.T) {
	expect(t, Stated, []example{
		{"It costs $40.", "Pay «$40».", ""},
		{`{"total": 52.3}`, "Pay «$52.30».", "52.3 = $52.30"},
		{`{"amount_cents": 1380}`, "Pay «$13.80».", "1380 cents = $13.80"},
		{`{"balance": 2724.5}`, "Quedan «2.724,50 €».", "2724.5 = 2.724,50 €"},
		{`{"limit": 4000}`, "Bis zu «4.000 €».", "4000 = 4.000 €"},
		{"12500 visits", "Il y a eu «12 500» visites.", "12500 = 12 500"},
		{"245 seats", "It has «two hundred and forty-five» seats.", "245 = two hundred and forty-five"},
		{"Sales were 2,500,000.", "Sales hit «$2.5M».", "2,500,000 = $2.5M"},
		{"35000 users", "共有«3.5万»用户", "35000 = 3.5万"},
		{`{"rate": 0.125}`, "It is «12.5%».", "0.125 = 12.5%"},
		{"id,booked,missed\nNorth,800,640", "North booked «800».", ""},
		{"Allow 5-10 kg.", "At least «5 kg».", ""},
		{"Leaves 15:40.", "It leaves at «3:40 PM».", "15:40 = 3:40 PM"},
		{`{"at": "2025-03-04T09:05:00Z"}`, "On «Tuesday, March 4».", "2025-03-04 = Tuesday, March 4"},
		{`{"at": "2025-03-04T09:05:00Z"}`, "At «9:05 am».", "09:05:00Z = 9:05 am"},
		{`{"at": 1700000000}`, "On «November 14, 2023».", "1700000000 = November 14, 2023"},
		{`{"created_ms": 1700000000000}`, "At «22:13».", "1700000000000 ms = 22:13"},
		{"Expires 30/06/2026.", "Hasta el «30 de junio de 2026».", "30/06/2026 = 30 de junio de 2026"},
		{"Due 2026-07-09.", "«7月9日»まで", "2026-07-09 = 7月9日"},
		{"Booking lr_2291.", "Ref «LR-2291».", "lr_2291 = LR-2291"},
		{"Call +1 415 555 0142.", "Call «(415) 555-0142».", "+1 415 555 0142 = (415) 555-0142"},
		{"Card 4111 1111 1111 4471.", "It ends in «4471».", ""},
		{"See https://example.com/help/.", "Go to «example.com/help».", ""},
	})
}

func TestANearMissIsToldTheRightValue(t *testing.T) {
	expect(t, Missing, []example{
		{"Soup is $6.25 and bread $2.50.", "Both cost «$8.25».", "$6.25 + $2.50 = $8.75"},
		{`[{"usd": 18.4}, {"usd": 27.15}, {"usd": 9.8}]`, "You spent «$58.35».", "Σ usd = $55.35"},
		{"Soup is $6.25 and bread $2.50.", "Both cost «$18.35».", ""},
		{`{"temp_c": -7}`, "It is «7°C».", ""},
	})
}

func TestDerived(t *testing.T) {
	expect(t, Derived, []example{
		{"Overtime is $36 an hour.\nI did 6 hours.", "6 × $36 = «$216»", "6 × $36 = $216"},
		{`{"water_temp_c": 28}`, "It is «82°F».", "28 °C = 82°F"},
		{"Down for 270 minutes.", "That is «4.5 hours».", "270 minutes = 4.5 hours"},
		{`{"duration_s": 4200}`, "It took «1 hour and 10 minutes».", "4200 s = 1 hour and 10 minutes"},
		{"2093114 objects", "About «2.1 million» objects.", "2093114 ≈ 2.1 million"},
		{"It was $18,240, then $21,915.", "Up «$3,675».", "$21,915 − $18,240 = $3,675"},
		{"From 200 to 274.", "Up «37%».", "(274 − 200) ÷ 200 = 37%"},
		{"It is $84, with 25% off.", "Pay «$63».", "$84 − 25% = $63"},
		{"It is $9 a seat plus $80.\nWe have 23 seats.", "It comes to «$287».", "$9 × 23 + $80 = $287"},
		{"It is $19 a month.", "That is «$228» a year.", "12 × $19 = $228"},
		{"day,pallets\nMon,42\nTue,57\nWed,38\nThu,66", "In all «203».", "Σ pallets = 203"},
		{"night,rate_usd\nThu,160\nFri,210\nSat,233", "On average «$201».", "Σ rate_usd ÷ 3 = $201"},
		{"{\"id\": \"a\"}\n{\"id\": \"b\"}\n{\"id\": \"c\"}", "There are «3» orders.", "# = 3"},
		{"Bought 3 June, with 35 days to return.", "Until «8 July».", "3 June + 35 days = 8 July"},
		{"Starts 23:30 and takes 45 minutes.", "Ends «12:15 AM».", "23:30 + 45 minutes = 12:15 AM"},
		{"From 06:45 to 15:15.", "That is «8.5 hours».", "(06:45 → 15:15) = 8.5 hours"},
	})
}

func TestMissing(t *testing.T) {
	expect(t, Missing, []example{
		{"Overtime is $36 an hour.\nI did 6 hours.", "6 × $36 = «$226»", "6 × $36 = $216"},
		{"Down for 270 minutes.", "That is «3.5 hours».", "270 minutes = 4.5 hours"},
		{"Allow 1 hour.", "Allow «1 hour 20 minutes».", "1 hour = 60 minutes"},
		{"Wait 30 days.", "Pay «$30».", ""},
		{"It is $20, and 15 kg.", "Pay «$35».", ""},
		{"Leaves 15:40.", "It leaves at «3:40 AM».", ""},
		{"Due 2025-03-04.", "On «Monday, March 4».", ""},
		{"Due March 4.", "On «March 4, 2019».", ""},
		{"Two flights were cancelled.", "«Three» flights were cancelled.", ""},
		{"Booking LR-2291.", "Ref «LR-2219».", ""},
		{"See example.com/help.", "Go to «https://example.com/refunds».", ""},
	})
}

func TestNotValues(t *testing.T) {
	assert.Empty(t, check("Nothing.", "2. The blue one may be best [1], as passage 3 says. Wait a second."))
}

func TestOperandsAreNearOrSound(t *testing.T) {
	e := Index(context.Background(), []string{"Rent is $1,310.", "Parking is $106.", "Water is $47."})
	status := func(claim string, near []int, earlier ...string) Status {
		return e.Check(Claim{Text: claim, Question: "What is the total?", Near: near, Earlier: earlier})[0].Status
	}
	assert.Equal(t, Stated, status("$106", nil))
	assert.Equal(t, Missing, status("$1,416", []int{0, -1, 9}))
	assert.Equal(t, Derived, status("$1,416", []int{0}, "Parking is $106."))
	assert.Equal(t, Missing, status("$1,417", []int{0}, "Parking is $107."))
	assert.Equal(t, []int{0, 1}, e.Check(Claim{Text: "$1,416 in all", Near: []int{2, 1, 0}})[0].Passages)
}

func TestADerivationNeedsAReasonInTheClaimOrTheQuestion(t *testing.T) {
	e := Index(context.Background(), []string{"A haircut is $24, a colour $68, a shave $15, a perm $85 and a wash $9."})
	status := func(question, claim string) Status {
		findings := e.Check(Claim{Text: claim, Question: question, Near: []int{0}})
		return findings[len(findings)-1].Status
	}
	for _, invented := range []string{"92", "44", "39", "17", "100", "77", "48"} {
		assert.Equal(t, Missing, status("How much is a perm?", "A perm is $"+invented+"."), invented)
	}
	assert.Equal(t, Derived, status("How much is a perm?", "A haircut and a colour come to $92."))
	assert.Equal(t, Derived, status("What is the total for a haircut and a colour?", "It is $92."))
	assert.Equal(t, Derived, status("", "At $24 and $68, that is $92."))
	assert.Equal(t, Derived, status("", "A colour costs $44 more."))
	assert.Equal(t, Missing, status("", "Both cost $44."))
}

func TestRightSumsAreDerivedAndWrongTwinsAreNot(t *testing.T) {
	random, caught := rand.New(rand.NewPCG(1, 2)), 0
	for range 200 {
		a, b, c := 100+random.IntN(900), 100+random.IntN(900), 100+random.IntN(900)
		evidence := fmt.Sprintf("Flights were $%d.\nThe hotel was $%d.\nMeals were $%d.", a, b, c)
		right := check(evidence, fmt.Sprintf("In all $%d.", a+b+c))[0]
		require.Equal(t, Derived, right.Status, evidence)
		require.Positive(t, right.Chance)
		if check(evidence, fmt.Sprintf("In all $%d.", a+b+c+1+random.IntN(99)))[0].Status == Missing {
			caught++
		}
	}
	assert.GreaterOrEqual(t, caught, 195)
}

func TestConcurrentChecksAgree(t *testing.T) {
	e := Index(context.Background(), []string{"It is $84, with 25% off, until 3 June."})
	run := func() []Finding {
		return e.Check(Claim{Text: "Pay $63 by June 3.", Near: []int{0}, Earlier: []string{"It was $84."}})
	}
	want := run()
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() { assert.Equal(t, want, run()) })
	}
	group.Wait()
}

func TestHostileDigitsTakeBoundedWork(t *testing.T) {
	var distinct strings.Builder
	for i := 0; distinct.Len() < 1<<20; i++ {
		fmt.Fprintf(&distinct, "$%d ", i*7919)
	}
	for _, piece := range []string{"9", "12,34.5-6:7/8 ", distinct.String()} {
		text, start := strings.Repeat(piece, max(1, 1<<20/len(piece))), time.Now()
		claim := strings.ReplaceAll(text, "1", "3")
		findings := Index(context.Background(), []string{text}).Check(Claim{claim, claim, make([]int, 1000), []string{claim, claim, claim}})
		assert.LessOrEqual(t, len(findings), maxValues)
		assert.Less(t, time.Since(start), time.Minute) // quadratic work would take hours
		t.Log(time.Since(start))
	}
}

func FuzzCheck(f *testing.F) {
	f.Add(`{"at": "2025-03-04T09:05:00Z", "amount_cents": 1380}`, "Tuesday, March 4 at 9:05 am: 6 × $2.30 = $13.80")
	f.Add("a,b_kg\n1,2\n3,4", "5 $6 about two-thirds, 3–5 June, 1½ lb, 三万元, a@b.com, v1.2.3")
	f.Fuzz(func(t *testing.T, evidence, claim string) {
		end := 0
		for _, finding := range check(evidence, claim, evidence) {
			require.True(t, end <= finding.Start && finding.Start < finding.End && finding.End <= len(claim), finding)
			require.True(t, 0 <= finding.Chance && finding.Chance <= 1, finding)
			require.Equal(t, finding.Status == Derived, finding.Chance > 0, finding)
			end = finding.End
		}
	})
}
