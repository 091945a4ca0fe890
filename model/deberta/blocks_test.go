package deberta_test

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"candor/model/deberta"
	"candor/model/device"
	"candor/model/infer"
)

// recorded is a case with the tokens and the logits that a PyTorch implementation gave it, in float32, with each shipped adapter.
type recorded struct {
	Units []struct {
		Text   string `json:"t"`
		Source int    `json:"s"`
		Intro  string `json:"i"`
		Label  string `json:"l"`
	}
	Claims []struct {
		H, Notes, Prev string
		Cites          []string
	}
	Tokens      []int32
	Base, Large []infer.Logits
}

func (c recorded) reading() (r infer.Reading) {
	for _, u := range c.Units {
		r.Evidence = append(r.Evidence, infer.Unit{Text: u.Text, Intro: u.Intro, Source: u.Source})
	}
	for _, written := range c.Claims {
		claim := infer.Claim{Premise: written.Notes + " " + written.Prev, Hypothesis: written.H}
		for i, u := range c.Units {
			if len(written.Cites) > 0 && u.Label != "" && !slices.Contains(written.Cites, u.Label) {
				claim.Hidden = append(claim.Hidden, i)
			}
		}
		r.Claims = append(r.Claims, claim)
	}
	return r
}

func TestTheShippedAdaptersMatchPyTorch(t *testing.T) {
	file, err := os.Open("testdata/blocks.jsonl")
	require.NoError(t, err)
	defer file.Close()
	var readings []infer.Reading
	var tokens []int32
	want := map[string][]infer.Logits{}
	for lines := json.NewDecoder(file); lines.More(); {
		var c recorded
		require.NoError(t, lines.Decode(&c))
		readings, tokens = append(readings, c.reading()), append(tokens, c.Tokens...)
		want["base"], want["large"] = append(want["base"], c.Base...), append(want["large"], c.Large...)
	}
	models := map[string]string{
		"base": "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli", "large": "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli",
	}
	// The logits span about ±12. The CPU computes the GPU's graphs here.
	for _, run := range []struct {
		size      string
		precision device.Precision
		layout    device.Layout
		tolerance float64
	}{
		{"base", device.F32, device.CPULayout, 1e-3}, {"base", device.F32, device.GPULayout, 1e-3}, {"base", device.BF16, device.GPULayout, 0.6},
		{"large", device.F32, device.CPULayout, 1e-3}, {"large", device.Q8, device.CPULayout, 0.6},
	} {
		t.Run(run.size+"/"+string(run.precision), func(t *testing.T) {
			o := options(t, models[run.size], run.precision)
			o.Device.Layout = run.layout
			p := open(t, o)
			var got []int32
			for _, reading := range readings {
				got = append(got, p.Tokens(reading)...)
			}
			require.Equal(t, tokens, got)
			var adapter infer.Adapter
			readJSON(t, "../../scoring/claims/builtin/adapters/"+run.size+".json", &adapter)
			requireLogits(t, want[run.size], read(t, classifierOf(t, p, adapter), readings...), run.tolerance)
		})
	}
}

// madeUp returns a reading for a tiny checkpoint, with some units of about 30 tokens.
func madeUp(random *rand.Rand, units, claims int) (r infer.Reading) {
	words := strings.Fields("the a museum shop train opens closes leaves at on nine ten noon is not red blue")
	sentence := func(most int) string {
		picked := make([]string, 2+random.IntN(most))
		for i := range picked {
			picked[i] = words[random.IntN(len(words))]
		}
		return strings.Join(picked, " ")
	}
	for i := range units {
		r.Evidence = append(r.Evidence, infer.Unit{Text: sentence(56), Intro: "yes", Source: i / 3})
	}
	for range claims {
		claim := infer.Claim{Premise: sentence(9), Hypothesis: sentence(30)}
		if units > 1 && random.IntN(2) == 0 {
			claim.Hidden = []int{random.IntN(units)}
		}
		r.Claims = append(r.Claims, claim)
	}
	return r
}

