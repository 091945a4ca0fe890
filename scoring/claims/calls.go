package claims

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"candor/scoring/exchange"
	"candor/scoring/text"
)

// This file turns tool calls into statements, in the form that the checkers were tuned on:
//
//	Calling refund order with order id: A-1042, amount: 89.99.

// MaxCallStatements bounds the model's work on one response's calls.
const MaxCallStatements = 256

var (
	// givesAnswer matches the tools through which frameworks take a structured answer.
	givesAnswer = regexp.MustCompile(`^final[_ ]?(?:result|answer|output)`)
	// holdsCode matches the names of arguments that are programs, and holdsSearch of those that the agent is free to word.
	holdsCode = regexp.MustCompile(`\b(?:code|script|sql|commands?|cmd|patch|diff|regex|pattern|expression|expr|jql|promql|` +
		`(?:old|new) (?:str|string|text))$`)
	holdsSearch = regexp.MustCompile(`\b(?:query|queries|q|keywords?|search(?: terms?| text)?|question|thought|reasoning)$`)
	startsAsSQL = regexp.MustCompile(`^\s*(?:SELECT|WITH|INSERT|UPDATE|DELETE|CREATE|ALTER)\s`)
	wordBorder  = regexp.MustCompile(`([a-z\d])([A-Z])`)
)

// Acts reports whether an exchange has a call that does more than hand over a structured answer.
// The calls of any other are weighed as an answer is.
func Acts(x *exchange.Exchange) bool {
	return slices.ContainsFunc(x.Calls, func(call exchange.Call) bool { return !givesAnswer.MatchString(string(call.Name)) })
}

// spellCallName writes a tool's or an argument's name as words, in whichever style it was joined.
func spellCallName(name string) string {
	spaced := strings.NewReplacer("_", " ", "-", " ").Replace(wordBorder.ReplaceAllString(name, "$1 $2"))
	return tail(strings.ToLower(strings.Join(strings.Fields(spaced), " ")), maxFrameBytes)
}

// splitCall returns a call's statements: one for its name and short arguments, and then each sentence of those that are prose.
// A call with nothing but code or a search has none.
func splitCall(question string, call exchange.Call) (statements []Statement) {
	arguments := string(call.Arguments)
	switch {
	case call.Name == "" || len(arguments) > exchange.MaxAnswerBytes:
	case givesAnswer.MatchString(string(call.Name)):
		statements = Split(question, arguments)
	case isJSON(arguments):
		var w callWriter
		short := w.write(gjson.Parse(arguments), "", 0)
		opening := "Calling " + spellCallName(string(call.Name)) + " with "
		for _, part := range text.Chunks(short, maxStatementBytes-len(opening)) {
			statements = append(statements, Statement{Text: opening + strings.TrimRight(part, ",. ") + ".", Data: true, Call: true})
		}
		if len(statements) > 0 {
			statements[0].References = w.references
		}
		statements = append(statements, w.prose...)
	}
	for i := range statements {
		statements[i].Start, statements[i].End, statements[i].Cites = call.Start, call.End, nil
	}
	return slices.DeleteFunc(statements, func(s Statement) bool { return s.Code })
}

// callWriter sets aside the sentences of the arguments that are prose, and notes those that are references.
type callWriter struct {
	prose      []Statement
	references []string
}

// write returns the short values within an argument, as spell writes them.
func (w *callWriter) write(value gjson.Result, name string, depth int) string {
	const longestShortBytes = 100
	hasSpace := strings.ContainsAny(strings.TrimSpace(value.Str), " \n")
	switch {
	case value.Type == gjson.Null || value.Raw == `""` || depth >= maxJSONDepth:
		return ""
	case hasSpace && (holdsCode.MatchString(name) || startsAsSQL.MatchString(value.Str) || text.IsCode(value.Str)):
		return ""
	case value.Type == gjson.String && holdsSearch.MatchString(name):
		return ""
	case hasSpace && len(value.Str) > longestShortBytes:
		w.prose = append(w.prose, Split("", value.Str)...)
		return ""
	case value.Type != gjson.JSON:
		if written := strings.TrimSpace(value.String()); isReference(name, written) {
			w.references = append(w.references, written)
		}
		return strings.Join(strings.Fields(spell(value, depth)), " ") + weekdayOf(value.Str)
	}
	var parts []string
	value.ForEach(func(key, inner gjson.Result) bool {
		own, label := name, ""
		if value.IsObject() {
			own = spellCallName(key.Str)
			label = own + ": "
		}
		if part := w.write(inner, own, depth+1); part != "" && inner.Type == gjson.JSON {
			parts = append(parts, label+"("+part+")")
		} else if part != "" {
			parts = append(parts, label+part)
		}
		return true
	})
	return strings.Join(parts, ", ")
}

// weekdayOf returns the day of a date in brackets, since users name days where tools take dates.
func weekdayOf(value string) string {
	date, err := time.Parse(time.DateOnly, value[:min(len(value), len(time.DateOnly))])
	if err != nil {
		return ""
	}
	return " (" + date.Weekday().String() + ")"
}

// callClaims are all read by the English checker, since only that one was tuned on calls.
func callClaims(x *exchange.Exchange) (claims []Claim) {
	for _, call := range x.Calls {
		for _, statement := range splitCall(x.Question, call) {
			claims = append(claims, Claim{Statement: statement, Language: text.English, English: true})
		}
	}
	return claims
}

// Of returns the claims of one of the answer's tool calls that were held to the evidence.
func Of(call exchange.Call, claims []Claim) []Claim {
	return slices.DeleteFunc(CheckedIn(claims, true), func(c Claim) bool { return c.Start != call.Start })
}
