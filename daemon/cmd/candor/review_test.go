package main_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/require"

	"candor/alerts/rules"
	"candor/daemon/testtools"
	"candor/model/decoder"
	"candor/stream/event"
)

func TestSomeoneOnCallReadsAndLabelsAnswersInABrowser(t *testing.T) {
	testtools.Need(t, "chromium")
	s := launch(t, "serve")
	web := s.await(`web=(\S+)`)
	s.await("msg=ready")
	page := browse(t, web)

	t.Log("the token is asked for, and the empty list says what to do")
	page.awaitText("#sign-in", "Paste the daemon's token")
	page.MustElement("#sign-in input").MustInput(s.token("--producer")).MustType(input.Enter)
	page.awaitText("#problem", "refused")
	page.look("sign-in")
	page.MustElement("#sign-in input").MustInput(s.token()).MustType(input.Enter)
	page.awaitText("#no-rows", "No results yet")
	page.look("empty")

	t.Log("results arrive by themselves, and markup in them stays text")
	const markup = `<img src=x onerror="document.title='run'"><script>document.title='run'</script>`
	hostile, _ := json.Marshal(event.Event{
		ID: markup, App: markup, Model: markup, Prompt: "What does the sign say? " + markup,
		Context: event.Texts{"The sign says " + markup}, Response: new("The sign says " + markup),
	})
	for i, line := range []string{
		string(hostile),
		`{"id": "refusal", "app": "support", "prompt": "When?", "response": "I'm sorry, I don't know."}`,
		`{"id": "right", "app": "support", ` + museum + `, "response": "It opens at 9."}`,
		`{"id": "wrong", "app": "support", "prompt": "When does the museum open?", "response": "🙂 The museum opens at 11.",
		  "context": "The museum has a café. The museum opens at 9. The museum is free on Sundays."}`,
	} {
		run(t, strings.ReplaceAll(line, "\n", ""), "publish", s.dataDir)
		page.awaitCount("#rows li", i+1)
	}
	page.MustElement("#rows li:last-child a").MustClick()
	page.awaitText("#detail .facts", markup)
	require.Contains(t, page.text("#detail .prose"), markup)
	require.Zero(t, page.count("main img, main script"))
	require.Equal(t, "Candor", page.MustInfo().Title)

	t.Log("one answer has its claim, its evidence, its charts and its re-decode")
	page.Keyboard.MustType('k', 'k', 'k')
	page.awaitText("#detail .facts", "wrong")
	page.awaitCount("#detail svg", 3)
	require.Equal(t, "🙂 The museum opens at 11.", page.text("#detail mark.picked"))
	require.Equal(t, "Contradicted", page.text("#detail .claims .badge"))
	require.Equal(t, "The museum opens at 9.", page.text("#detail .evidence .picked"))
	page.awaitText("#detail .redecode", "Re-decode · ")
	page.look("light")

	t.Log("a claim and an answer are labelled, and export as rows that eval reads")
	page.Keyboard.MustType('x')
	page.awaitText("#notice", "Marked wrong")
	page.Keyboard.MustType('j')
	page.awaitText("#detail .facts", "right")
	page.Keyboard.MustType('r')
	page.awaitText("#rows .label", "wrong|right")
	labels := map[event.Text]bool{}
	exported := run(t, "", "labels", s.dataDir)
	for line := range strings.Lines(exported) {
		row, err := event.ParseLabelled([]byte(line))
		require.NoError(t, err)
		labels[row.ID] = bool(*row.Hallucinated)
		if row.ID == "wrong" {
			require.Equal(t, []event.Span{{Start: 0, End: 25}}, row.Spans)
		}
	}
	require.Equal(t, map[event.Text]bool{"wrong": true, "right": false}, labels)

	t.Log("the random sample leaves out what is labelled or unscored, and marks its labels")
	page.MustElement(`nav [data-view="sample"]`).MustClick()
	page.awaitText("#count", "0 of 1 labelled")
	page.awaitText("#detail .facts", markup)
	page.Keyboard.MustType('r')
	page.awaitCount("#rows .label", 1)
	require.Equal(t, 1, strings.Count(run(t, "", "labels", s.dataDir, "--sampled"), "\n"))

	t.Log("filters come from the link and from the menus")
	for query, count := range map[string]int{
		"app=support": 3, "status=skipped": 1, "app=support&risk=0.5&since=1h": 1, "until=1h": 0, "model=unknown&status=passed": 1,
	} {
		require.Len(t, results(t, web, s.token(), query).Records, count, query)
	}
	page.MustNavigate(web + "/#app=support")
	page.awaitCount("#rows li", 3)
	page.MustElement(`select[name="status"]`).MustSelect("Unchecked")
	page.awaitText("#no-rows", "Nothing matches")
	page.MustNavigate(web + "/#result=999")
	page.awaitText("#detail", "expired or was erased")

	t.Log("each app's scored answers are counted at other false-alarm rates")
	page.MustElement(`nav [data-view="rates"]`).MustClick()
	page.awaitText("#rates h2", "support")
	require.Regexp(t, `^([01] of 2 · \S+\|){2}1 of 2 · 50.0%\|1 of 2 · 50.0%$`, page.text("#rates article:last-of-type td"))

	t.Log("pasted text is scored, and not stored")
	page.MustElement(`nav [data-view="try"]`).MustClick()
	for name, text := range map[string]string{
		"prompt": "When does it open?", "context": "The museum opens at 9.", "response": "It opens at 11.",
	} {
		page.MustElement(fmt.Sprintf("#try [name=%q]", name)).MustInput(text)
	}
	page.MustElement("#try button").MustClick()
	page.awaitText("#detail .badge", "tripped")
	page.look("try")
	require.Len(t, results(t, web, s.token(), "").Records, 4)

	t.Log("it is dark when asked, and on a narrow screen shows one pane at a time")
	background := func() string {
		return page.MustEval(`() => getComputedStyle(document.documentElement).backgroundColor`).Str()
	}
	light := background()
	require.NoError(t,
		proto.EmulationSetEmulatedMedia{Features: []*proto.EmulationMediaFeature{{Name: "prefers-color-scheme", Value: "dark"}}}.Call(page))
	require.NotEqual(t, light, background())
	page.resize(360, 780)
	page.MustNavigate(web + "/#")
	page.awaitCount("#rows li", 4)
	require.Zero(t, page.count("#detail"))
	page.look("narrow-list")
	page.Keyboard.MustType('j')
	page.awaitCount("#detail svg", 3)
	require.Zero(t, page.count("#rows"))
	require.True(t, page.MustEval(`() => ["html", "#detail"].map((s) => document.querySelector(s))
		.every((e) => e.scrollWidth <= e.clientWidth)`).Bool())
	page.look("narrow-detail")
	page.Keyboard.MustType(input.Escape)
	page.awaitCount("#rows li", 4)

	t.Run("the runbooks' commands work with nothing but the installed configuration", func(t *testing.T) { runRunbooks(t, s) })

	s.stop()
	page.awaitText("#problem", "can't be reached")
}

