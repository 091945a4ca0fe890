package report

import (
	"fmt"
	"slices"

	"candor/scoring"
	"candor/scoring/exchange"
	"candor/scoring/study/evaluate"
	"candor/stream/event"
)

// evidence is all that an answer's claims could rest on, with what was read marked.
type evidence struct {
	Note    string
	Sources []markedSource
}

type markedSource struct {
	Name  string
	Parts []markedText
}

// markedText has the Class "closest" if it is a claim's evidence, "read" if it was only read, and otherwise none.
type markedText struct{ Text, Class string }

// evidenceOf returns nil for an answer that has none.
func evidenceOf(row evaluate.Row) *evidence {
	if row.Exchange.Case != event.WithContext {
		return nil
	}
	var read, closest []event.Location
	for _, claim := range row.Result.Claims {
		read = append(read, claim.Read...)
		if claim.Evidence != nil {
			closest = append(closest, *claim.Evidence)
		}
	}
	e := &evidence{}
	switch {
	case slices.Contains(row.Result.Notes, scoring.NoteSearched):
		e.Note = "This was too long to read whole, so it was searched for each claim. Each claim's evidence is underlined."
	case len(row.Result.Claims) > 0:
		e.Note = "All of this was read. Each claim's evidence is underlined."
	}
	if len(read) > 0 {
		e.Note += " Only the shaded text was read."
	}
	for _, source := range row.Exchange.Sources {
		e.Sources = append(e.Sources, markedSource{nameOf(source), mark(source, read, closest)})
	}
	return e
}

func nameOf(source exchange.Source) string {
	switch {
	case source.Field == event.InReferences:
		return "Reference"
	case source.Kind == exchange.Document:
		return fmt.Sprint("Passage ", source.Index+1)
	case source.Kind == exchange.ToolCall:
		return "Call to " + source.Tool
	case source.Kind == exchange.ToolResult && source.Tool != "":
		return "Result of " + source.Tool
	case source.Kind == exchange.ToolResult:
		return "Tool result"
	case source.Kind == exchange.EarlierAnswer:
		return "Earlier answer"
	case source.Kind == exchange.NothingFound:
		return "The search found nothing"
	case source.Kind == exchange.SystemTurn:
		return "System"
	}
	return "User"
}

func mark(source exchange.Source, read, closest []event.Location) (parts []markedText) {
	characters := []rune(source.Text)
	classes := make([]string, len(characters))
	paint := func(places []event.Location, class string) {
		for _, place := range places {
			if place.Field != source.Field || place.Index != source.Index {
				continue
			}
			if place.Field == event.InToolCalls { // A call is named whole.
				place.End = len(classes)
			}
			for i := place.Start; i < min(place.End, len(classes)); i++ {
				classes[i] = class
			}
		}
	}
	paint(read, "read")
	paint(closest, "closest")
	start := 0
	for end := 1; end <= len(classes); end++ {
		if end == len(classes) || classes[end] != classes[start] {
			parts, start = append(parts, markedText{string(characters[start:end]), classes[start]}), end
		}
	}
	return parts
}
