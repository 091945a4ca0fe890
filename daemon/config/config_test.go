package config

import (
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"candor/alerts/policy"
)

func unchanged(*policy.Policy) {}

const sample = `policy:
  abstention: Please ask our staff.
  thresholds: {d_sem: 3}
  deadline: 5s
apps:
  support:
    action: revise
    thresholds: {risk: 0.9}
  404:
models:
  - {name: owner/small, profile: small.json}
`

func TestAnAppInheritsWhatItDoesNotSet(t *testing.T) {
	dir := t.TempDir()
	for _, saved := range []string{sample, "\ufeff---\r\n" + strings.ReplaceAll(sample, "\n", "\r\n")} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, "candor.yaml"), []byte(saved), 0o600))
		file, err := Load(filepath.Join(dir, "candor.yaml"), func(p *policy.Policy) { p.Action = policy.Observe })
		require.NoError(t, err)
		want := policy.DefaultPolicy()
		want.Action, want.Abstention, want.Deadline = policy.Observe, policy.Wordings{"default": {"Please ask our staff."}}, 5*time.Second
		want.Thresholds = map[string]float64{"d_sem": 3}
		require.Equal(t, want, file.For("other"))
		require.Equal(t, want, file.For("404"))
		want.Action, want.Thresholds["risk"] = policy.Revise, 0.9
		require.Equal(t, want, file.For("support"))
		require.Equal(t, filepath.Join(dir, "small.json"), file.Models[0].Profile)
	}
}

func TestAJudgeIsInheritedWholeOrNotAtAll(t *testing.T) {
	file, err := parse([]byte(`policy: {upstream: {url: "http://a", key_env: A}, judge: {model: big, share: 0.2}}
apps:
  same: {action: flag}
  named: {judge: small}
  elsewhere: {judge: {model: small, url: "http://b"}}
  none: {judge: none}
  "off": {judge: false}
  blank: {judge: }`), unchanged)
	require.NoError(t, err)
	require.Equal(t, file.Default.Judge, file.For("same").Judge)
	require.Equal(t, policy.DefaultJudge("small"), file.For("named").Judge)
	require.Equal(t, policy.Upstream{URL: "http://a", KeyEnv: "A"}, file.For("named").JudgeServer())
	require.Equal(t, policy.Upstream{URL: "http://b"}, file.For("elsewhere").JudgeServer())
	for _, app := range []string{"none", "off", "blank"} {
		require.False(t, file.For(app).HasJudge(), app)
	}
	require.False(t, policy.DefaultPolicy().HasJudge())
}

func TestWordingsFollowTheAnswersLanguage(t *testing.T) {
	file, err := parse([]byte(`apps:
  some: {abstention: {es: Pregunte al personal., zh-TW: [請洽服務台。], en: Ask our staff.}}
  rest: {abstention: {de: Bitte fragen Sie uns., default: Ask us.}, unchecked_text: One moment.}`), unchanged)
	require.NoError(t, err)
	for _, test := range [][3]string{
		{"other", "eng", "I don't know."}, {"other", "", "I don't know."}, {"other", "spa", "No puedo responder a eso con certeza."},
		{"other", "cmn", "我无法可靠地回答这个问题。"}, {"other", "arb", "لا أستطيع الإجابة عن ذلك بشكل موثوق."}, {"other", "zul", "I don't know."},
		{"some", "spa", "Pregunte al personal."}, {"some", "cmn", "請洽服務台。"}, {"some", "ita", "Non posso rispondere con certezza."},
		{"some", "zul", "Ask our staff."}, {"rest", "deu", "Bitte fragen Sie uns."}, {"rest", "ita", "Ask us."},
	} {
		require.Equal(t, test[2], file.For(test[0]).Abstentions(test[1])[0], test)
	}
	require.Equal(t, "One moment.", file.For("rest").Withheld("fra"))
	require.Equal(t, "Je n'ai pas pu vérifier cette réponse.", file.For("some").Withheld("fra"))
}

