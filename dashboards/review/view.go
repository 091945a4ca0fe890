package review

import (
	"cmp"
	"encoding/base64"
	"net/http"
	"slices"
	"strings"
	"time"

	"candor/alerts/policy"
	"candor/alerts/redecode"
	"candor/scoring/exchange"
	"candor/stream/archive"
	"candor/stream/event"
)

// row is a record as the list shows it.
type row struct {
	Sequence uint64       `json:"sequence,omitempty"`
	Stored   time.Time    `json:"stored,omitzero"`
	Result   event.Result `json:"result"`
	// Redecoded says that the result has a re-decode, which the list leaves out.
	Redecoded bool `json:"redecoded,omitempty"`
	// Expired says that the result has expired, and this is what its label kept.
	Expired bool `json:"expired,omitempty"`
	// Hallucinated, Spans and Sampled are its label.
	Hallucinated *bool          `json:"hallucinated,omitempty"`
	Spans        []archive.Span `json:"spans,omitempty"`
	Sampled      bool           `json:"sampled,omitempty"`
	// Response is nil if the text is not kept. In the list it is an excerpt, which begins at the code point From.
	Response *string `json:"response,omitempty"`
	From     int     `json:"from,omitempty"`
}

func wholeRow(record *archive.Record) row {
	r := row{
		Sequence: record.Sequence, Stored: record.Stored, Result: record.Result, Redecoded: record.Result.Redecode != nil,
		Hallucinated: record.Hallucinated, Spans: record.Spans, Sampled: record.Sampled, Expired: record.Expired,
	}
	if record.Event != nil {
		r.Response = cmp.Or(record.Event.Response, new("")) // A turn that only calls tools has none.
	}
	return r
}

// rowOf shows the part of a response that tripped.
func rowOf(record *archive.Record) row {
	const lead, length = 50, 200
	r := wholeRow(record)
	r.Result.Tokens, r.Result.Decay, r.Result.Redecode, r.Result.JudgeReasons = nil, nil, nil, nil
	if r.Response != nil && *r.Response == "" && len(r.Result.Calls) > 0 {
		for _, call := range toolCallsOf(*record.Event) {
			r.Response = new(*r.Response + string(call.Name+" "+call.Arguments+" "))
		}
	}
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
	// ToolCalls are those that the response made.
	ToolCalls []event.ToolCall `json:"tool_calls,omitempty"`
	Sources   []source         `json:"sources,omitempty"`
	// Evidence has a place in the Sources, or nil, for each claim. If the result has no claims, it has one for each span.
	Evidence []*event.Location `json:"evidence,omitempty"`
	// Citations has, by its index, each claim that cites passages and was found to have no evidence.
	Citations map[int]citation `json:"citations,omitempty"`
	// WouldShow is what the action trim would have shown, for an answer that tripped and was only observed.
	WouldShow *preview  `json:"would_show,omitempty"`
	Media     []file    `json:"media,omitempty"`
	Replay    *replayed `json:"replay,omitempty"`
}

type preview struct {
	Outcome event.Outcome `json:"outcome"`
	Text    string        `json:"text"`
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
	// Chromium doesn't play a file under Go's name for WAV.
	kind := strings.Replace(http.DetectContentType(data), "audio/wave", "audio/wav", 1)
	if media.Modality == event.AudioModality && !strings.HasPrefix(kind, "audio/") { // An MP3 with no tag has no signature.
		kind = "audio/mpeg"
	}
	if err == nil && strings.HasPrefix(kind, string(media.Modality)+"/") {
		f.URI = "data:" + kind + ";base64," + base64.StdEncoding.EncodeToString(data)
	}
	return f
}

// replayed is how the event fares now, which differs from its result if the profile has changed.
type replayed struct {
	Status  event.Status `json:"status"`
	Reason  event.Reason `json:"reason,omitempty"`
	Risk    *float64     `json:"risk,omitempty"`
	Profile string       `json:"profile"`
	// Read has, for each claim, what it was checked against, if the evidence was too long to read whole.
	Read [][]event.Location `json:"read,omitempty"`
	// References says how today's passages from the app's documents stand to those that were read: same, changed or unknown.
	References string `json:"references,omitempty"`
	// Transcript is what the speech model heard in the recordings.
	Transcript string `json:"transcript,omitempty"`
}

func viewOf(record *archive.Record) view {
	v := view{row: wholeRow(record)}
	if record.Event == nil {
		return v
	}
	e := *record.Event
	for _, media := range e.Media() {
		v.Media = append(v.Media, fileOf(media))
	}
	v.ToolCalls = toolCallsOf(e)
	x := exchange.Reader{}.Read(e)
	if x.Question == "" { // It found nothing to score, and stopped there.
		e.Response = nil
		x = exchange.Reader{}.Read(e)
	}
	v.Question, v.Sources = x.Question, sourcesOf(e, x)
	v.locateEvidence()
	v.findCitations(x)
	return v
}

// withPreview derives its text from the event and the claims, so that none need be stored.
func (v view) withPreview(record *archive.Record, rules policy.Policy) view {
	observed := rules.Action == policy.Observe && !record.Expired
	if done := record.Result.Redecode; done != nil {
		observed = done.Outcome == event.Kept
	}
	if observed && record.Event != nil && record.Result.TextTripped() {
		trimmed := redecode.PreviewTrim(rules, *record.Event, record.Result)
		v.WouldShow = &preview{trimmed.Outcome, trimmed.Text}
	}
	return v
}

// withReplay adds what scoring the event again has found. passages are those that the replay model read.
func (v view) withReplay(again event.Result, passages []string) view {
	v.Result.Tokens, v.Result.Decay = again.Tokens, again.Decay
	v.Replay = &replayed{Status: again.Status, Reason: again.Reason, Risk: again.Risk, Profile: again.Profile, Transcript: again.Transcript}
	for _, claim := range v.Result.Claims {
		var read []event.Location
		if at := slices.IndexFunc(again.Claims, func(c event.Claim) bool { return c.Start == claim.Start && c.End == claim.End }); at >= 0 {
			read = again.Claims[at].Read
		}
		v.Replay.Read = append(v.Replay.Read, read)
	}
	if slices.Contains(v.Result.Notes, exchange.NoteRetrieved) && again.Profile != "" { // Without one, the event was not read.
		v.addReferences(again, passages)
	}
	return v
}

// addReferences adds today's passages. It quotes none as evidence if they are known to differ from those that were read.
func (v *view) addReferences(again event.Result, passages []string) {
	if slices.Contains(again.Notes, exchange.NoteRetrieved) {
		for i, passage := range passages {
			v.Sources = append(v.Sources, source{Field: event.InReferences, Index: i, Text: passage})
		}
	}
	switch v.Result.References {
	case "":
		v.Replay.References = "unknown"
	case again.References:
		v.Replay.References = "same"
	default:
		v.Replay.References, v.Replay.Read = "changed", nil
		return
	}
	v.locateEvidence()
}

// toolCallsOf returns the calls that the response made. One in a shape that we don't know is given as its JSON.
func toolCallsOf(e event.Event) []event.ToolCall {
	calls := event.ReadCalls(e.ToolCalls)
	for i, call := range calls {
		if call.Name == "" {
			calls[i].Arguments = event.Text(e.ToolCalls[i])
		}
	}
	return calls
}
