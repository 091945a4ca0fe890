package geometry

import (
	"regexp"
	"strings"

	"gonum.org/v1/gonum/stat"

	"candor/scoring/learn"
	"candor/scoring/text"
)

// Kind is how one kind of prompt reads (Table 6).
type Kind struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
	Words Spread `json:"words"`
	// Grade and Ease are the Flesch–Kincaid grade level and Flesch's reading ease.
	Grade Spread `json:"grade"`
	Ease  Spread `json:"reading_ease"`
}

// Spread is a mean and a standard deviation.
type Spread struct {
	Mean      Number `json:"mean"`
	Deviation Number `json:"deviation"`
}

func spreadOf(values []float64) Spread {
	centre, deviation := stat.MeanStdDev(values, nil)
	return Spread{Number(centre), Number(deviation)}
}

// Kinds describes each kind, the answerable one first.
func (p Prompts) Kinds() []Kind {
	return each(p.kinds, func(kind string) Kind {
		surfaces := each(p.ofKind(kind), func(i int) surface { return surfaceOf(p.all[i].Text) })
		return Kind{
			Name: kind, Count: len(surfaces),
			Words: spreadOf(each(surfaces, func(s surface) float64 { return s.words })),
			Grade: spreadOf(each(surfaces, func(s surface) float64 { return s.grade })),
			Ease:  spreadOf(each(surfaces, func(s surface) float64 { return s.ease })),
		}
	})
}

type surface struct{ words, grade, ease float64 }

func surfaceOf(s string) surface {
	var words, sentences, beats float64
	for _, sentence := range text.Sentences(s) {
		found := text.Words(sentence)
		words, sentences = words+float64(len(found)), sentences+float64(min(len(found), 1))
		for _, word := range found {
			beats += float64(syllables(strings.ToLower(sentence[word.Start:word.End])))
		}
	}
	perSentence, perWord := words/max(sentences, 1), beats/max(words, 1)
	return surface{words, 0.39*perSentence + 11.8*perWord - 15.59, 206.835 - 1.015*perSentence - 84.6*perWord}
}

var (
	vowels       = regexp.MustCompile(`[aeiouy]+`)
	silentEnding = regexp.MustCompile(`(?:[^aeiouyl]e|[aeiouy]le|[^aeiouytd]ed|[^aeiouyscgxzhl]es)$`)
)

// syllables estimates an English word's from its spelling.
func syllables(word string) int {
	count := len(vowels.FindAllString(word, -1))
	if silentEnding.MatchString(word) {
		count--
	}
	return max(count, 1)
}

func (p Prompts) surfaces() [][]float32 {
	return each(p.all, func(q prompt) []float32 {
		s := surfaceOf(q.Text)
		return narrow([]float64{s.words, s.grade, s.ease})
	})
}

// bags mark which words each prompt holds.
func (p Prompts) bags() [][]float32 {
	const buckets = 4096
	return each(p.all, func(q prompt) []float32 {
		bag := make([]float32, buckets)
		for _, word := range text.Words(q.Text) {
			bag[learn.Shuffle(word.Term)%buckets] = 1
		}
		return bag
	})
}
