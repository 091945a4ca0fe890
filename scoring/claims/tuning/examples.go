package tuning

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"candor/stream/event"
	"candor/stream/yamlfile"
)

// Row is a labelled answer.
type Row struct {
	event.Labelled
	// Verdict is that of the row's wrong claims, if it is known.
	Verdict event.Verdict
	// IsExample is true if it comes from a file of examples, where every sentence that needs no evidence is marked.
	IsExample bool
}

// example is one case of a file of examples. scoring/claims/examples/README.md describes the format.
type example struct {
	App, Lang, System, Prompt string
	History, Context, Answers []string
	Tools                     []toolUse
	// Calls are a turn that only calls tools.
	Calls []toolUse
	// Parallel is true if the tools were all called before any returned.
	Parallel bool
}

type toolUse struct{ Name, Arguments, Result string }

// ReadExamples returns each good answer of a file of examples, and each of its wrong twins. name tells the file's groups from others'.
func ReadExamples(name string, file io.Reader) ([]Row, error) {
	data, err := io.ReadAll(file)
	if err != nil {
		return nil, err
	}
	examples, err := yamlfile.Decode[[]example](data)
	if err != nil {
		return nil, err
	}
	if len(examples) == 0 {
		return nil, errors.New("the file has no examples")
	}
	var rows []Row
	for i, ex := range examples {
		group := fmt.Sprintf("%s#%d", name, i+1)
		for at, answer := range ex.withCalls() {
			twins, err := expand(strings.TrimSpace(answer))
			if err != nil {
				return nil, fmt.Errorf("case %d: %w", i+1, err)
			}
			for _, row := range twins {
				response := row.Response
				row.Event = ex.event()
				row.ID, row.Response = event.Text(fmt.Sprintf("%s.%d", group, len(rows))), response
				if at == len(ex.Answers) {
					row.Response, row.Spans, row.ToolCalls = new(""), nil, callsIn(*response)
				}
				row.Group, row.Task = event.Text(group), event.Text(ex.App)
				rows = append(rows, row)
			}
		}
	}
	return rows, nil
}

// callSeparator joins the names and arguments of calls, so that their marks are expanded as one answer's.
const callSeparator = "\x00"

// withCalls returns the answers, followed by the calls if there are any.
func (ex example) withCalls() []string {
	if ex.Calls == nil {
		return ex.Answers
	}
	var fields []string
	for _, call := range ex.Calls {
		fields = append(fields, call.Name, strings.TrimSpace(call.Arguments))
	}
	return append(slices.Clip(ex.Answers), strings.Join(fields, callSeparator))
}

func callsIn(answer string) []json.RawMessage {
	var calls event.CallPieces
	for fields := range slices.Chunk(strings.Split(answer, callSeparator), 2) {
		call := event.ToolCall{Name: event.Text(fields[0]), Arguments: event.Text(fields[1])}
		calls = append(calls, event.CallPiece{ToolCall: call, Index: len(calls)})
	}
	return calls.Written()
}

func (ex example) event() event.Event {
	e := event.Event{App: ex.App, Context: ex.Context}
	say := func(role, text string) {
		e.Messages = append(e.Messages, event.Message{Role: role, Content: event.Content{Text: text}})
	}
	if ex.System != "" {
		say("system", ex.System)
	}
	for i, turn := range ex.History {
		say([]string{"user", "assistant"}[i%2], turn)
	}
	say("user", ex.Prompt)
	perTurn := 1
	if ex.Parallel {
		perTurn = max(len(ex.Tools), 1)
	}
	for tools := range slices.Chunk(ex.Tools, perTurn) {
		turn := len(e.Messages)
		say("assistant", "")
		for _, tool := range tools {
			id := event.Text(fmt.Sprint("call_", len(e.Messages)))
			call := event.ToolCall{ID: id, Name: event.Text(tool.Name), Arguments: event.Text(tool.Arguments)}
			e.Messages[turn].ToolCalls = append(e.Messages[turn].ToolCalls, call)
			e.Messages = append(e.Messages, event.Message{Role: "tool", ToolCallID: id, Content: event.Content{Text: tool.Result}})
		}
	}
	return e
}

// wording is text in which square brackets are balanced.
const wording = `(?:[^\[\]]|\[[^\[\]]*\])*?`

var (
	mark        = regexp.MustCompile(`(?s)\[\[(` + wording + `\|[!?]` + wording + `)\]\]|<~(.*?)~>|<\^(.*?)\^>`)
	alternative = regexp.MustCompile(`\|[!?]`)
	strayMark   = regexp.MustCompile(`\|[!?]|<[~^]|[~^]>`)
	verdicts    = map[string]event.Verdict{"|!": event.Contradicted, "|?": event.Unsupported}
)

// expand returns a marked answer's good wording, and then each twin.
func expand(marked string) ([]Row, error) {
	marks := mark.FindAllStringSubmatchIndex(marked, -1)
	rows := []Row{write(marked, marks, -1, 0)}
	for i, at := range marks {
		if at[2] < 0 {
			continue
		}
		for j := range alternative.FindAllString(marked[at[2]:at[3]], -1) {
			rows = append(rows, write(marked, marks, i, j))
		}
	}
	if strayMark.MatchString(*rows[0].Response) {
		return nil, errors.New("a mark is not closed, or is inside another")
	}
	return slices.DeleteFunc(rows, func(row Row) bool { return *row.Response == "" }), nil
}

// write returns the answer with one mark's wrong wording, or with none if that mark is -1.
func write(marked string, marks [][]int, wrongMark, wrongWording int) Row {
	row := Row{IsExample: true}
	row.Hallucinated, row.Asides = new(event.Flag(wrongMark >= 0)), []event.Span{}
	var response strings.Builder
	length, done := 0, 0
	add := func(s string) event.Span {
		response.WriteString(s)
		start := length
		length += utf8.RuneCountInString(s)
		return event.Span{Start: start, End: length}
	}
	for i, at := range marks {
		add(marked[done:at[0]])
		done = at[1]
		if at[4] >= 0 {
			row.Asides = append(row.Asides, add(marked[at[4]:at[5]]))
			continue
		}
		if at[6] >= 0 {
			row.General = append(row.General, add(marked[at[6]:at[7]]))
			continue
		}
		inner := marked[at[2]:at[3]]
		if wordings := alternative.Split(inner, -1); i != wrongMark {
			add(wordings[0])
		} else {
			row.Spans = []event.Span{add(wordings[wrongWording+1])}
			row.Verdict = verdicts[alternative.FindAllString(inner, -1)[wrongWording]]
		}
	}
	add(marked[done:])
	row.Response = new(response.String())
	return row
}
