package claims

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"candor/model/infer"
	"candor/scoring/exchange"
	"candor/scoring/values"
	"candor/stream/event"
)

const (
	// A model that reads evidence in blocks is given up to blockTokens of it.
	// Past that, each claimsPerSearch claims share what is found for them.
	blockTokens, claimsPerSearch = 3072, 12
	// answerTokens bounds what is found for all the claims of a very long answer.
	answerTokens = 3 * blockTokens
	// Any other model reads up to pairTokens whole, with each claim, and otherwise the windowTokens that a search finds.
	pairTokens, windowTokens = 448, 300
)

// Reading is some claims of one answer, as a model reads them.
type Reading struct {
	infer.Reading
	// Of has the claim that each of the Reading's own stands for.
	Of []*Claim

	evidence *evidence
	found    *findings
	// units lists the evidence's units that the Reading has, and windows what the search found for each claim.
	units   []int
	windows []window
}

// Prepare sets the features that code finds in some claims of an answer, and returns what the fit's model is to read.
func (f *Fit) Prepare(a *Answer, claims []*Claim, countTokens func(string) int) []Reading {
	readings, _ := f.prepare(context.Background(), a.Memo.of(f), a, claims, countTokens) // Only its context can fail it.
	return readings
}

// prepare passes over the claims that were checked before, and sets them to what was found then.
func (f *Fit) prepare(
	ctx context.Context, found *findings, a *Answer, claims []*Claim, countTokens func(string) int,
) (readings []Reading, err error) {
	if len(claims) == 0 {
		return nil, nil
	}
	found.mu.Lock()
	defer found.mu.Unlock()
	e, err := found.evidenceOf(ctx, f, a, countTokens)
	if err != nil {
		return nil, err
	}
	claims, earlier := found.recall(e.withoutCopies(claims))
	if len(claims) == 0 {
		return nil, nil
	}
	searched := f.ReadsBlocks && !e.fitsBlocks()
	perReading := len(claims)
	if searched {
		readingCount := (len(claims) + claimsPerSearch - 1) / claimsPerSearch
		perReading = (len(claims) + readingCount - 1) / readingCount
	}
	question := tail(a.Question, maxStatementBytes)
	for some := range slices.Chunk(claims, perReading) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		r := Reading{Of: some, evidence: e, found: found}
		budget := windowTokens
		if searched {
			budget = min(max(blockTokens/len(some), windowTokens), blockTokens/4, max(answerTokens/len(claims), rowTokens))
		}
		for _, c := range some {
			cites, dangling := e.citable(c.Cites)
			tokens := budget
			if searched && c.copied {
				tokens = rowTokens * len(c.Rows)
			}
			w := e.windowFor(c.Statement, question, cites, tokens)
			c.Unfounded = dangling || c.miscopied || e.lacksAny(c.References) || f.ReadsBlocks && w.citesAmiss(c.Text)
			c.Features = e.wording(c.Text)
			premise := c.weighValues(e.values.Check(values.Claim{Text: c.Text, Question: question, Near: w.picked, Earlier: earlier}))
			if c.Previous != "" {
				premise = append(premise, "Assistant: "+tail(c.Previous, maxFrameBytes))
			}
			if !f.ReadsBlocks {
				premise = slices.Insert(premise, 0, w.String())
			}
			if c.Searched = searched || !f.ReadsBlocks && w.searched; c.Searched {
				c.Read = e.locateAll(w.picked)
			}
			r.Claims = append(r.Claims, infer.Claim{Premise: strings.Join(premise, " "), Hypothesis: c.Framed()})
			r.windows, earlier = append(r.windows, w), append(earlier, c.Text)
		}
		if f.ReadsBlocks {
			r.share(searched)
		}
		readings = append(readings, r)
	}
	return readings, nil
}

// fitsBlocks reports whether the evidence is short enough to be read whole.
func (e *evidence) fitsBlocks() bool { return e.fits(blockTokens, func(int) bool { return false }) }

func (f *Fit) sourcesOf(a *Answer) []exchange.Source {
	return slices.DeleteFunc(slices.Clone(a.Sources), func(s exchange.Source) bool {
		return s.Kind == exchange.EarlierAnswer && (a.DocumentsOnly || f.isFormat1()) || s.Kind == exchange.NothingFound && f.isFormat1()
	})
}

// share gives the claims their evidence together: all of it, or what was found for any of them. One that cites passages sees no others.
func (r *Reading) share(searched bool) {
	e := r.evidence
	taken := make([]bool, len(e.units))
	for _, w := range r.windows {
		for _, unit := range w.picked {
			taken[unit] = true
		}
	}
	for i, u := range e.units {
		if searched && !taken[i] {
			continue
		}
		for j, w := range r.windows {
			if w.excludes(i) {
				r.Claims[j].Hidden = append(r.Claims[j].Hidden, len(r.units))
			}
		}
		r.units = append(r.units, i)
		r.Evidence = append(r.Evidence, infer.Unit{Text: u.text, Intro: e.introduce(e.sources[u.source]), Source: u.source})
	}
}

// deciding returns where the unit is that bears on a claim most: the one that the model attended to or, where it can't say,
// that matches best. It is never the user's question, and for a tool call it is that one's result. It is nil if nothing bears on the claim.
func (r *Reading) deciding(claim int, attention []float32) *event.Location {
	w, e := r.windows[claim], r.evidence
	ranked := slices.Clone(w.picked[:w.matched])
	if attention != nil && !r.Of[claim].copied && (len(ranked) > 0 || r.Of[claim].Fault == event.Contradicted) {
		order := make([]int, len(r.units))
		for i := range order {
			order[i] = i
		}
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(attention[b], attention[a]) })
		ranked = nil
		for _, i := range order {
			ranked = append(ranked, r.units[i])
		}
	}
	ranked = slices.DeleteFunc(ranked, func(unit int) bool {
		kind := e.sources[e.units[unit].source].Kind
		return w.excludes(unit) || kind == exchange.NothingFound || kind == exchange.UserTurn && e.isRequest(unit)
	})
	if len(ranked) == 0 {
		return nil
	}
	best := ranked[0]
	if source := e.units[best].source; e.sources[source].Kind == exchange.ToolCall {
		inResult := func(u unit) bool { return u.source == source+1 && e.sources[u.source].Kind == exchange.ToolResult }
		if at := slices.IndexFunc(ranked, func(i int) bool { return inResult(e.units[i]) }); at >= 0 {
			best = ranked[at]
		} else if first := slices.IndexFunc(e.units, inResult); first >= 0 {
			best = first
		}
	}
	return e.locate(best)
}

// isRequest reports whether a unit of the user's is a question, or is in a brief turn that tools then acted on.
func (e *evidence) isRequest(unit int) bool {
	const briefBytes = 400
	source := e.units[unit].source
	actedOn := source+1 < len(e.sources) && e.sources[source+1].Kind == exchange.ToolCall
	return strings.HasSuffix(e.units[unit].text, "?") || actedOn && len(e.sources[source].Text) <= briefBytes
}
