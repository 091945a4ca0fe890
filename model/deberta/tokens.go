package deberta

import (
	"crypto/sha256"
	"encoding/json"
	"slices"
	"sync"

	"github.com/gomlx/gomlx/core/tensors"

	"candor/model/infer"
	"candor/model/weights"
)

const (
	// blockTokens is the most that a block holds between [CLS] and [SEP], and unitTokens the most that is read of a unit.
	blockTokens, unitTokens = 510, 400
	// introTokens leaves room in a block for the longest unit.
	introTokens = blockTokens - unitTokens
)

type digest = [sha256.Size]byte

func digestOf(values ...any) digest {
	written, _ := json.Marshal(values) // They are texts and numbers.
	return sha256.Sum256(written)
}

// block is some units that are encoded together.
type block struct {
	tokens []int32
	runs   []run
}

// run is where in a block a unit lies. Its introduction, if it has one there, is from start to text.
type run struct{ unit, start, text, end int }

// evidence is what some claims share. Its blocks are made on first use.
type evidence struct {
	units  int
	blocks func() []block
}

func (e *evidence) tokens() (sum int) {
	for _, b := range e.blocks() {
		sum += len(b.tokens)
	}
	return sum
}

// blocksOf packs units in order. A source is introduced again in each block.
func (p *Pretrained) blocksOf(units []infer.Unit) (blocks []block) {
	t := p.tokenizer
	for i, unit := range units {
		intro, text := t.Encode(unit.Intro), t.Encode(unit.Text)
		intro, text = intro[:min(len(intro), introTokens)], text[:min(len(text), unitTokens)]
		if i == 0 || len(blocks[len(blocks)-1].tokens)-1+len(intro)+len(text) > blockTokens {
			blocks = append(blocks, block{tokens: []int32{t.Start}})
		} else if unit.Source == units[i-1].Source {
			intro = nil
		}
		b := &blocks[len(blocks)-1]
		start := len(b.tokens)
		b.tokens = append(append(b.tokens, intro...), text...)
		b.runs = append(b.runs, run{i, start, start + len(intro), len(b.tokens)})
	}
	for i := range blocks {
		blocks[i].tokens = append(blocks[i].tokens, t.Separator)
	}
	return blocks
}

// claim is an infer.Claim as tokens: [CLS] premise [SEP] hypothesis [SEP].
type claim struct {
	tokens []int32
	// hypothesis is where that begins.
	hypothesis int
	hidden     []int
	evidence   *evidence
	// key identifies all that its result depends on.
	key digest

	finding infer.Finding
	// states are set in place of the finding by an encoder that stops below the last layer.
	states []byte
}

func (c *claim) size() int { return len(c.tokens) }

// claimsOf returns each reading's claims. Equal claims are one, and so is equal evidence.
func (p *Pretrained) claimsOf(readings []infer.Reading) [][]*claim {
	t := p.tokenizer
	all, known, shared := make([][]*claim, len(readings)), map[digest]*claim{}, map[digest]*evidence{}
	for i, reading := range readings {
		ofEvidence := digestOf(append([]infer.Unit{}, reading.Evidence...))
		if shared[ofEvidence] == nil {
			shared[ofEvidence] = &evidence{len(reading.Evidence), sync.OnceValue(func() []block { return p.blocksOf(reading.Evidence) })}
		}
		for _, c := range reading.Claims {
			key := digestOf(ofEvidence, c)
			if known[key] == nil {
				premise, hypothesis := t.Encode(c.Premise), t.Encode(c.Hypothesis)
				hypothesis = hypothesis[:min(len(hypothesis), infer.MaxClaimTokens/2)]
				premise = premise[:min(len(premise), infer.MaxClaimTokens-3-len(hypothesis))]
				tokens := slices.Concat([]int32{t.Start}, premise, []int32{t.Separator}, hypothesis, []int32{t.Separator})
				known[key] = &claim{tokens: tokens, hypothesis: len(premise) + 2, hidden: c.Hidden, evidence: shared[ofEvidence], key: key}
			}
			all[i] = append(all[i], known[key])
		}
	}
	return all
}

func (p *Pretrained) embed(tokens []int32, into []float32) {
	for position, token := range tokens {
		p.embeddings.Row(int(token), weights.RowOf(into, position, p.Width))
	}
}

func sizesOf(claims []*claim) []int {
	sizes := make([]int, len(claims))
	for i, c := range claims {
		sizes[i] = c.size()
	}
	return sizes
}

// placement says where, among the tokens of a memory, each block of some evidence begins.
type placement struct {
	starts map[*evidence][]int
	tokens int
}

// closedTo returns what is added to each claim's scores for the memory, in a tensor of the given rows.
func (p placement) closedTo(claims []*claim, rows int) *tensors.Tensor {
	closed := slices.Repeat([]float32{unseen}, rows*p.tokens)
	for i, c := range claims {
		hidden := make([]bool, c.evidence.units)
		for _, unit := range c.hidden {
			hidden[unit] = true
		}
		for j, b := range c.evidence.blocks() {
			scores := weights.RowOf(closed, i, p.tokens)[p.starts[c.evidence][j]:][:len(b.tokens)]
			scores[0], scores[len(scores)-1] = 0, 0
			for _, r := range b.runs {
				if !hidden[r.unit] {
					clear(scores[r.start:r.end])
				}
			}
		}
	}
	return tensors.FromFlatDataAndDimensions(closed, rows, p.tokens)
}

// byUnit sums a claim's attention to the memory over each unit's text. It leaves out the stop at the end, where idle heads rest.
func (p placement) byUnit(c *claim, attention []float32) []float32 {
	sums := make([]float32, c.evidence.units)
	for j, b := range c.evidence.blocks() {
		for _, r := range b.runs {
			for _, share := range attention[p.starts[c.evidence][j]:][r.text:max(r.text, r.end-1)] {
				sums[r.unit] += share
			}
		}
	}
	return sums
}
