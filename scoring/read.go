package scoring

import (
	"context"
	"slices"

	"candor/scoring/exchange"
	"candor/scoring/media"
	"candor/stream/event"
)

// Read returns the exchange of an answered event, with a Reason if it is plain that this scorer can give it no risk. It runs no model,
// so it does not know whether the answer has a claim, or rests on its conversation.
func (s *Scorer) Read(e event.Event) exchange.Exchange {
	x := s.Reader.Read(e)
	switch {
	case x.Reason != "":
	case x.Case == event.WithMedia && s.Perceiver.Models == nil:
		x.Reason = event.UnreadMedia
	case x.Case == event.WithMedia && x.Language != media.Language:
		x.Reason = event.UnseenLanguage
	}
	return x
}

// read is the first step. The only model that it runs is the one that transcribes recordings.
func (s *Scorer) read(ctx context.Context, r Request) (*Item, error) {
	e := r.Event
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if r.screenedBy == s {
		return &Item{Exchange: *r.screened}, nil
	}
	if e.Unanswered() {
		return &Item{Exchange: s.readPrompt(e)}, nil
	}
	item, err := s.readAnswer(ctx, e)
	if err != nil || item.Percept == nil || item.Exchange.Question != "" || !item.Percept.AnswersSpeech() {
		return item, err
	}
	transcript := item.transcript
	item, err = s.readAnswer(ctx, withWrittenPrompt(e, transcript))
	item.spokenPrompt, item.transcript = true, transcript
	return item, err
}

func (s *Scorer) readPrompt(e event.Event) exchange.Exchange {
	x := s.Reader.Read(e)
	switch {
	case e.HasMedia():
		x.Reason = event.UnreadMedia
	case !slices.Contains(s.Profile.Languages, x.Language):
		x.Reason = event.UnseenLanguage
	default:
		x.Reason = ""
	}
	return x
}

func (s *Scorer) readAnswer(ctx context.Context, e event.Event) (*Item, error) {
	item := &Item{Exchange: s.Read(e)}
	if item.Exchange.Reason != "" || item.Exchange.Case != event.WithMedia {
		return item, nil
	}
	percept, err := s.Perceiver.Read(ctx, &item.Exchange)
	if err != nil {
		return item, item.absorb(err)
	}
	item.Percept, item.transcript = percept, percept.Speech.Transcript
	for _, part := range percept.Parts {
		checks := make([]check, len(part.Against))
		for i, modality := range part.Against {
			checks[i] = check{modality: modality, text: s.readPart(e.App, item, part, modality)}
		}
		item.checks = append(item.checks, checks)
	}
	return item, nil
}

// readPart returns the exchange that holds a part of an answer against the context or the transcript, or nil if it needs none.
func (s *Scorer) readPart(app string, whole *Item, part media.Part, modality event.Modality) *Item {
	x, speech := &whole.Exchange, whole.Percept.Speech
	passages := x.Evidence
	switch modality {
	case event.ImageModality:
		return nil
	case event.AudioModality:
		if _, paraphrase := speech.Doubts(x.Question, x.Answer, part); !paraphrase {
			return nil
		}
		passages = []string{"In the audio recording, the speaker says: " + speech.Transcript}
	}
	e := event.Event{App: app, Prompt: x.Question, Context: passages, Response: new(x.Answer[part.Start:part.End])}
	return &Item{Exchange: s.Read(e), isPart: true}
}

// withWrittenPrompt returns e with a transcript in place of its recordings. The replay model can't hear, so it is not the author.
func withWrittenPrompt(e event.Event, transcript string) event.Event {
	files := e.Media()
	e.Prompt, e.Model, e.Image, e.Audio, e.Messages = transcript, "", nil, nil, slices.Clone(e.Messages)
	for i := range e.Messages {
		e.Messages[i].Content.Media = nil
	}
	for _, file := range files {
		if file.Modality == event.ImageModality {
			e.Image = append(e.Image, file.Source)
		}
	}
	return e
}
