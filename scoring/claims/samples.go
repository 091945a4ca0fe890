package claims

import (
	"context"

	"candor/model/infer"
	"candor/scoring/exchange"
	"candor/scoring/text"
)

// MarkContradictions sets, for each exchange with samples, which of them contradict its answer.
// Samples are compared by their words, by which "It is safe" and "It is not safe" agree.
func (c *Checker) MarkContradictions(ctx context.Context, batch []*exchange.Exchange) error {
	const (
		maxSamples = 8
		// sureLogOdds is high, because two right answers often differ in a side remark.
		sureLogOdds = 2
	)
	opening := func(s string) string { return text.Chunks(s, maxStatementBytes/2)[0] }
	var readings []infer.Reading
	for _, x := range batch {
		answer, asked := Statement{Text: plain(opening(x.Answer))}, tail(x.Question, maxFrameBytes)
		if isFragment(answer.Text) {
			answer.Frame = asked
		}
		for _, sample := range x.Samples[:min(len(x.Samples), maxSamples)] {
			said, claim := "User: "+asked+" Result: "+plain(opening(sample)), infer.Claim{Hypothesis: answer.Framed()}
			if c.Fit.ReadsBlocks {
				readings = append(readings, infer.Reading{Evidence: []infer.Unit{{Text: said}}, Claims: []infer.Claim{claim}})
			} else {
				claim.Premise = said
				readings = append(readings, infer.Reading{Claims: []infer.Claim{claim}})
			}
		}
	}
	findings, err := c.read(ctx, readings)
	if err != nil {
		return err
	}
	for _, x := range batch {
		x.Contradicting = make([]bool, len(x.Samples))
		for i := range min(len(x.Samples), maxSamples) {
			l := findings[0][0].Logits
			x.Contradicting[i], findings = l[infer.Contradicted]-max(l[infer.Entailed], l[infer.Neutral]) > sureLogOdds, findings[1:]
		}
	}
	return nil
}
