package media

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"candor/model/infer"
	"candor/scoring/text"
	"candor/stream/event"
)

// AudioDetector names the speech model that a calibration was fitted for. Nothing else of it is fitted.
type AudioDetector struct {
	Model infer.Checkpoint `json:"model"`
}

const (
	// maxDoubt is the doubt of a word that the model never considered.
	maxDoubt = 12
	// A number is scored by its share among numbers, and by this much of its own log probability.
	numberWeight = 0.25
)

// Speech is what was heard in an event's recordings.
type Speech struct {
	Transcript string
	doubts     map[string]float64
}

// NewSpeech gives each term its doubt: 0 if it is in a transcript, and otherwise −log of its probability where that was highest.
// Whisper is often unsure that it hears a number at all, and still right about which.
func NewSpeech(transcripts []infer.Transcript) Speech {
	s := Speech{doubts: map[string]float64{}}
	highest, terms := map[string]float64{}, map[string][]text.Word{}
	for _, transcript := range transcripts {
		s.Transcript = strings.TrimSpace(s.Transcript + "\n" + transcript.Text)
		for _, guesses := range transcript.Guesses {
			masses, numbers := map[string]float64{}, 0.0
			for _, guess := range guesses {
				if _, known := terms[guess.Text]; !known {
					terms[guess.Text] = text.SpokenWords(guess.Text)
				}
				for _, word := range terms[guess.Text] {
					masses[word.Term] += guess.Probability
					if text.IsNumber(word.Term) {
						numbers += guess.Probability
					}
				}
			}
			for term, mass := range masses {
				if mass > highest[term] {
					highest[term], s.doubts[term] = mass, -math.Log(mass)
					if text.IsNumber(term) {
						s.doubts[term] = -math.Log(mass/numbers) - numberWeight*math.Log(mass)
					}
				}
			}
		}
	}
	for _, word := range slices.Concat(text.Words(s.Transcript), text.SpokenWords(s.Transcript)) {
		s.doubts[word.Term] = 0
	}
	return s
}

var (
	// reporting words speak of a recording, and aren't expected in it.
	reporting = text.SetOf(text.Terms(`audio recording clip speaker caller voice voicemail transcript transcription say said spoken speak ` +
		`hear heard mention state utter pronounce sound like word digit number someone person yes`))
	quoted = regexp.MustCompile(`"[^"]+"|“[^”]+”`)
)

// Doubts returns the doubt of each word of a part that must be in the recording as it stands: numbers, quoted words, and
// a word that is the whole claim. paraphrase says that the part holds more, which the caller should set against the transcript.
func (s Speech) Doubts(question, answer string, part Part) (doubts []Doubt, paraphrase bool) {
	asked := text.SetOf(text.Terms(question))
	var words []text.Word
	for _, statement := range part.Statements {
		whole := statement.Units[0]
		for _, word := range text.SpokenWords(answer[whole.Start:whole.End]) {
			if text.IsNumber(word.Term) || !word.Function && !reporting[word.Term] && !asked[word.Term] {
				word.Start, word.End = whole.Start+word.Start, whole.Start+word.End
				words = append(words, word)
			}
		}
	}
	sameTerm := func(a, b text.Word) bool { return a.Term == b.Term }
	literal := len(words) == 1 || s.Transcript == "" ||
		slices.EqualFunc(text.SpokenWords(answer[part.Start:part.End]), text.SpokenWords(s.Transcript), sameTerm)
	quotes := quoted.FindAllStringIndex(answer, -1)
	for _, word := range words {
		if literal || word.Number || slices.ContainsFunc(quotes, func(at []int) bool { return at[0] < word.Start && word.End < at[1] }) {
			doubt, considered := s.doubts[word.Term]
			if !considered {
				doubt = maxDoubt
			}
			doubts = append(doubts, Doubt{Span{word.Start, word.End}, min(doubt, maxDoubt)})
		}
	}
	return doubts, !literal
}

// Doubt is a score, where higher is riskier, with the words to blame.
type Doubt struct {
	Span
	Score float64
}

// Worst returns the highest score of some doubts.
func Worst(doubts []Doubt) float64 {
	worst := math.Inf(-1)
	for _, doubt := range doubts {
		worst = max(worst, doubt.Score)
	}
	return worst
}

// AnswersSpeech reports whether the recording asks a question that the answer neither repeats nor speaks of.
func (p *Percept) AnswersSpeech() bool {
	return strings.Contains(p.Speech.Transcript, "?") && !strings.Contains(p.Answer, "?") && !cues[event.AudioModality].MatchString(p.Answer)
}
