package report

import (
	"fmt"

	"github.com/dustin/go-humanize/english"

	"candor/scoring/learn"
	"candor/scoring/study/evaluate"
)

// headline says how a set went, in counts alone.
func headline(set *evaluate.Set) string {
	if set.FalselyTripped.Of == 0 {
		if len(set.Methods) == 0 {
			return "nothing was measured."
		}
		return fmt.Sprintf("an impossible prompt scores above a factual one in %s of pairs, where chance is 50%%.", percent(set.Methods[0].Area))
	}
	line := english.Plural(set.FalselyTripped.Count, "false alarm", "") + " in " + english.Plural(set.FalselyTripped.Of, "good answer", "")
	if set.Caught.Of > 0 {
		line = fmt.Sprintf("caught %d of %s; %s", set.Caught.Count, english.Plural(set.Caught.Of, "wrong answer", ""), line)
	}
	if set.WrongLeftOut > 0 {
		line += fmt.Sprintf(". Another %s got no risk, and so went uncaught", english.Plural(set.WrongLeftOut, "wrong answer", ""))
	}
	return line + "."
}

// meaning says what the headline's counts imply for traffic like the set.
func meaning(set *evaluate.Set) (sentences []string) {
	add := func(s learn.Share, format string) {
		if low, high := s.Interval(); s.Of > 0 {
			sentences = append(sentences, fmt.Sprintf(format+" (95%% interval).", percent(low), percent(high)))
		}
	}
	add(set.Caught, "On traffic like this, expect it to catch between %s and %s of the wrong answers that get a risk")
	add(set.FalselyTripped, "Expect between %s and %s of good answers to trip")
	return sentences
}

type term struct{ Name, Meaning string }

// terms explains the words of the tables and plots.
var terms = []term{
	{"Risk", "Candor's estimate of the chance that an answer is wrong or unsupported, from 0 to 1."},
	{"Trip", "An answer trips when its risk is above the threshold. That is what alerts count and policies act on."},
	{"Caught, recall", "The share of the answers labelled wrong that tripped. Higher is better."},
	{"False alarms", "The share of the answers labelled good that tripped. Lower is better."},
	{"Precision", "The share of the tripped answers that are labelled wrong. Higher is better."},
	{"AUROC", "How often a wrong answer gets a higher score than a good one, whatever the threshold. 0.5 is chance and 1 is perfect."},
	{"95% interval", "The range in which the true value probably lies. More rows narrow it. For AUROC it comes from resampling " +
		"groups of rows that share a question or a context, and is left out if they are too few or all agree. " +
		"In the summary it is Clopper and Pearson's, which takes rows as independent."},
	{"ECE", "Expected calibration error: the mean gap between the risk and the share of such answers that are wrong. 0 is perfect."},
	{"F1", "The harmonic mean of precision and recall, from 0 to 1, for the answers that tripped."},
	{"Best F1 here", "F1 at the best threshold for these very rows, so it is higher than new rows would give."},
	{"Span F1", "F1 over characters: how well the words that Candor doubts match the labelled spans."},
	{"Part", "The rows of one task, generating model, source, app or calibration."},
	{"Mean by task", "The mean of the AUROCs within each task, so that telling the tasks apart earns nothing."},
	{"Method", "A way to score the rows. “input” is one of the risk's inputs alone, and “risk without” is the risk without it. " +
		"A “signal” is a measure of the replay model. A “baseline” is a simple rule that the risk should beat. “other” is a column of yours."},
	{"Left out", "Rows with no label, and answers that got no risk, with the reason. They are in no table or plot."},
	{"ROC", "The share caught against the false-alarm rate, as the threshold falls. Nearer the top left is better."},
	{"Reliability", "The share of answers that are wrong against the risk that they were given. Nearer the diagonal is better."},
	{"The judge", "What is caught as more answers are sent to the policy's judge, the riskiest first. The other figures are at the " +
		"policy's share. Traffic has fewer wrong answers than most labelled sets, so choose a share near that of the good answers sent."},
	{"Risk and coverage", "The share that is wrong among the answers kept, if the riskiest are withheld first. Lower is better."},
}
