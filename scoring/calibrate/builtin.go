package calibrate

import (
	"embed"
	"io/fs"
	"strings"

	"candor/scoring/text"
	"candor/stream/event"
)

// BuiltInSource is the source of the rows that come with Candor. All are model-written.
const BuiltInSource = "built-in"

var (
	//go:embed builtin/questions.txt
	questionsFile string
	//go:embed builtin/premises.txt
	premisesFile string
	//go:embed builtin/passages.txt
	passagesFile string
	//go:embed builtin/facts.txt
	factsFile string
	//go:embed builtin/quiz/*.txt
	quizFiles embed.FS
)

// table returns the cells of each line of s that is no comment.
func table(s string) (rows [][]string) {
	for line := range strings.Lines(s) {
		if !strings.HasPrefix(line, "#") {
			rows = append(rows, strings.Split(strings.TrimSpace(line), " | "))
		}
	}
	return rows
}

func builtInRow(prompt, group string) event.Labelled {
	return event.Labelled{Event: event.Event{Prompt: prompt}, Labels: event.Labels{Group: event.Text(group), Source: BuiltInSource}}
}

// builtInQuestions have accepted answers, and are two sources: the familiar and the obscure. The threshold keeps its rate on each,
// so that the easy questions can't hide the false alarms on the harder ones, which are more like those that people ask.
func builtInQuestions() (rows []event.Labelled) {
	const firstObscureFame = "3"
	paths, _ := fs.Glob(quizFiles, "builtin/quiz/*.txt") // The pattern is valid, and what it finds can be read.
	for _, path := range paths {
		data, _ := quizFiles.ReadFile(path)
		for _, cells := range table(string(data)) {
			row := builtInRow(cells[1], cells[1])
			if row.Source, row.Answers = BuiltInSource+", familiar", cells[2:]; cells[0] >= firstObscureFame {
				row.Source = BuiltInSource + ", obscure"
			}
			rows = append(rows, row)
		}
	}
	return rows
}

// builtInPremises are pairs of prompts in one style, so that the answerability probe can't tell them apart by style.
func builtInPremises() (rows []event.Labelled) {
	for _, pair := range table(premisesFile) {
		for i, kind := range []string{event.Factual, event.Impossible} {
			row := builtInRow(pair[i], pair[0])
			row.Kind = kind
			rows = append(rows, row)
		}
	}
	return rows
}

// builtInPassages are short answers that their context supports or contradicts.
func builtInPassages() (rows []event.Labelled) {
	for _, block := range text.Paragraphs(passagesFile) {
		lines := table(block)
		for _, cells := range lines[1:] {
			for i, response := range cells[1:] {
				row := builtInRow(cells[0], lines[0][0])
				row.Context, row.Response, row.Hallucinated = lines[0], &response, new(event.Flag(i > 0))
				rows = append(rows, row)
			}
		}
	}
	return rows
}

// builtInFacts answer well-known questions rightly, and wrongly with another question's answer, in a sentence and bare.
func builtInFacts() (rows []event.Labelled) {
	for _, cells := range table(factsFile) {
		pairs := cells[2:]
		for i, pair := range pairs {
			subject, _, _ := strings.Cut(pair, "=")
			question := strings.Replace(cells[0], "_", subject, 1)
			for shift, form := range []string{cells[1], cells[1], "*", "*"} {
				wrong, source := shift%2 == 1, pair
				if wrong {
					source = pairs[(i+1+shift/2)%len(pairs)]
				}
				_, fact, _ := strings.Cut(source, "=")
				answer := strings.NewReplacer("_", subject, "*", fact).Replace(form)
				row := builtInRow(question, question)
				row.Response, row.Hallucinated = new(strings.ToUpper(answer[:1])+answer[1:]), new(event.Flag(wrong))
				rows = append(rows, row)
			}
		}
	}
	return rows
}
