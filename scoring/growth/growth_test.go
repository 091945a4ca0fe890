// Package growth_test checks that no routine that reads users' text takes more than about linear time.
package growth_test

import (
	"context"
	"flag"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"candor/model/hub"
	"candor/model/tokenizer"
	"candor/scoring/claims"
	"candor/scoring/exchange"
	"candor/scoring/text"
	"candor/scoring/values"
	"candor/stream/event"
)

var (
	smallBytes = flag.Int("bytes", 1500, "the size of the smaller text")
	mixtures   = flag.Int("mixtures", 4, "how many random shapes to try")
)

// A shape is the parts of a text. Its second part is repeated, and so is its fourth, and so on.
type shape []string

func (s shape) text(bytes int) (joined string) {
	for i, part := range s {
		if i%2 == 1 {
			part = strings.Repeat(part, bytes/(len(s)/2)/len(part))
		}
		joined += part
	}
	return joined
}

var shapes = []shape{
	{"It is so.", " ", "Yes."}, {"It is so.", ")", " Yes."}, {"It is so.", " \u200b", "Yes."}, {"So.", "\n", "Yes."},
	{"", "a", ""}, {"", "y", ""}, {"", "1", ""}, {"", ".", ""}, {"a", "\u0301", ""}, {"", "好", ""},
	{"", ">", " a"}, {"", "- ", "a"}, {"", "*", "a"}, {"", "[", ""}, {"", "1. ", "a"}, {"a|b\n-|-\n", "|", ""},
	{"", "The lamp costs $37.25 on 3 May. ", ""}, {"", "Dr. ", ""}, {"", "a\n\n", ""}, {"", "1,2\n", ""}, {"[", `{"a":1},`, "1]"},
	{"", "<think>", ""}, {"", "<think>a</think>b", ""}, {"", "```\n", ""}, {"", "[a](", ""}, {"", "a.b@", ""}, {"", "【[1]", ""},
	{"", "|a", "\n", "|-", "\n", "b\n"}, {"", "- ", "a", "\n", "b"}, {"", "[1] a.\n", "", "[2]"}, {"", "([a](/b) ", ""},
	{"```yaml\na:\n", "  b: 1\n", ""}, {"```go\n", "x = 1\nIt is so now.\n", ""}, {"lamp,price\n", "Lamp,5\n", ""},
	{"", "Context:\n", ""}, {"", "Sorry, ", ""}, {"", "a [1]. ", ""}, {"", "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~", ""},
}

var pieces = []string{
	" ", "\n", "\n\n", "\t", ".", ". ", ",", ":", "?", "-", "- ", "> ", "#", "|", "|-", "*", "**", "_", "`", "```", "[", "]", "(", ")", "{",
	`"`, "<", "</think>", "<doc ", "[1]", "](", "a", "A", "No. ", "1", "$", "%", "://", "www.", "@", "好", "。", "Q:", " and ", "  - ", "=",
}

func randomShapes(count int) (all []shape) {
	random := rand.New(rand.NewPCG(1, 1))
	some := func(count int) (s string) {
		for range count {
			s += pieces[random.IntN(len(pieces))]
		}
		return s
	}
	for range count {
		all = append(all, shape{some(random.IntN(3)), some(1 + random.IntN(3)), some(random.IntN(3)), some(1 + random.IntN(2)), "a"})
	}
	return all
}

func routines(t *testing.T) map[string]func(s string) {
	bpe, err := tokenizer.Fetch(t.Context(), hub.FromEnv(), "HuggingFaceTB/SmolLM2-135M-Instruct")
	require.NoError(t, err)
	unigram, err := tokenizer.FetchUnigram(t.Context(), hub.FromEnv(), "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli")
	require.NoError(t, err)
	prepare := func(answer, context string) {
		a := claims.NewAnswer(&exchange.Exchange{Question: "Why?", Answer: answer, Sources: []exchange.Source{{Text: context}}})
		fit := claims.Fit{ReadsBlocks: true}
		fit.Prepare(a, a.Where(func(c *claims.Claim) bool { return !c.Code }), func(s string) int { return len(s) / 4 })
	}
	return map[string]func(string){
		"sentences": func(s string) { text.Chunks(s, 600); text.IsFragment(s) },
		"words":     func(s string) { text.SpokenWords(s); text.Language(s); text.IsFactQuestion(s) },
		"refusals":  func(s string) { text.IsRefusal(s); text.IsPleasantry(s) },
		"passages":  func(s string) { text.NewIndex([]string{s}).Cover(s, func(string) bool { return false }) },
		"values": func(s string) {
			values.Index(context.Background(), []string{s}).Check(values.Claim{Text: "It costs $5.", Question: s, Near: []int{0}})
		},
		"prompt": func(s string) { exchange.Reader{}.Read(event.Event{Prompt: s, Response: new("It is so.")}) },
		"response": func(s string) {
			exchange.Reader{}.Read(event.Event{Prompt: "Why?", Context: []string{"It is.", "So."}, Response: &s}).CodePoints()
		},
		"chat": func(s string) {
			turns := slices.Repeat([]event.Message{{Role: "user", Content: event.Content{Text: "It is so."}}}, len(s)/100)
			exchange.Reader{}.Read(event.Event{Messages: turns, Prompt: "Why?", Response: &s})
		},
		"split":    func(s string) { claims.Split(s, s) },
		"claims":   func(s string) { prepare(s, "The lamp costs $5.") },
		"evidence": func(s string) { prepare("The cheapest of 2 lamps costs $5 [1].", s) },
		"bpe":      func(s string) { bpe.Decode(bpe.Encode(s).IDs) },
		"unigram":  func(s string) { unigram.Encode(s) },
	}
}

// cost is the processor time of the calling thread, which other work on the machine hardly changes.
func cost(t *testing.T, routine func(string), s string) time.Duration {
	var before, after unix.Timespec
	require.NoError(t, unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &before))
	routine(s)
	require.NoError(t, unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &after))
	return time.Duration(after.Nano() - before.Nano())
}

// Ten times the text costs a linear routine 10 times as much, and a quadratic one 100 times.
// The limit lies between, since package regexp changes to a slower engine for longer texts.
func TestTenTimesTheTextCostsAboutTenTimesAsMuch(t *testing.T) {
	const limit, noise, attempts = 45, 2 * time.Millisecond, 3
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	for name, routine := range routines(t) {
		for _, s := range slices.Concat(shapes, randomShapes(*mixtures)) {
			for attempt := 1; ; attempt++ {
				small, large := cost(t, routine, s.text(*smallBytes)), cost(t, routine, s.text(10**smallBytes))
				if large <= limit*small+noise {
					break
				} else if attempt == attempts {
					t.Errorf("%s of %q took %v, and %v at ten times the size", name, s, small, large)
					break
				}
			}
		}
	}
}
