package eventfile_test

import (
	"bytes"
	"compress/gzip"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"candor/stream/event"
	"candor/stream/eventfile"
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
		"lines":    lines,
		"windows":  "\ufeff\r\n" + first + "\r\n\r\n" + second,
		"gzip":     zipped.String(),
		"array":    "[\n" + first + ",\n" + second + "]\n",
		"indented": "{\n" + first[1:] + "\n" + second,
		"csv":      table,
		"mac":      strings.ReplaceAll(table, "\n", "\r"),
		"utf-16":   utf16,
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
		"question,answer\na,b\n":    `"prompt" or "messages" column`,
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
