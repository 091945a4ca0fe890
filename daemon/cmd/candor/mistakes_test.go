package main_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/daemon/testtools"
)

func TestAMistakeOnTheCommandLineIsNamedInPlainWords(t *testing.T) {
	for line, cause := range map[string]string{
		"":                            "name a command",
		"start":                       "unexpected argument start: --help lists",
		"erase":                       "give the ids",
		"score":                       "name the file of events",
		"serve --port 1":              "unknown flag --port: --help lists",
		"serve -config x":             "two hyphens",
		"serve --action":              "--action needs a value",
		"serve --retention 7d":        `--retention takes a duration in s, m or h, such as 30s or 72h, not "7d"`,
		"serve --false-alarm-rate 5%": `--false-alarm-rate takes a plain number, with no unit or percent sign, not "5%"`,
		"serve --references docs":     `--references takes NAME=VALUE, not "docs"`,
	} {
		require.Contains(t, fail(t, strings.Fields(line)...), cause, line)
	}
}

func TestAMistakeInAReceiversSettingsQuotesNoKey(t *testing.T) {
	for flag, cause := range map[string]string{
		"--otlp-headers=Authorization: Bearer sk-1":  "--otlp-headers takes NAME=VALUE",
		"--otlp-headers=Authorization: Basic sk-1==": "--otlp-headers takes NAME=VALUE",
		"--langfuse-url=sk-1@langfuse":               "--langfuse-url must start with http",
		"--phoenix-url=sk-1@phoenix":                 "--phoenix-url must start with http",
	} {
		output := fail(t, "serve", flag)
		require.Contains(t, output, cause)
		require.NotContains(t, output, "sk-1")
	}
}

func TestAMistakeInTheFileIsNamedInPlainWords(t *testing.T) {
	other := testtools.Write(t, "other.yaml", "colour: blue")
	for written, cause := range map[string]string{
		"policy:\nscored_share: 1":           "line 2: scored_share belongs under policy",
		"app:\n  support:\n    action: trim": "line 1: there is no setting app. The file takes policy, apps",
		"model:\n  - a\n  - b":               "line 1: model takes one value",
		"references: {shop: [a, b]}":         "line 1: references takes a mapping",
		"batch: 0":                           "--batch must lie between 1 and 1024",
		"batch: many":                        `line 1: --batch takes a whole number, not "many"`,
		"checker_untuned: maybe":             `line 1: --checker-untuned takes true or false, not "maybe"`,
		"log_level: verbose":                 `line 1: --log-level takes info, warn or error, not "verbose"`,
		"web_config_file: " + other:          "line 1 of that file has a name or a value",
		"checker_fit: " + other:              "line 1: --checker-fit: " + other,
	} {
		require.Contains(t, fail(t, "check-config", testtools.Write(t, "candor.yaml", written)), cause, written)
	}
}

func TestTheSampleConfigurationIsSoundWithAllOfItUncommented(t *testing.T) {
	sample, err := os.ReadFile("../../../systemd/candor.yaml")
	require.NoError(t, err)
	uncommented := regexp.MustCompile(`(?m)^( *)#(\w+:|  )`).ReplaceAllString(string(sample), "$1$2")
	require.Contains(t, uncommented, "\napps:\n")
	config := testtools.Write(t, "candor.yaml", uncommented)
	articles := filepath.Join(filepath.Dir(config), "help-articles")
	require.NoError(t, os.CopyFS(articles, os.DirFS(filepath.Dir(testtools.Write(t, "hours.txt", "The museum opens at 9.")))))
	fit, err := os.ReadFile("../../../scoring/judge/testdata/format-1.json")
	require.NoError(t, err)
	fitted := strings.Replace(string(fit), `"recorded"`, `"gpt-4.1"`, 1)
	require.NoError(t, os.WriteFile(filepath.Join(filepath.Dir(config), "judge.json"), []byte(fitted), 0o600))
	require.Contains(t, run(t, "", "check-config", config), "is sound")
}
