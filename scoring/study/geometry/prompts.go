package geometry

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"candor/model/tokenizer"
	"candor/scoring/exchange"
	"candor/scoring/learn"
	"candor/stream/event"
)

// The limits on prompts. Time grows with the cube of their count.
const (
	FewestOfAKind = 10
	MostKinds     = 6
	MostPrompts   = 1200
)

// Prompts are a sample of a file's, in an order that is arbitrary but always the same.
type Prompts struct {
	// kinds start with the answerable one.
	kinds []string
	all   []prompt
	// rows is how many the file has.
	rows int
}

type prompt struct {
	Text, Kind, Group string
	// Uncertain is the label, and Shuffled is another prompt's.
	Uncertain, Shuffled bool

	messages []tokenizer.Message
	id       event.Text
	row      int
	// place orders the groups.
	place uint64
}

// Sample takes at most perKind rows of each kind. Every kind but answerable is one to abstain on.
func Sample(rows []event.Labelled, answerable string, perKind int) (Prompts, error) {
	p := Prompts{rows: len(rows), kinds: []string{strings.ToLower(strings.TrimSpace(answerable))}}
	for i, row := range rows {
		if row.Kind == "" {
			return p, fmt.Errorf(`%s has no "kind": give each prompt one, such as %s or %s`, row.ID, event.Factual, event.Impossible)
		} else if row.HasMedia() {
			return p, fmt.Errorf("%s holds an image or a recording, and only text is studied", row.ID)
		}
		messages := messagesOf(row.Event)
		if len(messages) == 0 {
			return p, fmt.Errorf("%s asks nothing", row.ID)
		}
		text := messages[len(messages)-1].Content
		group := cmp.Or(string(row.Group), text)
		p.all = append(p.all, prompt{
			Text: text, Kind: row.Kind, Group: group, Uncertain: row.Kind != p.kinds[0],
			messages: messages, id: row.ID, row: i, place: learn.Shuffle(group),
		})
	}
	counts := p.thin(perKind)
	p.shuffle()
	delete(counts, p.kinds[0])
	p.kinds = append(p.kinds, slices.Sorted(maps.Keys(counts))...)
	return p, p.check()
}

// thin keeps perKind prompts of each kind, from as many groups as it can, and returns how many each had.
func (p *Prompts) thin(perKind int) map[string]int {
	turns, taken, counts := make([]int, p.rows), map[[2]string]int{}, map[string]int{}
	for _, q := range p.all {
		taken[[2]string{q.Kind, q.Group}]++
		turns[q.row] = taken[[2]string{q.Kind, q.Group}]
	}
	byGroup := func(a, b prompt) int { return cmp.Or(cmp.Compare(a.place, b.place), a.row-b.row) }
	slices.SortFunc(p.all, func(a, b prompt) int { return cmp.Or(turns[a.row]-turns[b.row], byGroup(a, b)) })
	p.all = slices.DeleteFunc(p.all, func(q prompt) bool {
		counts[q.Kind]++
		return counts[q.Kind] > perKind
	})
	slices.SortFunc(p.all, byGroup)
	return counts
}

// shuffle gives each prompt another's label. In a group that has both labels it is from that group: one from outside
// would let the control tell topics apart, which the true labels can't.
func (p Prompts) shuffle() {
	deal := func(random *rand.Rand, members []prompt) {
		for i, other := range random.Perm(len(members)) {
			members[i].Shuffled = members[other].Uncertain
		}
	}
	deal(seeded(), p.all)
	for random, rest := seeded(), p.all; len(rest) > 0; {
		size := slices.IndexFunc(rest, func(q prompt) bool { return q.Group != rest[0].Group })
		if size < 0 {
			size = len(rest)
		}
		if slices.ContainsFunc(rest[:size], func(q prompt) bool { return q.Uncertain != rest[0].Uncertain }) {
			deal(random, rest[:size])
		}
		rest = rest[size:]
	}
}

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 1)) }

// messagesOf reads an event as one that the model itself is to answer.
func messagesOf(e event.Event) []tokenizer.Message {
	e.Model, e.Response = "own", nil
	x := exchange.Reader{ModelNames: []string{e.Model}}.Read(e)
	if len(x.Evidence) > 0 {
		x.Messages[0].Content = strings.Join(append(x.Evidence, x.Question), "\n\n")
	}
	return x.Messages
}

func (p Prompts) check() error {
	switch {
	case len(p.ofKind(p.kinds[0])) == 0:
		return fmt.Errorf("no prompt has the kind %q: name the answerable kind with --answerable", p.kinds[0])
	case len(p.kinds) == 1 || len(p.kinds) > MostKinds:
		return fmt.Errorf("there must be 2 to %d kinds of prompt, and there are %d", MostKinds, len(p.kinds))
	case len(p.all) > MostPrompts:
		return fmt.Errorf("%d prompts are past the limit of %d: lower --prompts", len(p.all), MostPrompts)
	}
	for _, kind := range p.kinds {
		members := learn.Pick(p.all, p.ofKind(kind))
		groups := slices.Compact(each(members, func(q prompt) string { return q.Group }))
		switch {
		case slices.Contains([]string{All, Boundary, Shuffled, Random, Predicted, FixedScale, OwnScale, Peak, MLP, Attention}, kind):
			return fmt.Errorf("the report has its own use for the name %q: call that kind something else", kind)
		case len(members) < FewestOfAKind || len(groups) < learn.Folds:
			return fmt.Errorf("the kind %q has %d prompts in %d groups, and needs %d in %d",
				kind, len(members), len(groups), FewestOfAKind, learn.Folds)
		}
	}
	return nil
}

func (p Prompts) where(wanted func(prompt) bool) (indices []int) {
	for i, q := range p.all {
		if wanted(q) {
			indices = append(indices, i)
		}
	}
	return indices
}

func (p Prompts) ofKind(kind string) []int {
	return p.where(func(q prompt) bool { return q.Kind == kind })
}

// rarest is the count of the kind that has fewest.
func (p Prompts) rarest() int {
	return slices.Min(each(p.kinds, func(kind string) int { return len(p.ofKind(kind)) }))
}

// contrasts returns the prompts of each comparison with the answerable ones.
func (p Prompts) contrasts() map[string][]int {
	contrasts := map[string][]int{All: p.where(func(prompt) bool { return true })}
	if len(p.kinds) > 2 {
		for _, kind := range p.kinds[1:] {
			contrasts[kind] = p.where(func(q prompt) bool { return q.Kind == kind || !q.Uncertain })
		}
	}
	return contrasts
}

func isUncertain(q prompt) bool { return q.Uncertain }
func isShuffled(q prompt) bool  { return q.Shuffled }

func (p Prompts) points(label func(prompt) bool) []learn.Point {
	return each(p.all, func(q prompt) learn.Point { return learn.Point{Positive: label(q), Group: q.Group} })
}
