package review

import (
	"encoding/base64"
	"net/http"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"candor/scoring/exchange"
	"candor/scoring/text"
	"candor/stream/archive"
	"candor/stream/event"
)

// row is a record as the list shows it.
type row struct {
	Sequence     uint64       `json:"sequence,omitempty"`
	Stored       time.Time    `json:"stored,omitzero"`
	Result       event.Result `json:"result"`
	Hallucinated *bool        `json:"hallucinated,omitempty"`
	// Response is nil if the text is not kept. In the list it is an excerpt, which begins at the code point From.
	Response *string `json:"response,omitempty"`
	From     int     `json:"from,omitempty"`
}

func wholeRow(record *archive.Record) row {
	r := row{Sequence: record.Sequence, Stored: record.Stored, Result: record.Result, Hallucinated: record.Hallucinated}
	if record.Event != nil {
		r.Response = record.Event.Response
	}
	return r
}

// rowOf shows the part of a response that tripped.
func rowOf(record *archive.Record) row {
	const lead, length = 50, 200
	r := wholeRow(record)
	r.Result.Tokens, r.Result.Decay, r.Result.Redecode = nil, nil, nil
	if r.Response != nil {
		response := []rune(*r.Response)
		if spans := r.Result.Spans; r.Result.Tripped && len(spans) > 0 && spans[0].End > 2*lead {
			r.From = min(max(spans[0].Start-lead, 0), len(response))
		}
		r.Response = new(string(response[r.From:min(r.From+length, len(response))]))
	}
	return r
}

// view is a record as its own page shows it.
type view struct {
	row
	Question string `json:"question,omitempty"`
	// Turns is the whole chat, if the event has one.
	Turns []turn `json:"turns,omitempty"`
	// Evidence has each passage as its sentences.
	Evidence [][]string `json:"evidence,omitempty"`
	// Nearest has, for each span, the passage and the sentence that come closest to it, or nil.
	Nearest []*[2]int `json:"nearest,omitempty"`
	Media   []file    `json:"media,omitempty"`
	Replay  *replayed `json:"replay,omitempty"`
}

// file is an image or a recording. It has no URI if it can't be shown, such as one that is only an address.
type file struct {
	Modality event.Modality `json:"modality"`
	URI      string         `json:"uri,omitempty"`
}

// fileOf goes by the bytes, not by the type that the producer claimed, so that no SVG or page is passed on.
func fileOf(media event.Media) file {
	f := file{Modality: media.Modality}
	data, err := media.Source.Bytes()
	kind := http.DetectContentType(data)
	if media.Modality == event.AudioModality && !strings.HasPrefix(kind, "audio/") { // An MP3 with no tag has no signature.
		kind = "audio/mpeg"
	}
	if err == nil && strings.HasPrefix(kind, string(media.Modality)+"/") {
		f.URI = "data:" + kind + ";base64," + base64.StdEncoding.EncodeToString(data)
	}
	return f
}

type turn struct {
	Role string `json:"role"`
	Text string `json:"text"`
}

// replayed is how the event fares now, which differs from its result if the profile has changed.
type replayed struct {
	Status  event.Status `json:"status"`
	Reason  event.Reason `json:"reason,omitempty"`
	Risk    *float64     `json:"risk,omitempty"`
	Profile string       `json:"profile"`
}

// viewOf takes the evidence from the event, unless the scorer has said what it used.
func viewOf(record *archive.Record, evidence []string) view {
	v := view{row: wholeRow(record)}
	if record.Event == nil {
		return v
	}
	e := *record.Event
	for _, message := range e.Messages {
		v.Turns = append(v.Turns, turn{message.Role, message.Content.Text})
	}
	for _, media := range e.Media() {
		v.Media = append(v.Media, fileOf(media))
	}
	x := exchange.Reader{}.Read(e)
	if x.Question == "" { // It found nothing to score, and stopped there.
		e.Response = nil
		x = exchange.Reader{}.Read(e)
	}
	if v.Question = x.Question; evidence == nil {
		evidence = x.Evidence
	}
	for _, passage := range evidence {
		v.Evidence = append(v.Evidence, text.Sentences(passage))
	}
	if v.Response != nil && len(v.Evidence) > 0 {
		v.Nearest = nearest(v.Evidence, *v.Response, v.Question, v.Result.Spans)
	}
	return v
}

// nearest matches the sentence around each span, not the span: a wrong number is just what the evidence doesn't hold.
// The question's words break ties, and place an answer that is only a name or a number.
func nearest(evidence [][]string, response, question string, spans []event.Span) []*[2]int {
	const questionWeight = 0.3
	type candidate struct {
		place [2]int
		terms text.Set
	}
	var candidates []candidate
	for p, passage := range evidence {
		for s, sentence := range passage {
			candidates = append(candidates, candidate{[2]int{p, s}, text.SetOf(text.Terms(sentence))})
		}
	}
	asked, places := text.Terms(question), make([]*[2]int, len(spans))
	start := 0
	for _, sentence := range text.Sentences(response) {
		end := start + utf8.RuneCountInString(sentence)
		begins := func(span event.Span) bool { return span.Start >= start && span.Start < end }
		if slices.ContainsFunc(spans, begins) {
			var place *[2]int
			said, best := text.Terms(strings.TrimSpace(sentence)), 0.0
			for _, c := range candidates {
				if match := c.terms.Share(said) + questionWeight*c.terms.Share(asked); match > best {
					place, best = &c.place, match
				}
			}
			for i, span := range spans {
				if begins(span) {
					places[i] = place
				}
			}
		}
		start = end
	}
	return places
}
