package review

import (
	"bytes"
	_ "embed"
	"html/template"
	"strings"
	"sync"

	"candor/alerts/rules"
)

//go:embed runbooks.html
var runbooksPage string

// Runbooks returns the page that the alerts link to. It needs no other file, so that it can be hosted anywhere.
var Runbooks = sync.OnceValue(func() []byte {
	books, alerts := rules.Runbooks()
	page := template.Must(template.New("").Funcs(template.FuncMap{
		"alerts": func(book *rules.Runbook) string { return strings.Join(alerts[book], ", ") },
		"parts":  func(step string) []string { return strings.Split(step, "`") },
		"isCode": func(part int) bool { return part%2 == 1 },
	}).Parse(runbooksPage))
	var html bytes.Buffer
	if err := page.Execute(&html, books); err != nil {
		panic(err) // The template and its data are both constants.
	}
	return html.Bytes()
})
