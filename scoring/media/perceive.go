package media

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"candor/model/infer"
	"candor/scoring/diskcache"
	"candor/scoring/exchange"
	"candor/scoring/media/decode"
	"candor/scoring/observe"
	"candor/scoring/text"
	"candor/stream/event"
)

// Senses gives the image and speech models, which may take long the first time.
type Senses interface {
	ImageModel(ctx context.Context) (infer.ImageModel, error)
	VisionModel(ctx context.Context) (infer.VisionModel, error)
	SpeechModel(ctx context.Context) (infer.SpeechModel, error)
}

// Perceiver runs an event's media and its answer through the models.
type Perceiver struct {
	Senses Senses
	Cache  diskcache.Dir
}

// Percept is what they showed. Nothing in it is fitted.
type Percept struct {
	Answer                  string
	Parts                   []Part
	Sight, Witness, Hearing infer.Checkpoint
	// Evidence has, for each image or passage, the unit vector of the whole and then those of its regions or phrases.
	// Speech and context go through the text tower, so all modalities share one space.
	Evidence map[event.Modality][][][]float32
	Speech   Speech
}

// Refusal says why an event's media or its answer can't be checked. Any other error is the models'.
type Refusal struct {
	Reason event.Reason
	error
}

// Refuse returns a Refusal.
func Refuse(reason event.Reason, format string, args ...any) error {
	return Refusal{reason, fmt.Errorf(format, args...)}
}

// file is decoded media. The cache knows it by its Digest.
type file struct {
	Digest  [sha256.Size]byte
	picture image.Image
	samples []float32
}

// decoding bounds the memory that images take at full size, however many events arrive at once.
var decoding = make(chan struct{}, 2)

func open(media event.Media) (f file, err error) {
	decoding <- struct{}{}
	defer func() { <-decoding }()
	data, err := media.Source.Bytes()
	switch f.Digest = sha256.Sum256(data); {
	case media.Modality == "":
		err = errors.New("it is neither an image nor a recording")
	case err == nil && media.Modality == event.ImageModality:
		f.picture, err = decode.Image(data)
	case err == nil:
		f.samples, err = decode.Audio(data)
	}
	return f, err
}

// Perceive reads all the files before it loads a model.
func (p Perceiver) Perceive(ctx context.Context, media []event.Media, x *exchange.Exchange) (*Percept, error) {
	if len(media) > event.MaxMedia {
		return nil, Refuse(event.UnreadMedia, "the event has %d files, and the limit is %d", len(media), event.MaxMedia)
	}
	files := map[event.Modality][]file{}
	for _, m := range media {
		f, err := open(m)
		if files[m.Modality] = append(files[m.Modality], f); err != nil {
			return nil, Refuse(event.UnreadMedia, "%s %d: %w", cmp.Or(m.Modality, "file"), len(files[m.Modality]), err)
		}
	}
	percept := &Percept{Answer: x.Answer, Parts: Split(x.Question, x.Answer, ModalitiesOf(media, x)), Evidence: map[event.Modality][][][]float32{}}
	if count := len(percept.statements()); count > MaxStatements {
		return nil, Refuse(event.TooLong, "the response has %d sentences, and the limit with media is %d", count, MaxStatements)
	}
	sight, err := p.Senses.ImageModel(ctx)
	if err != nil {
		return nil, err
	}
	percept.Sight = sight.Info()
	if err := p.look(ctx, sight, files[event.ImageModality], percept); err != nil {
		return nil, err
	}
	passages := map[event.Modality][]string{}
	if len(x.Evidence) > 0 {
		passages[event.TextModality] = x.Evidence
	}
	if recordings := files[event.AudioModality]; len(recordings) > 0 {
		if err := p.listen(ctx, recordings, percept); err != nil {
			return nil, err
		}
		passages[event.AudioModality] = []string{percept.Speech.Transcript}
	}
	for modality, texts := range passages {
		passage := closest(texts, x.Answer)
		vectors, err := p.embed(ctx, sight, cut(passage, unitsOf(passage, Span{0, len(passage)})))
		if percept.Evidence[modality] = [][][]float32{vectors}; err != nil {
			return nil, err
		}
	}
	for _, statement := range percept.statements() {
		if statement.Vectors, err = p.embed(ctx, sight, cut(x.Answer, statement.Units)); err != nil {
			return nil, err
		}
	}
	return percept, p.ask(ctx, percept.interviews(files[event.ImageModality]), percept)
}

