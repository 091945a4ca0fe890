package evaluate

import (
	"context"
	"hash/crc32"
	"maps"
	"slices"
	"strings"

	"candor/scoring/learn"
	"candor/scoring/observe"
	"candor/scoring/text"
	"candor/stream/event"
)

// method is a way to score a row. Higher is riskier.
type method struct {
	name  string
	score func(*Row) float64
}

var risk = method{"risk", func(r *Row) float64 { return *r.Result.Risk }}

func (m method) points(rows []Row) []learn.Point {
	points := make([]learn.Point, len(rows))
	for i := range rows {
		points[i] = learn.Point{Score: m.score(&rows[i]), Positive: rows[i].positive, Group: string(rows[i].Group)}
	}
	return points
}

func (m method) measure(rows []Row) Method {
	points := m.points(rows)
	measured := Method{Name: m.name, AUROC: aurocOf(points)}
	measured.BestF1, _ = learn.BestF1(points)
	tasks := partition(rows, taskOf)
	for _, task := range tasks {
		measured.TaskMean += learn.AUROC(m.points(task))
	}
	measured.TaskMean /= float64(len(tasks))
	return measured
}

func (e Evaluator) promptMethods() []method {
	return []method{
		{"probe", func(r *Row) float64 { return e.Scorer.Profile.Answerability.Confidence(r.Observation) }},
		{"baseline: length", func(r *Row) float64 { return float64(len(r.Exchange.Question)) }},
	}
}

func (e Evaluator) answerMethods(rows []Row) []method {
	methods := []method{risk}
	var inputs []string
	for _, row := range rows {
		if row.Geometry != nil { // No text detector gave its risk.
			inputs = nil
			break
		}
		for _, input := range row.Detector.Inputs {
			if len(row.Detector.Inputs) > 1 && !slices.Contains(inputs, input.Name) {
				inputs = append(inputs, input.Name)
			}
		}
	}
	for _, name := range inputs {
		methods = append(methods,
			method{"input: " + name, func(r *Row) float64 { return r.Features[name] }},
			method{"risk without " + name, func(r *Row) float64 { return e.without(name, r) }},
		)
	}
	if !slices.ContainsFunc(rows, func(r Row) bool { return r.Geometry == nil }) {
		methods = append(methods,
			method{"baseline: cosine", func(r *Row) float64 { return -r.Geometry.Cosine }},
			method{"signal: residual energy", func(r *Row) float64 { return r.Result.Signals.ResidualEnergy }},
		)
	}
	if !slices.ContainsFunc(rows, func(r Row) bool { return r.Result.Signals == nil }) { // Tool calls are not replayed.
		methods = append(methods,
			method{"signal: probe", func(r *Row) float64 { return r.Result.Signals.Probe }},
			method{"signal: d_sem", func(r *Row) float64 { return r.Result.Signals.DSem }},
			method{"signal: energy", func(r *Row) float64 { return r.Result.Signals.Energy }},
			method{"baseline: entropy", func(r *Row) float64 { return r.Result.Signals.Entropy }},
			method{"baseline: surprisal", func(r *Row) float64 {
				return r.Observation.MeanOf(func(t *observe.Token) float64 { return t.Surprisal })
			}},
			method{"baseline: max-probability", func(r *Row) float64 { return -r.Result.Signals.MaxProb }},
		)
	}
	return append(methods,
		method{"baseline: length", func(r *Row) float64 { return float64(len(r.Exchange.Answer)) }},
		method{"baseline: word overlap", func(r *Row) float64 {
			x := &r.Exchange
			return -text.SetOf(text.Terms(strings.Join(x.Evidence, "\n") + "\n" + x.Question)).Share(text.Terms(x.Answer))
		}},
	)
}

// without is a row's risk with one input's weight set to zero. The other weights are not refitted.
func (e Evaluator) without(name string, r *Row) float64 {
	features := maps.Clone(r.Features)
	delete(features, name)
	return e.Scorer.RiskOf(&r.Item, features)
}

// bagOfWords is a logistic model of which words the question and the answer hold. It shows how far style alone goes.
func (e Evaluator) bagOfWords(ctx context.Context, rows []Row, prompts bool) (method, error) {
	sources := map[event.Text]bool{}
	for _, row := range rows {
		sources[row.Source] = true
	}
	alike := slices.DeleteFunc(slices.Clone(e.Fit), func(l event.Labelled) bool { return !sources[l.Source] || prompts != (l.Kind != "") })
	fit, err := e.usable(ctx, alike, prompts, map[string]int{})
	if err != nil {
		return method{}, err
	}
	const penalty = 1000
	unscored := method{score: func(*Row) float64 { return 0 }}
	if len(fit) > 0 {
		model := learn.FitLogistic(bags(fit), learn.Labels(unscored.points(fit)), penalty)
		return method{"baseline: bag of words", func(r *Row) float64 { return model.Logit(bag(r)) }}, nil
	}
	scores := map[int]float64{}
	for i, point := range learn.OutOfFold(bags(rows), unscored.points(rows), penalty) {
		scores[rows[i].index] = point.Score
	}
	return method{"baseline: bag of words, cross-validated", func(r *Row) float64 { return scores[r.index] }}, nil
}

func bags(rows []Row) [][]float32 {
	all := make([][]float32, len(rows))
	for i := range rows {
		all[i] = bag(&rows[i])
	}
	return all
}

func bag(r *Row) []float32 {
	const buckets = 2048
	counts := make([]float32, 2*buckets)
	for side, s := range []string{r.Exchange.Question, r.Exchange.Answer} {
		for _, word := range text.Words(s) {
			counts[side*buckets+int(crc32.ChecksumIEEE([]byte(word.Term))%buckets)] = 1
		}
	}
	return counts
}
