package media

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"gonum.org/v1/gonum/floats"

	"candor/scoring/vector"
	"candor/stream/event"
)

// questionOf normalises a statement's case, spacing and quotes, so that style can't sway the answer or end the quotation.
func questionOf(statement string) string {
	caption := []rune(strings.TrimRight(strings.Join(strings.Fields(strings.ReplaceAll(statement, `"`, "'")), " "), ". ") + ".")
	caption[0] = unicode.ToUpper(caption[0])
	return fmt.Sprintf(`Does this caption describe the image correctly? "%s" Answer yes or no.`, string(caption))
}

// query is the questions about one image.
type query struct {
	file
	Questions  []string
	statements []*Statement
}

// queries assigns each statement that an image could show to the image nearest to it.
func (p *Percept) queries(pictures []file) []query {
	all := make([]query, len(pictures))
	for _, part := range p.Parts {
		for i, s := range part.Statements {
			if said := p.said(s); slices.Contains(part.Against, event.ImageModality) && depictable(said) {
				var nearness []float64
				for _, image := range p.Evidence[event.ImageModality] {
					nearness = append(nearness, vector.Dot(s.Vectors[0], image[0]))
				}
				at := floats.MaxIdx(nearness)
				all[at] = query{pictures[at], append(all[at].Questions, questionOf(said)), append(all[at].statements, &part.Statements[i])}
			}
		}
	}
	return slices.DeleteFunc(all, func(i query) bool { return i.Questions == nil })
}

func (p Perceiver) ask(ctx context.Context, queries []query, percept *Percept) error {
	if len(queries) == 0 {
		return nil
	}
	visionModel, err := p.Models.VisionModel(ctx)
	if err != nil {
		return err
	}
	percept.VisionModel = visionModel.Info()
	answers, err := cached(p, visionModel.Info(), queries, 1, func(one []query) ([][]float64, error) {
		odds, err := visionModel.YesOdds(ctx, one[0].picture, one[0].Questions)
		return [][]float64{odds}, err
	})
	for i, odds := range answers {
		for j, statement := range queries[i].statements {
			statement.YesOdds = odds[j]
		}
	}
	return err
}
