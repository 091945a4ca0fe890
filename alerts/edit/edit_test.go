package edit_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"candor/alerts/edit"
	"candor/scoring/claims"
	"candor/stream/event"
)

// judged doubts the statements that hold "BAD", and takes thanks for an aside.
func judged(answer string) (all []edit.Statement) {
	for _, s := range claims.Split("", answer) {
		span := event.Span{Start: s.Start, End: s.End}
		statement := edit.Statement{Span: span, Verdict: event.Supported, Aside: strings.HasPrefix(s.Text, "Thanks")}
		if strings.Contains(s.Text, "BAD") {
			statement.Verdict = event.Contradicted
		}
		all = append(all, statement)
	}
	return all
}

func trimmed(answer string) string {
	doubted, _ := edit.Doubted(answer, judged(answer))
	return edit.Trim(answer, doubted)
}

func TestTrimmingLeavesNoEmptyMarkupOrLeadIn(t *testing.T) {
	for response, want := range map[string]string{
		"It is free. It is BAD here. It has a café.":                    "It is free. It has a café.",
		"It is BAD.\n\nIt is free.\n\nAlso BAD.\n\nCome soon.":          "It is free.\n\nCome soon.",
		"Prices:\n- Adults pay 5\n- **Dogs** are BAD\n- Cats pay 1":     "Prices:\n- Adults pay 5\n- Cats pay 1",
		"It is free.\n\nThe rules:\n\n1. One is BAD\n2. Two is BAD":     "It is free.",
		"It is free. The rules:\n- One is BAD":                          "It is free. The rules:",
		"## Hours\nThey are BAD.\n## Prices\nIt is free.":               "## Prices\nIt is free.",
		"| Day | Hour |\n|---|---|\n| Mon | BAD |\n| Tue | 9 |":         "| Day | Hour |\n|---|---|\n| Tue | 9 |",
		"It is free.\n\n| Day | Hour |\n|---|---|\n| Mon | BAD |":       "It is free.",
		"Run this:\n\n```\na\n\n\nb\n```\n\nIt is BAD. It takes a day.": "Run this:\n\n```\na\n\n\nb\n```\n\nIt takes a day.",
		"入場は無料です。開館はBADです。カフェがあります。":                                    "入場は無料です。カフェがあります。",
	} {
		require.Equal(t, want, trimmed(response))
	}
}

func TestTrimmingKeepsEverySoundSentence(t *testing.T) {
	random := rand.New(rand.NewPCG(17, 17))
	joints := []string{" ", "\n", "\n\n", "\n- ", "\n1. ", "\n> ", "\n\nThese too:\n- "}
	for range 500 {
		response, sound := "Welcome to the café.", 0
		for range random.IntN(8) {
			kind := random.IntN(2)
			response, sound = response+joints[random.IntN(len(joints))]+[]string{"This is BAD news.", "This is sound."}[kind], sound+kind
		}
		left := trimmed(response)
		require.Equal(t, sound, strings.Count(left, "This is sound."), response)
		require.NotRegexp(t, `(?m)BAD|news|^(-|1\.|>)\s*$`, left)
	}
}

func TestAYesANoOrADoneGoesWithTheClaimThatItAnnounces(t *testing.T) {
	for answer, want := range map[string]string{
		"Yes! Gyms are BAD. Towels are free.":                   "Towels are free.",
		"**No, it doesn't.** Thanks for asking. It is BAD.":     "Thanks for asking.",
		"Yes! Gyms are free. Towels are BAD.":                   "Yes! Gyms are free.",
		"Done! ✅\n\nThe hotel is cancelled. The refund is BAD.": "The hotel is cancelled.",
		"¡Sí! El gimnasio es BAD. Hay toallas.":                 "Hay toallas.",
		"No dogs may come. Cats are BAD.":                       "No dogs may come.",
		"Towels are BAD. Gyms? Yes.":                            "Gyms? Yes.",
	} {
		assert.Equal(t, want, trimmed(answer))
	}
}

func TestAListIsNumberedAnew(t *testing.T) {
	for answer, want := range map[string]string{
		"1. Open it\n2. BAD one\n3. Shut it\n4. Go home":                       "1. Open it\n2. Shut it\n3. Go home",
		"1) BAD one\n2) Shut it\n\nOr else:\n\n1) Walk on\n2) Go home":         "1) Shut it\n\nOr else:\n\n1) Walk on\n2) Go home",
		"1. Open it\n   1. BAD one\n   2. Push it\n2. Shut it":                 "1. Open it\n   1. Push it\n2. Shut it",
		"1. Open it\n1. BAD one\n1. Shut it":                                   "1. Open it\n1. Shut it",
		"Step 1: Open it.\n\nStep 2: Do BAD things.\n\nStep 3: Shut it again.": "Step 1: Open it.\n\nStep 2: Shut it again.",
	} {
		assert.Equal(t, want, trimmed(answer))
	}
}

func TestAStreamHoldsBackWhatWouldGoWithALaterClaim(t *testing.T) {
	for answer, want := range map[string]int{
		"Yes!": 0, "Yes! Thanks for asking.": 0, "Yes! Gyms are free.": 2, "Thanks for asking. Yes!": 1,
		"Gyms are free.\n\nThe rules:": 1, "## Rules\nGyms are free.": 2, "Thanks! Done! The hotel is cancelled.": 1,
	} {
		assert.Equal(t, want, edit.Releasable(answer, judged(answer)), answer)
	}
}

func TestAReplacementGoesOnFromWhatWasShownAndDoesNotRepeatIt(t *testing.T) {
	const shown = "Entry is free today. "
	for replacement, want := range map[string]string{
		"Entry is free today. It opens at 9.": "It opens at 9.",
		"It opens at 9. Entry is free today.": "\n\nIt opens at 9.",
		"It opens at 9.\n\nIt has a café.":    "\n\nIt opens at 9.\n\nIt has a café.",
		"Entry is free today.":                "",
	} {
		assert.Equal(t, shown+want, edit.Continue(shown, replacement))
	}
}

func FuzzWhatWasShownIsNeverTakenBack(f *testing.F) {
	f.Add("It is free.\n", "It is free.\n\nI left out a part.")
	f.Fuzz(func(t *testing.T, shown, replacement string) {
		require.True(t, strings.HasPrefix(edit.Continue(shown, replacement), shown))
	})
}