func (p *Percept) said(s Statement) string { return p.Answer[s.Units[0].Start:s.Units[0].End] }

func (p *Percept) statements() (all []*Statement) {
	for _, part := range p.Parts {
		for i := range part.Statements {
			all = append(all, &part.Statements[i])
		}
	}
	return all
}

func cut(s string, spans []Span) (texts []string) {
	for _, span := range spans {
		texts = append(texts, s[span.Start:span.End])
	}
	return texts
}

// closest returns the two sentences of texts that share most with the answer: about what the text tower can read.
func closest(texts []string, answer string) string {
	all, wanted := strings.Join(texts, "\n"), text.Terms(answer)
	sentences, shares := cut(all, statementsOf(all, false)), map[string]float64{}
	for _, sentence := range sentences {
		shares[sentence] = text.SetOf(text.Terms(sentence)).Share(wanted)
	}
	slices.SortStableFunc(sentences, func(a, b string) int { return cmp.Compare(shares[b], shares[a]) })
	return strings.Join(sentences[:min(len(sentences), 2)], " ")
}

func cached[In, Out any](p Perceiver, model infer.Checkpoint, inputs []In, batch int, compute func([]In) ([]Out, error)) ([]Out, error) {
	const version = 1 // Raise it whenever the same input would give another output.
	return diskcache.Through(p.Cache, []any{"percept", version, model.Weights, model.Precision}, inputs, batch, func(int) {}, compute)
}

func (p Perceiver) embed(ctx context.Context, sight infer.ImageModel, texts []string) ([][]float32, error) {
	return cached(p, sight.Info(), texts, len(texts), func(texts []string) ([][]float32, error) {
		vectors, err := sight.EmbedTexts(ctx, texts)
		return normalised(vectors), err
	})
}

func (p Perceiver) look(ctx context.Context, sight infer.ImageModel, pictures []file, percept *Percept) error {
	images, err := cached(p, sight.Info(), pictures, 1, func(one []file) ([][][]float32, error) {
		vectors, err := sight.EmbedImage(ctx, one[0].picture)
		return [][][]float32{normalised(vectors)}, err
	})
	if len(images) > 0 {
		percept.Evidence[event.ImageModality] = images
	}
	return err
}

func (p Perceiver) listen(ctx context.Context, recordings []file, percept *Percept) error {
	hearing, err := p.Senses.SpeechModel(ctx)
	if err != nil {
		return err
	}
	transcripts, err := cached(p, hearing.Info(), recordings, 1, func(one []file) ([]infer.Transcript, error) {
		transcript, err := hearing.Transcribe(ctx, one[0].samples)
		return []infer.Transcript{transcript}, err
	})
	percept.Hearing, percept.Speech = hearing.Info(), NewSpeech(transcripts)
	return err
}

func normalised(vectors [][]float32) [][]float32 { return centred(vectors, nil) }

// centred returns the unit vectors from centre to each vector.
func centred(vectors [][]float32, centre []float32) [][]float32 {
	if len(vectors) == 0 {
		return nil
	}
	return slices.Collect(slices.Chunk(observe.Directions(vectors, centre).Data, len(vectors[0])))
}

// cosines returns the cosine of each vector of a with each of b.
func cosines(a, b [][]float32) [][]float64 {
	return observe.Cosines(observe.Directions(a, nil), observe.Directions(b, nil))
}
