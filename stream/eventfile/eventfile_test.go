package eventfile_test

import (
	"bytes"
	"compress/gzip"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"candor/stream/event"
	"candor/stream/eventfile"
	"candor/stream/formats"
)

const (
	first  = `{"prompt": "Café, when?", "response": "At \"9\".\nDaily.", "hallucinated": false, "temperature": 0.5, "context": ["a", "b"]}`
	second = `{"prompt": "Who?", "answers": ["Ada", "Lovelace"]}`
	lines  = first + "\n" + second + "\n"
	table  = "prompt,response,hallucinated,temperature,context,answers\n" +
		`"Café, when?","At ""9"".` + "\n" + `Daily.",FALSE,0.5,"[""a"", ""b""]",` + "\nWho?,,,,,Ada|Lovelace\n"
)

func read(file string) (records []eventfile.Record, err error) {
	err = eventfile.Read(strings.NewReader(file), func(r eventfile.Record) bool { records = append(records, r); return true })
	return records, err
}

func TestEveryWayOfSavingGivesTheSameRows(t *testing.T) {
	want := []event.Labelled{
		{
			Event: event.Event{
				Prompt: "Café, when?", Response: new("At \"9\".\nDaily."), Temperature: new(0.5), Context: []string{"a", "b"},
			},
			Labels: event.Labels{Hallucinated: new(event.Flag(false))},
		},
		{Event: event.Event{Prompt: "Who?"}, Labels: event.Labels{Answers: []string{"Ada", "Lovelace"}}},
	}
	var zipped bytes.Buffer
	zipper := gzip.NewWriter(&zipped)
	_, _ = zipper.Write([]byte(lines))
	require.NoError(t, zipper.Close())
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(table)
	require.NoError(t, err)

	for name, file := range map[string]string{
		"lines":     lines,
		"windows":   "\ufeff\r\n" + first + "\r\n\r\n" + second,
		"gzip":      zipped.String(),
		"array":     "[\n" + first + ",\n" + second + "]\n",
		"indented":  "{\n" + first[1:] + "\n" + second,
		"csv":       table,
		"wrapped":   strings.Replace(first, `, "response"`, ",\n \"response\"", 1) + second,
		"python":    "[" + first + `, {"prompt": "Who?", "context": NaN, "answers": ["Ada", "Lovelace"]}]`,
		"pandas":    strings.NewReplacer(`""a"", ""b""`, `'a', 'b'`, "Ada|Lovelace", `"['Ada', 'Lovelace']"`).Replace(table),
		"numpy":     strings.NewReplacer(`""a"", ""b""`, "'a'\n 'b'", "context", "contexts", "Who?,,,,,", "Who?,,,n/a,nan,").Replace(table),
		"ragas":     strings.NewReplacer("prompt", "user_input", "context", "retrieved_contexts").Replace(lines),
		"ragas 0.1": strings.NewReplacer("prompt", "question", "response", "answer", "context", "contexts").Replace(table),
		"deepeval":  strings.NewReplacer("prompt", "input", "response", "actual_output", "context", "retrieval_context").Replace(table),
		"mac":       strings.ReplaceAll(table, "\n", "\r"),
		"utf-16":    utf16,
		"european": "\ufeffsep=;\r\nOur labels\r\n\r\n Prompt ;Response;HALLUCINATED;Temperature;Context;Answers;\r\n" +
			`Café, when?;"At ""9"".` + "\r\n" + `Daily.";no;0,5;"[""a"", ""b""]";;` + "\r\n;;;;;;\r\nWho?;;;;;Ada|Lovelace;\r\n",
	} {
		records, err := read(file)
		require.NoError(t, err, name)
		var got []event.Labelled
		for _, record := range records {
			row, err := event.ParseLabelled(record.JSON)
			require.NoError(t, err, name)
			got = append(got, row)
		}
		require.Equal(t, want, got, name)
	}
}

