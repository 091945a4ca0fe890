package media

import (
	"context"
	_ "embed"
	"errors"
	"math"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"

	"gonum.org/v1/gonum/floats"

	"candor/model/infer"
	"candor/scoring/learn"
	"candor/scoring/text"
	"candor/scoring/vector"
	"candor/stream/event"
)

// referenceCaptions are model-written names of things that images show.
//
//go:embed reference_captions.txt
var referenceCaptions string

// ImageDetector scores a statement against an image. It belongs to one pair of models.
type ImageDetector struct {
	Model       infer.Checkpoint `json:"model"`
	VisionModel infer.Checkpoint `json:"witness"`
	// MeanImage and MeanText are the centres of the images and of the good statements that were fitted on.
	MeanImage learn.Weights `json:"mean_image"`
	MeanText  learn.Weights `json:"mean_text"`
	// ReferenceCaptions has the vector of each of referenceCaptions.
	ReferenceCaptions []vector.Half `json:"sights"`
	// Score weighs the features.
	Score learn.Linear `json:"score"`
}

// ImageFeatures names what features returns.
var ImageFeatures = []string{"lead", "shortfall", "phrase_gain", "typicality", "length", "affirmed"}

// features describe a statement beside an image. A cosine alone means little, because its scale differs by image and by text.
func (d *ImageDetector) features(said string, s Statement, image []float32, bestCaption float64) []float32 {
	const fewestWords, mostWords = 6, 20 // The fit has few statements beyond these.
	var cosine []float64
	for _, embedding := range s.Vectors {
		cosine = append(cosine, vector.Dot(embedding, image))
	}
	lead, gain := cosine[0]-bestCaption, 0.0
	if len(cosine) > 1 {
		gain = cosine[0] - slices.Max(cosine[1:])
	}
	length := math.Log(float64(min(max(len(text.Words(said)), fewestWords), mostWords)))
	return []float32{
		float32(lead), float32(min(lead, 0)), float32(gain),
		float32(vector.Dot(s.Vectors[0], d.MeanText)), float32(length), float32(s.YesOdds),
	}
}

// undepictable statements deny, or give only a yes or a count. SigLIP can tell nothing of those.
var undepictable = regexp.MustCompile(`(?i)^(?:no\b|there(?: is|'s| are)(?: no|n't)|i (?:don't|do not|can't|cannot) see)`)

func depictable(statement string) bool {
	return !undepictable.MatchString(statement) && slices.ContainsFunc(text.SpokenWords(statement), func(w text.Word) bool {
		return !w.Function && !text.IsNumber(w.Term) && w.Term != "yes"
	})
}

// partFeatures returns the features of each statement that an image could show, beside the image that it leads most on,
// and the unit that this image's regions match least.
func (d *ImageDetector) partFeatures(p *Percept, part Part) (features [][]float32, blamed []Span) {
	images := p.Evidence[event.ImageModality]
	bestCaptions := slices.Repeat([]float64{-1}, len(images))
	var caption []float32
	for _, stored := range d.ReferenceCaptions {
		caption = stored.AppendTo(caption[:0])
		for i, image := range images {
			bestCaptions[i] = max(bestCaptions[i], vector.Dot(caption, image[0]))
		}
	}
	for _, s := range part.Statements {
		if !depictable(p.said(s)) {
			continue
		}
		var leads, matches []float64
		for i, image := range images {
			leads = append(leads, vector.Dot(s.Vectors[0], image[0])-bestCaptions[i])
		}
		best := floats.MaxIdx(leads)
		for _, row := range cosines(s.Vectors, images[best]) {
			matches = append(matches, slices.Max(row))
		}
		features = append(features, d.features(p.said(s), s, images[best][0], bestCaptions[best]))
		blamed = append(blamed, s.Units[floats.MinIdx(matches)])
	}
	return features, blamed
}

// Doubts returns the doubt of each statement of a part that an image could show.
func (d *ImageDetector) Doubts(p *Percept, part Part) (doubts []Doubt) {
	features, blamed := d.partFeatures(p, part)
	for i, row := range features {
		score := d.Score.Bias
		for j, weight := range d.Score.Weights { // Logit's rounding would vary with where so short a row lies in memory.
			score += float64(weight * row[j])
		}
		doubts = append(doubts, Doubt{blamed[i], score})
	}
	return doubts
}

// Pooled is the score of several statements: midway between their mean and the worst.
// The worst alone would trip most long descriptions, and the mean would hide one wrong sentence.
func Pooled(doubts []Doubt) float64 {
	mean := 0.0
	for _, doubt := range doubts {
		mean += doubt.Score / float64(len(doubts))
	}
	return (mean + Worst(doubts)) / 2
}

// FitImages fits a detector to percepts of one part each, labelled by points. It returns the points scored out of fold.
func (p Perceiver) FitImages(ctx context.Context, percepts []*Percept, points []learn.Point) (*ImageDetector, []learn.Point, error) {
	imageModel, err := p.Models.ImageModel(ctx)
	if err != nil {
		return nil, nil, err
	}
	vectors, err := p.embed(ctx, imageModel, regexp.MustCompile(`, |\n`).Split(strings.TrimSpace(referenceCaptions), -1))
	if err != nil {
		return nil, nil, err
	}
	blank := ImageDetector{Model: imageModel.Info(), VisionModel: percepts[0].VisionModel}
	for _, embedding := range vectors {
		blank.ReferenceCaptions = append(blank.ReferenceCaptions, vector.NewHalf(embedding))
	}
	labels, scored := learn.Labels(points), slices.Clone(points)
	var fitted atomic.Int64
	learn.CrossValidate(points, func(_ int, train, test []int) {
		if !slices.Contains(learn.Pick(labels, train), false) {
			return
		}
		fold := blank.fit(learn.Pick(percepts, train), learn.Pick(labels, train))
		fitted.Add(int64(len(test)))
		for _, i := range test {
			scored[i].Score = Pooled(fold.Doubts(percepts[i], percepts[i].Parts[0]))
		}
	})
	if int(fitted.Load()) < len(points) {
		return nil, nil, errors.New("the good answers cover too few images or groups to cross-validate")
	}
	return blank.fit(percepts, labels), scored, nil
}

func (d ImageDetector) fit(percepts []*Percept, wrong []bool) *ImageDetector {
	var images, good, rows [][]float32
	for i, percept := range percepts {
		images = append(images, percept.Evidence[event.ImageModality][0][0])
		if !wrong[i] {
			good = append(good, percept.Parts[0].Statements[0].Vectors[0])
		}
	}
	d.MeanImage, d.MeanText = vector.Mean(images), vector.Mean(good)
	for _, percept := range percepts {
		features, _ := d.partFeatures(percept, percept.Parts[0])
		rows = append(rows, vector.Mean(features))
	}
	const penalty = 1
	d.Score = learn.FitLogistic(rows, wrong, penalty)
	return &d
}

// Depictable reports whether an image could show any statement of a part.
func (p *Percept) Depictable(part Part) bool {
	return slices.ContainsFunc(part.Statements, func(s Statement) bool { return depictable(p.said(s)) })
}

// Validate returns an error unless the detector is whole.
func (d *ImageDetector) Validate() error {
	width := len(d.MeanImage)
	otherWidth := func(v vector.Half) bool { return v.Len() != width }
	if width == 0 || len(d.MeanText) != width ||
		len(d.ReferenceCaptions) == 0 || slices.ContainsFunc(d.ReferenceCaptions, otherWidth) || len(d.Score.Weights) != len(ImageFeatures) {
		return errors.New("its image detector lacks weights")
	}
	return nil
}
