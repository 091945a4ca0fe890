package media

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"gonum.org/v1/gonum/floats"

	"candor/stream/event"
)

// questionOf writes every statement in one style, so that its tidiness has no say, and it can't close its quotation.
func questionOf(statement string) string {
	caption := []rune(strings.TrimRight(strings.Join(strings.Fields(strings.ReplaceAll(statement, `"`, "'")), " "), ". ") + ".")
	caption[0] = unicode.ToUpper(caption[0])
	return fmt.Sprintf(`Does this caption describe the image correctly? "%s" Answer yes or no.`, string(caption))
}

// interview is the questions about one image.
type interview struct {
	file
	Questions  []string
	statements []*Statement
}

// interviews puts each statement that an image could show to the one that it is nearest.
func (p *Percept) interviews(pictures []file) []interview {
	all := make([]interview, len(pictures))
	for _, part := range p.Parts {
		for i, s := range part.Statements {
			if said := p.said(s); slices.Contains(part.Against, event.ImageModality) && depictable(said) {
				var nearness []float64
				for _, image := range p.Evidence[event.ImageModality] {
					nearness = append(nearness, dot(s.Vectors[0], image[0]))
				}
				at := floats.MaxIdx(nearness)
				all[at] = interview{pictures[at], append(all[at].Questions, questionOf(said)), append(all[at].statements, &part.Statements[i])}
			}
		}
	}
	return slices.DeleteFunc(all, func(i interview) bool { return i.Questions == nil })
}

func (p Perceiver) ask(ctx context.Context, interviews []interview, percept *Percept) error {
	if len(interviews) == 0 {
		return nil
	}
	witness, err := p.Senses.VisionModel(ctx)
	if err != nil {
		return err
	}
	percept.Witness = witness.Info()
	answers, err := cached(p, witness.Info(), interviews, 1, func(one []interview) ([][]float64, error) {
		odds, err := witness.YesOdds(ctx, one[0].picture, one[0].Questions)
		return [][]float64{odds}, err
	})
	for i, odds := range answers {
		for j, statement := range interviews[i].statements {
			statement.Affirmed = odds[j]
		}
	}
	return err
}