func TestABlankCellIsNoContextAndAnEmptyListIsAnEmptyOne(t *testing.T) {
	for file, want := range map[string]event.Texts{
		"prompt,context\nQ,":               nil,
		"prompt,context\nQ,\" \"":          nil,
		"prompt,context\nQ,[]":             {},
		"prompt;context\nQ; [ ] ":          {},
		`{"prompt": "Q", "context": ""}`:   nil,
		`{"prompt": "Q", "context": []}`:   {},
		`[{"prompt": "Q", "context": []}]`: {},
	} {
		records, err := read(file)
		require.NoError(t, err, file)
		row, err := event.ParseLabelled(records[0].JSON)
		require.NoError(t, err, file)
		require.Equal(t, want, row.Context, file)
	}
}

func TestABadRecordNamesItsLineAndSparesTheRest(t *testing.T) {
	for file, cause := range map[string]string{
		first + "\n{\"prompt\": \"" + strings.Repeat("x", 2*event.MaxBytes) + "\"}\n" + second: "larger than",
		first + "\n{\"prompt\": \"Caf\xe9\"}\n" + second:                                       "not UTF-8",
		"prompt,response\nWhen, exactly?,At 9\nWho?,Ada\nWhy?,So":                              "quote cells",
	} {
		records, err := read(file)
		require.NoError(t, err)
		require.Len(t, records, 3)
		require.NoError(t, records[2].Err)
		for _, record := range records {
			if record.Where == "line 2" {
				require.ErrorContains(t, record.Err, cause)
			} else {
				require.NoError(t, record.Err)
			}
		}
	}
}

func TestAnUnreadableFileSaysWhy(t *testing.T) {
	for file, cause := range map[string]string{
		"asked,said\na,b\n":         `"prompt" or "messages" column`,
		"prompt,response\na,\"b\nc": "line 2",
		"prompt,Prompt\na,b\n":      "appears twice",
		"[" + first + ",":           "item 2",
		"[" + first + "]" + second:  "unexpected text",
	} {
		_, err := read(file)
		require.ErrorContains(t, err, cause)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(lines)
	f.Add(table)
	f.Add("[" + first + "]")
	f.Fuzz(func(t *testing.T, file string) {
		records, _ := read(file)
		for _, record := range records {
			require.NotEmpty(t, record.Where)
			require.True(t, record.Err != nil || len(record.JSON) > 0 && len(record.JSON) <= event.MaxBytes)
		}
	})
}

func TestABrokenObjectSparesThoseAfterIt(t *testing.T) {
	for broken, next := range map[string]string{
		`{"prompt": "cut`: "line 2", `{"prompt": "a",`: "line 2", `{"prompt":`: "line 2", `{"context": [`: "line 2", `{"a" 1}`: "line 2",
		"{\n \"prompt\": \"a\"\n \"response\": \"b\",\n \"id\": 1\n}": "line 6",
	} {
		records, err := read(broken + "\n" + first + "\n{\n" + second[1:])
		require.NoError(t, err)
		require.Len(t, records, 3, broken)
		require.Equal(t, []string{"line 1", next}, []string{records[0].Where, records[1].Where}, broken)
		for i, record := range records {
			_, err := event.ParseLabelled(record.JSON)
			require.Equal(t, i == 0, err != nil, broken)
		}
	}
}

func TestTheDocsExamplesOfEventsAreRead(t *testing.T) {
	for _, page := range []string{"events.md", "traffic.md"} {
		text, err := os.ReadFile("../../docs/" + page)
		require.NoError(t, err)
		examples := regexp.MustCompile("(?s)```(?:json|csv)\n(.*?)```|-d '(.*?)'").FindAllStringSubmatch(string(text), -1)
		require.NotEmpty(t, examples, page)
		for _, example := range examples {
			records, err := read(example[1] + example[2])
			require.NoError(t, err)
			items := formats.Read(nil, records[0].JSON, "")
			require.Equal(t, event.Texts{"The museum opens at 9."}, items[0].Event.Context, example[0])
			for _, record := range records {
				require.NoError(t, formats.Read(nil, record.JSON, "")[0].Err, example[0])
			}
		}
	}
}
