// Package media checks an answer against images and recordings (Grounding the Ungrounded, Eqs. 7 to 21).
// docs/methods.md explains the method.
package media

import (
	"regexp"
	"slices"
	"strings"

	"candor/scoring/exchange"
	"candor/scoring/text"
	"candor/stream/event"
)

const (
	// Language is the one that the image and speech models read.
	Language = text.English
	// MaxStatements is how many an answer may have.
	MaxStatements = 64
	// statementWords fit the text tower.
	statementWords = 40
	mostPhrases    = 6
)

// Span is a range of the answer's bytes.
type Span struct{ Start, End int }

// Part is a stretch of the answer that rests on the same evidence. It is sound if any of Against supports it.
type Part struct {
	Span
	Against    []event.Modality
	Statements []Statement
}

// Statement is a sentence, or a clause where a sentence turns to another modality.
type Statement struct {
	// Units has the whole statement, and then its phrases. Vectors has the unit vector of each.
	Units   []Span
	Vectors [][]float32
	// YesOdds is the vision-language model's log odds that it is true of an image.
	YesOdds float64
}

const (
	imageWords = `(?:image|picture|photo|photograph|screenshot)s?|pictured`
	audioWords = `(?:audio|recording|clip|speaker|caller|voice|voicemail|transcript|transcription)s?|transcribe|spoken|hear|heard`
)

var (
	cues = map[event.Modality]*regexp.Regexp{
		event.ImageModality: regexp.MustCompile(`(?i)\b(?:` + imageWords + `)\b`),
		event.AudioModality: regexp.MustCompile(`(?i)\b(?:` + audioWords + `|(?:someone|s?he|they|person) (?:says?|said))\b`),
		event.TextModality:  regexp.MustCompile(`(?i)\b(?:context|passage|document|article)s?\b`),
	}
	turn = regexp.MustCompile(`(?i)(?:[,;]|\b(?:and|while|but|whereas)) (?:\w+ ){0,2}(?:` + imageWords + `|` + audioWords + `)\b`)
	// heading is a line that leads to others, or a list's number that was taken for a sentence.
	heading = regexp.MustCompile(`:\**$|^\s*\d{1,2}\.$`)
	// opening is a list's marker, or words that only introduce a description.
	opening = regexp.MustCompile(`(?i)^(?:[\s,;*#>•-]|\d+[.)] |(?:and|while|but|whereas) )*` +
		`(?:(?:in )?(?:the|this) (?:` + imageWords + `)(?:,| (?:shows|depicts|features|contains|is of)) )?`)
)

// ModalitiesOf lists the kinds of evidence that an event has.
func ModalitiesOf(x *exchange.Exchange) (modalities []event.Modality) {
	for _, modality := range event.Modalities {
		has := func(file event.Media) bool { return file.Modality == modality }
		if slices.ContainsFunc(x.Media, has) || modality == event.TextModality && len(x.Evidence) > 0 {
			modalities = append(modalities, modality)
		}
	}
	return modalities
}

// Split divides an answer among the modalities. A statement that names some rests on those. Any other rests
// on those that no statement names, narrowed to those that the question names.
func Split(question, answer string, modalities []event.Modality) (parts []Part) {
	named := func(s string, among []event.Modality) []event.Modality {
		return slices.DeleteFunc(slices.Clone(among), func(m event.Modality) bool { return !cues[m].MatchString(s) })
	}
	rest := slices.DeleteFunc(slices.Clone(modalities), func(m event.Modality) bool { return cues[m].MatchString(answer) })
	if len(rest) == 0 {
		rest = modalities
	}
	if asked := named(question, rest); len(asked) > 0 && !slices.Contains(rest, event.TextModality) {
		rest = asked
	}
	for _, span := range statementsOf(answer, len(modalities) > 1) {
		against := named(answer[span.Start:span.End], modalities)
		if len(against) == 0 {
			against = rest
		}
		span.Start += len(opening.FindString(answer[span.Start:span.End]))
		said := answer[span.Start:span.End]
		if len(text.Words(said)) == 0 || heading.MatchString(said) && span.End < len(answer) || text.IsPleasantry(said) || text.IsRefusal(said) {
			continue
		}
		if n := len(parts); n == 0 || len(against) > 1 || !slices.Equal(parts[n-1].Against, against) {
			parts = append(parts, Part{Span: span, Against: against})
		}
		part := &parts[len(parts)-1]
		part.End, part.Statements = span.End, append(part.Statements, Statement{Units: unitsOf(answer, span)})
	}
	return parts
}

func statementsOf(answer string, atTurns bool) (spans []Span) {
	start := 0
	for _, sentence := range text.Sentences(answer) {
		cuts := []int{len(strings.TrimRight(sentence, " \t\r\n"))}
		words := text.Words(sentence)
		pieces := (len(words) + statementWords - 1) / statementWords
		for piece := 1; piece < pieces; piece++ {
			cuts = append(cuts, words[piece*len(words)/pieces].Start)
		}
		if atTurns {
			for _, at := range turn.FindAllStringIndex(sentence, -1) {
				cuts = append(cuts, at[0])
			}
		}
		from := 0
		for _, cut := range slices.Sorted(slices.Values(cuts)) {
			spans, from = append(spans, Span{start + from, start + cut}), cut
		}
		start += len(sentence)
	}
	return spans
}

// unitsOf returns a statement and its phrases: its longest runs of meaningful words.
func unitsOf(s string, statement Span) []Span {
	var phrases []Span
	running := false
	for _, word := range text.Words(s[statement.Start:statement.End]) {
		if !running && !word.Function {
			phrases = append(phrases, Span{Start: statement.Start + word.Start})
		}
		if running = !word.Function; running {
			phrases[len(phrases)-1].End = statement.Start + word.End
		}
	}
	slices.SortStableFunc(phrases, func(a, b Span) int { return (b.End - b.Start) - (a.End - a.Start) })
	return append([]Span{statement}, phrases[:min(len(phrases), mostPhrases)]...)
}
