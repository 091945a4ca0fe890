package demo

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"path"
	"strings"

	"candor/stream"
	"candor/stream/event"
)

// ANSI styles.
const (
	bold   = "1"
	dim    = "2"
	red    = "1;31"
	green  = "32"
	yellow = "33"
)

// contents describes the demo's files to those who can't open them. Candor is not told.
var contents = map[event.Modality]string{
	event.ImageModality: "a drawing of a sailboat",
	event.AudioModality: `"Hello. I would like to order twenty apples for Monday morning."`,
}

type screen struct {
	out    io.Writer
	colour bool
	// responses has the text of the demo's own events, by id. Results carry none.
	responses map[string]string
}

// shown says which event a message was about, and whether it was the last to expect for it.
type shown struct {
	id    string
	final bool
}

func (s screen) paint(style, text string) string {
	if !s.colour {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[0m"
}

func (s screen) row(label, value string) {
	fmt.Fprintf(s.out, "  %s %s\n", s.paint(dim, fmt.Sprintf("%-9s", label)), value)
}

// heading quotes what a producer chose, which keeps escape sequences out of the terminal.
func (s screen) heading(app, id, about string) {
	fmt.Fprintf(s.out, "\n%s %s\n", s.paint(bold, strings.Trim(fmt.Sprintf("%q", app+"/"+id), `"`)), s.paint(dim, about))
}

func (s screen) event(e event.Event, live bool) {
	about := "sample answer"
	if live {
		about = "answered just now by " + e.Model
	}
	s.heading(e.App, string(e.ID), about)
	for _, passage := range e.Context {
		s.row("context", shortened(passage))
	}
	for _, file := range e.Media() {
		s.row(string(file.Modality), path.Base(string(file.Source))+s.paint(dim, "  "+contents[file.Modality]))
	}
	for _, message := range e.Messages {
		for _, call := range message.ToolCalls {
			s.row("calls", string(call.Name+" "+call.Arguments))
		}
		if message.Content.Text != "" {
			s.row(message.Role, message.Content.Text)
		}
	}
	if e.Prompt != "" {
		s.row("prompt", strings.Join(strings.Fields(e.Prompt), " "))
	}
	s.row("response", strings.Join(strings.Fields(*e.Response), " "))
	s.responses[string(e.ID)] = *e.Response
}

// shortened keeps a long passage to one line.
func shortened(passage string) string {
	const most = 130
	if characters := []rune(strings.Join(strings.Fields(passage), " ")); len(characters) > most {
		return fmt.Sprintf("%s… (%d characters)", string(characters[:most]), len(characters))
	}
	return passage
}

func (s screen) show(message stream.Message) (shown, error) {
	var m struct {
		event.Result
		event.Redecode
	}
	if err := json.Unmarshal(message.Data, &m); err != nil {
		return shown{}, err
	}
	response, ours := s.responses[m.ID]
	if !ours {
		s.heading(m.App, m.ID, "")
	}
	switch {
	case message.Topic == stream.Dead:
		s.row("dead", s.paint(red, string(m.Reason)))
	case message.Topic == stream.Redecodes:
		s.redecoded(m.Redecode)
	case m.Status != event.Scored:
		s.row(string(m.Status), string(m.Reason))
		s.signals(m.Signals)
	default:
		s.scored(m.Result, []rune(response))
	}
	return shown{m.ID, !m.Tripped}, nil
}

func (s screen) redecoded(r event.Redecode) {
	for _, rejected := range r.Rejected {
		s.row("re-decode", s.paint(dim, fmt.Sprintf("%s, rejected: %s", rejected.Method, rejected.Fault)))
	}
	line := fmt.Sprintf("%s, %s: %s", r.Method, r.Outcome, s.paint(yellow, fmt.Sprintf("%q", r.Text)))
	if r.Outcome == event.Revised {
		line += s.paint(dim, fmt.Sprintf("  risk %.2f → %.2f", r.RiskBefore, r.RiskAfter))
	}
	s.row("re-decode", line)
}

func (s screen) signals(signals *event.Signals) {
	if signals != nil {
		s.row("signals", fmt.Sprintf("probe %.2f   d_sem %.2f   energy %.2f", signals.Probe, signals.DSem, signals.Energy))
	}
}

func (s screen) scored(r event.Result, response []rune) {
	const width = 20
	style, verdict := green, "ok"
	if r.Tripped {
		style, verdict = red, "TRIPPED"
	}
	filled := int(math.Round(*r.Risk * width))
	bar := fmt.Sprintf("%s%s %.2f %s", strings.Repeat("█", filled), strings.Repeat("░", width-filled), *r.Risk, verdict)
	s.row("risk", s.paint(style, bar)+s.paint(dim, fmt.Sprintf("  threshold %.2f (%s)", *r.Threshold, r.Calibration)))
	s.signals(r.Signals)
	for _, modality := range r.Disagrees {
		s.row("disagrees", s.paint(red, string(modality)))
	}
	var doubted []string
	for _, span := range r.Spans {
		if r.Tripped && span.End <= len(response) {
			doubted = append(doubted, s.paint(red, fmt.Sprintf("%q", string(response[span.Start:span.End]))))
		}
	}
	if len(doubted) > 0 {
		s.row("spans", strings.Join(doubted, " "))
	}
}