func TestAMistakeIsNamed(t *testing.T) {
	for written, cause := range map[string]string{
		"policy:\n  acton: revise":                               "line 2: there is no setting acton",
		"apps:\n  a:\n    action: block":                         `app "a", line 3: action is "block"`,
		"apps:\n  a: {}\n  a: {}":                                "already defined",
		"policy: {thresholds: {dsem: 1}}":                        `"dsem" is none of`,
		"policy: {thresholds: {risk: 90}}":                       "risk can't be 90: it must lie between 0 and 1",
		"policy: {thresholds: {risk: .nan}}":                     "risk can't be NaN",
		"policy: {thresholds: {risk: }}":                         "risk has no value",
		"policy: {abstention: {spanish: No sé.}}":                `line 1: abstention: "spanish" is no language code`,
		"policy: {unchecked_text: {es: []}}":                     "unchecked_text",
		"apps: {a: {false_alarm_rate: 5}}":                       "false_alarm_rate must lie",
		"apps: {a: {budget: 0.5}}":                               "budget must lie",
		"policy: {deadline: 30}":                                 "line 1: deadline takes a duration",
		"policy: {abstention: {es: {a: b}}}":                     "line 1: es takes a list of texts",
		"policy:\n  abstention:\n    - Sorry: ask us":            "line 3: item 1 of abstention takes text",
		"policy: {trim_text: {zh: a, zh-TW: b}}":                 "the language zh has two entries",
		"policy: {thresholds: 0.8}":                              `thresholds takes "name: value" pairs, not "0.8"`,
		"apps:\n  - support: {action: trim}":                     `line 2: apps takes "name: value" pairs, not a list`,
		"apps: {support: trim}":                                  `support takes "name: value" pairs, not "trim"`,
		"models: [{name: a, aliases: b}]":                        "aliases takes a list of texts",
		"policy: {samples: 0.5}":                                 "The share of events to score is sample",
		"policy: {judge: {url: 'http://a'}}":                     "judge needs a model",
		"policy: {judge: 'http://a'}":                            "judge needs a model",
		"policy: {judge: true}":                                  "judge needs a model",
		"policy: {judge: {model: m, share: 20}}":                 "share is the most of the answers",
		"policy: {judge: {model: m, shares: 1}}":                 "there is no setting shares",
		"policy: {judge: {model: m, wait: 5}}":                   "wait takes a duration",
		"policy: {judge: {model: m, url: a.example}}":            "judge needs a URL",
		"policy: {judge: {model: m, key_env: sk-abc}}":           "judge: key_env takes the name",
		"policy: {token_budget: 0}":                              "token_budget must be at least 1",
		"policy: {upstream: {url: 'http://a', key_env: sk-abc}}": "key_env takes the name of an environment variable",
		"policy: {abstention: ' '}":                              "abstention",
		"policy: {steering: [{direction: up, gain: 1}]}":         "needs a direction",
		"\nmodels: [{aliases: [a]}]":                             "line 2: a model needs a name",
		"policy:\n  action: revise\n  scored_share: 10":          "line 3: scored_share is a share",
		"policy: {}\n---\napps: {}":                              "more than one",
	} {
		_, err := parse([]byte(written), unchanged)
		require.ErrorContains(t, err, cause)
	}
}

func TestTheDocumentedDefaultsAreTheDefaults(t *testing.T) {
	page, err := os.ReadFile("../../docs/policies.md")
	require.NoError(t, err)
	_, settings, _ := strings.Cut(string(page), "## Settings")
	written := "policy:\n"
	for _, row := range regexp.MustCompile("(?m)^\\| `(\\w+)` \\| `(.*?)` \\|").FindAllStringSubmatch(settings, -1) {
		written += "  " + row[1] + ": " + row[2] + "\n"
	}
	require.Equal(t, reflect.TypeFor[policy.Policy]().NumField(), strings.Count(written, "\n")-1, "each field has a row")
	file, err := parse([]byte(written), unchanged)
	require.NoError(t, err)
	want := policy.DefaultPolicy()
	want.Thresholds, want.Abstention, want.UncheckedText = map[string]float64{}, policy.Wordings{}, policy.Wordings{}
	want.TrimText, want.FlagText, want.StopText, want.HoldTools = policy.Wordings{}, policy.Wordings{}, policy.Wordings{}, []string{}
	require.Equal(t, want, file.Default)
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	f.Add("policy: &a {action: revise}\napps: {x: *a, y: {<<: *a}}")
	f.Fuzz(func(t *testing.T, written string) {
		if file, err := parse([]byte(written), unchanged); err == nil {
			require.NoError(t, file.Default.Validate())
			for _, policy := range file.Apps {
				require.NoError(t, policy.Validate())
			}
		}
	})
}