func TestAClaimsLogitsDependOnNeitherOtherClaimsNorWhatIsKept(t *testing.T) {
	for _, name := range []string{"v3", "v2"} {
		o, random := options(t, readTiny(t, name).dir, device.F32), rand.New(rand.NewPCG(1, 2))
		roomy := classifierOf(t, open(t, o), nil)
		p, err := deberta.Open(t.Context(), o, 0)
		require.NoError(t, err)
		forgetful := classifierOf(t, p, nil)
		var readings []infer.Reading
		var alone []infer.Logits
		for _, units := range []int{0, 1, 2, 3, 20, 0, 45} {
			r := madeUp(random, units, 1+random.IntN(4))
			readings = append(readings, r)
			for _, claim := range r.Claims {
				alone = append(alone, read(t, roomy, infer.Reading{Evidence: r.Evidence, Claims: []infer.Claim{claim}})...)
			}
		}
		requireLogits(t, alone, read(t, forgetful, readings...), exact)
	}
}

func TestEvidenceIsEncodedOnceAndKeptWithinItsBudget(t *testing.T) {
	const layers, width = 3, 32
	const budget = 3 * 512 * 2 * layers * width * 4 // Three full blocks in float32.
	p, err := deberta.Open(t.Context(), options(t, readTiny(t, "v3").dir, device.F32), budget)
	require.NoError(t, err)
	m, random := classifierOf(t, p, nil), rand.New(rand.NewPCG(3, 4))
	first := madeUp(random, 25, 1)
	read(t, m, first)
	encoded := deberta.KeptBlocks(m)
	require.Len(t, encoded, 2)

	later := madeUp(random, 1, 1) // The next turn of the conversation, with a new claim.
	later.Evidence = append(slices.Clone(first.Evidence), later.Evidence...)
	read(t, m, later)
	kept := deberta.KeptBlocks(m)
	require.Len(t, kept, 3, "only the last block is new")
	require.True(t, slices.Contains(kept, encoded[0]) && slices.Contains(kept, encoded[1]))

	// Each call evicts blocks that the others are using.
	readings := []infer.Reading{madeUp(random, 70, 3), madeUp(random, 50, 3), madeUp(random, 60, 3)}
	var calls sync.WaitGroup
	for _, r := range readings {
		want := read(t, classifierOf(t, p, nil), r)
		calls.Go(func() {
			for range 5 {
				found, err := m.Read(t.Context(), []infer.Reading{r})
				if assert.NoError(t, err) {
					assert.InDeltaSlice(t, want[0][:], found[0][0].Logits[:], exact)
				}
				assert.NotPanics(t, m.Forget)
			}
		})
	}
	calls.Wait()
	read(t, m, readings...)
	require.Positive(t, deberta.KeptBytes(m))
	require.LessOrEqual(t, deberta.KeptBytes(m), budget)
}

func TestEvidenceThatIsReadAheadOutlastsOtherWorkAndLeavesTheBudgetWhole(t *testing.T) {
	const layers, width = 3, 32
	const budget = 3 * 512 * 2 * layers * width * 4
	p, err := deberta.Open(t.Context(), options(t, readTiny(t, "v3").dir, device.F32), budget)
	require.NoError(t, err)
	m, random := classifierOf(t, p, nil), rand.New(rand.NewPCG(7, 8))
	waiting, other := madeUp(random, 25, 2), madeUp(random, 60, 1)
	release, err := m.Keep(t.Context(), waiting.Evidence)
	require.NoError(t, err)
	kept := deberta.KeptBytes(m)
	_, err = m.Keep(t.Context(), other.Evidence)
	require.ErrorIs(t, err, infer.ErrNoRoom)
	releaseTwin, err := m.Keep(t.Context(), waiting.Evidence)
	require.NoError(t, err, "the same evidence takes no more room")
	releaseTwin()

	read(t, m, other)
	m.Forget()
	require.Equal(t, kept, deberta.KeptBytes(m))
	requireLogits(t, read(t, classifierOf(t, p, nil), waiting), read(t, m, waiting), exact)
	require.Equal(t, kept, deberta.KeptBytes(m), "nothing was encoded again")
	release()
	m.Forget()
	require.Zero(t, deberta.KeptBytes(m))
}

func TestAClaimDoesNotAttendToAHiddenUnit(t *testing.T) {
	r := madeUp(rand.New(rand.NewPCG(5, 6)), 3, 1)
	r.Claims[0].Hidden = []int{1}
	found, err := load(t, readTiny(t, "v3").dir, device.F32).Read(t.Context(), []infer.Reading{r})
	require.NoError(t, err)
	attention := found[0][0].Attention
	require.Positive(t, min(attention[0], attention[2]))
	require.InDelta(t, 0, attention[1], 1e-20)
}
