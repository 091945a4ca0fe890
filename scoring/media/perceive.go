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
	"candor/scoring/text"
	"candor/scoring/vector"
	"candor/stream/event"
)

// Models gives the image and speech models, which may take long the first time.
type Models interface {
	ImageModel(ctx context.Context) (infer.ImageModel, error)
	VisionModel(ctx context.Context) (infer.VisionModel, error)
	SpeechModel(ctx context.Context) (infer.SpeechModel, error)
}

// Perceiver runs an event's media and its answer through the models.
type Perceiver struct {
	Models Models
	Cache  diskcache.Dir
}

// Percept is the models' output for one answer and its media. Nothing in it is fitted.
type Percept struct {
	Answer string
	Parts  []Part
	// These name the models that were used.
	ImageModel, VisionModel, SpeechModel infer.Checkpoint
	// Evidence has, for each image or passage, the unit vector of the whole and then those of its regions or phrases.
	// Speech and context go through the text tower, so all modalities share one space.
	Evidence map[event.Modality][][][]float32
	Speech   Speech
}

// UncheckedError says why an event's media or its answer can't be checked. Any other error is the models'.
type UncheckedError struct {
	Reason event.Reason
	error
}

// Unchecked returns an UncheckedError.
func Unchecked(reason event.Reason, format string, args ...any) error {
	return UncheckedError{reason, fmt.Errorf(format, args...)}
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

func openAll(media []event.Media) (map[event.Modality][]file, error) {
	if len(media) > event.MaxMedia {
		return nil, Unchecked(event.UnreadMedia, "the event has %d files, and the limit is %d", len(media), event.MaxMedia)
	}
	files := map[event.Modality][]file{}
	for _, m := range media {
		f, err := open(m)
		files[m.Modality] = append(files[m.Modality], f)
		if err != nil {
			return nil, Unchecked(event.UnreadMedia, "%s %d: %w", cmp.Or(m.Modality, "file"), len(files[m.Modality]), err)
		}
	}
	return files, nil
}

// Read checks that every file can be decoded, splits the answer into parts, and transcribes the recordings.
// It keeps no decoded image, so that a batch of Percepts takes little memory.
func (p Perceiver) Read(ctx context.Context, x *exchange.Exchange) (*Percept, error) {
	files, err := openAll(x.Media)
	if err != nil {
		return nil, err
	}
	percept := &Percept{Answer: x.Answer, Parts: Split(x.Question, x.Answer, ModalitiesOf(x)), Evidence: map[event.Modality][][][]float32{}}
	if count := len(percept.statements()); count > MaxStatements {
		return nil, Unchecked(event.TooLong, "the response has %d sentences, and the limit with media is %d", count, MaxStatements)
	}
	if recordings := files[event.AudioModality]; len(recordings) > 0 {
		err = p.transcribe(ctx, recordings, percept)
	}
	return percept, err
}

// Perceive completes the Percept that Read gave for x: it embeds the evidence and the answer, and asks the vision model about each image.
func (p Perceiver) Perceive(ctx context.Context, x *exchange.Exchange, percept *Percept) error {
	files, err := openAll(slices.DeleteFunc(slices.Clone(x.Media), func(m event.Media) bool { return m.Modality != event.ImageModality }))
	if err != nil {
		return err
	}
	if len(files[event.ImageModality]) > 0 { // If it is turned off or loading, nothing else need be done.
		if _, err := p.Models.VisionModel(ctx); err != nil {
			return err
		}
	}
	imageModel, err := p.Models.ImageModel(ctx)
	if err != nil {
		return err
	}
	percept.ImageModel = imageModel.Info()
	if err := p.embedImages(ctx, imageModel, files[event.ImageModality], percept); err != nil {
		return err
	}
	passages := map[event.Modality][]string{event.TextModality: x.Evidence, event.AudioModality: {percept.Speech.Transcript}}
	for _, modality := range ModalitiesOf(x) {
		if modality == event.ImageModality {
			continue
		}
		passage := closest(passages[modality], x.Answer)
		vectors, err := p.embed(ctx, imageModel, cut(passage, unitsOf(passage, Span{0, len(passage)})))
		if err != nil {
			return err
		}
		percept.Evidence[modality] = [][][]float32{vectors}
	}
	for _, statement := range percept.statements() {
		if statement.Vectors, err = p.embed(ctx, imageModel, cut(x.Answer, statement.Units)); err != nil {
			return err
		}
	}
	return p.ask(ctx, percept.queries(files[event.ImageModality]), percept)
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

func (p Perceiver) embed(ctx context.Context, imageModel infer.ImageModel, texts []string) ([][]float32, error) {
	return cached(p, imageModel.Info(), texts, len(texts), func(texts []string) ([][]float32, error) {
		vectors, err := imageModel.EmbedTexts(ctx, texts)
		return normalised(vectors), err
	})
}

func (p Perceiver) embedImages(ctx context.Context, imageModel infer.ImageModel, pictures []file, percept *Percept) error {
	images, err := cached(p, imageModel.Info(), pictures, 1, func(one []file) ([][][]float32, error) {
		vectors, err := imageModel.EmbedImage(ctx, one[0].picture)
		return [][][]float32{normalised(vectors)}, err
	})
	if len(images) > 0 {
		percept.Evidence[event.ImageModality] = images
	}
	return err
}

func (p Perceiver) transcribe(ctx context.Context, recordings []file, percept *Percept) error {
	speechModel, err := p.Models.SpeechModel(ctx)
	if err != nil {
		return err
	}
	transcripts, err := cached(p, speechModel.Info(), recordings, 1, func(one []file) ([]infer.Transcript, error) {
		transcript, err := speechModel.Transcribe(ctx, one[0].samples)
		return []infer.Transcript{transcript}, err
	})
	percept.SpeechModel, percept.Speech = speechModel.Info(), NewSpeech(transcripts)
	return err
}

func normalised(vectors [][]float32) [][]float32 { return centred(vectors, nil) }

// centred returns the unit vectors from centre to each vector.
func centred(vectors [][]float32, centre []float32) [][]float32 {
	if len(vectors) == 0 {
		return nil
	}
	return slices.Collect(slices.Chunk(vector.Directions(vectors, centre).Data, len(vectors[0])))
}

// cosines returns the cosine of each vector of a with each of b.
func cosines(a, b [][]float32) [][]float64 {
	return vector.Cosines(vector.Directions(a, nil), vector.Directions(b, nil))
}
