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
	pairOf := func(x *exchange.Exchange, sample string) infer.Pair {
		asked := "User: " + tail(x.Question, maxFrameBytes)
		answer := Statement{Text: plain(opening(x.Answer))}
		if isFragment(answer.Text) {
			answer.Frame = tail(x.Question, maxFrameBytes)
		}
		return infer.Pair{Premise: asked + " Result: " + plain(opening(sample)), Hypothesis: answer.Framed()}
	}
	var pairs []infer.Pair
	for _, x := range batch {
		for _, sample := range x.Samples[:min(len(x.Samples), maxSamples)] {
			pairs = append(pairs, pairOf(x, sample))
		}
	}
	logits, err := c.Logits(ctx, pairs)
	if err != nil {
		return err
	}
	for _, x := range batch {
		x.Contradicting = make([]bool, len(x.Samples))
		for i, sample := range x.Samples[:min(len(x.Samples), maxSamples)] {
			l := logits[pairOf(x, sample)]
			x.Contradicting[i] = l[infer.Contradicted]-max(l[infer.Entailed], l[infer.Neutral]) > sureLogOdds
		}
	}
	return nil
}