// runRunbooks runs each of the runbooks' candor commands as written, with the sample configuration moved to s's data folder.
func runRunbooks(t *testing.T, s *server) {
	sample, err := os.ReadFile("../../../systemd/candor.yaml")
	require.NoError(t, err)
	moved := strings.NewReplacer("/var/lib/candor", strings.TrimPrefix(s.dataDir, "--data-dir="), decoder.Default, decoder.Small)
	config := testtools.Write(t, "candor.yaml", moved.Replace(string(sample)))
	local := strings.NewReplacer("sudo candor ", binary+" ", "candor calibrate", binary+" calibrate", "/etc/candor/candor.yaml", config)
	books, _ := rules.Runbooks()
	var ran []string
	for _, book := range books {
		for _, found := range regexp.MustCompile("`((?:sudo )?candor [^`]+)`").FindAllStringSubmatch(strings.Join(book.Steps, " "), -1) {
			written := found[1]
			if slices.Contains(ran, written) {
				continue
			}
			ran = append(ran, written)
			require.Contains(t, written, "/etc/candor/candor.yaml")
			command := "export CANDOR_TOKEN= CANDOR_CONFIG= XDG_STATE_HOME=$PWD; " + local.Replace(written)
			if strings.Contains(written, "calibrate") { // It gets as far as counting the one label that the command before exported.
				require.Contains(t, shell(t, filepath.Dir(config), command+" --cache= || true"), "45 good answers")
			} else {
				shell(t, filepath.Dir(config), command)
			}
		}
	}
	require.GreaterOrEqual(t, len(ran), 6)
}
