package main_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"candor/model/decoder"
)

func museumAnswer(id, response string) string {
	return `{"id": "` + id + `", ` + museum + `, "response": "` + response + `"}` + "\n"
}

func TestTheExampleWorkflowFailsABuildWhoseAnswersBeginToTrip(t *testing.T) {
	written, err := os.ReadFile("../../../docs/examples/github-workflow.yaml")
	require.NoError(t, err)
	var workflow struct {
		Jobs map[string]struct{ Steps []struct{ Name, Run string } }
	}
	require.NoError(t, yaml.Unmarshal(written, &workflow))
	step, folder := workflow.Jobs["score"].Steps[3], t.TempDir()
	build := func(answers string) (string, error) {
		require.NoError(t, os.WriteFile(filepath.Join(folder, "answers.jsonl"), []byte(answers), 0o600))
		cmd := exec.CommandContext(t.Context(), "bash", "-e", "-c", step.Run)
		cmd.Dir, cmd.Env = folder, command(t).Env
		cmd.Env = append(cmd.Env, "CANDOR_MODEL="+decoder.Small, "PATH="+filepath.Dir(binary)+":"+os.Getenv("PATH"))
		output, err := cmd.CombinedOutput()
		return string(output), err
	}
	const right, wrong = "It opens at 9.", "It opens at 11."
	first := museumAnswer("mended", wrong) + museumAnswer("gone", right) + museumAnswer("refused", right)
	for range 7 {
		first += museumAnswer("same", right)
	}
	output, err := build(first)
	require.NoError(t, err, output)
	require.Contains(t, output, "1 of 10 answers with a verdict tripped")

	output, err = build(museumAnswer("same", right) + museumAnswer("same", wrong) + museumAnswer("mended", right) +
		museumAnswer("refused", "I'm sorry, I don't know.") + museumAnswer("new", right))
	require.EqualError(t, err, "exit status 1", output)
	require.Contains(t, output, `began to trip: "same" of app "default"
stopped tripping: "mended" of app "default"
no longer has a verdict (refusal): "refused" of app "default"
`)
	require.Contains(t, output, "main-results.jsonl: 3 changed, 1 unchanged, 1 new, 6 gone")
	require.Contains(t, output, "the trip rate is 0.25, above --max-trip-rate 0.1")

}

func TestTheGateFailsWhereThereIsNoTripRate(t *testing.T) {
	const refusal, tiny = "I'm sorry, I don't know.", "--model=../../../model/testdata/families/llama3"
	for answers, cause := range map[string]string{
		museumAnswer("a", refusal) + `{"id": "broken"}`: "the check failed for 1 of 2 events",
		museumAnswer("a", refusal):                      "no answer got a verdict",
	} {
		require.Contains(t, fail(t, "score", tiny, "--max-trip-rate=0.5", write(t, "answers.jsonl", answers)), cause)
	}
}

func TestAMistakeInTheGatesFlagsIsNamed(t *testing.T) {
	answers := write(t, "answers.jsonl", events)
	require.Contains(t, fail(t, "score", "--max-trip-rate=5", answers), "such as 0.05 for 5%")
	require.Contains(t, fail(t, "score", "--compare", answers, answers), "line 1 is no result")
	require.Contains(t, fail(t, "score", "--compare", write(t, "emptied.jsonl", ""), answers), "emptied.jsonl")
}

func TestAForgottenValueDoesNotMakeAnInputTheOutput(t *testing.T) {
	for _, path := range []string{write(t, "a.jsonl", events), timetable(t, 0, 3)} {
		before, err := os.ReadFile(path)
		require.NoError(t, err)
		for _, flag := range [][]string{{"eval", "--report"}, {"calibrate", "-o"}, {"tune", "-o"}, {"bench", "--json"}} {
			require.Contains(t, fail(t, append(flag, path, timetable(t, 0, 3))...), "holds events, and would be overwritten")
		}
		after, err := os.ReadFile(path)
		require.NoError(t, err)
		require.Equal(t, before, after)
	}
}

func TestEvalOfAnExportUsesItsDaemonsModelAndClaimsNoMoreThanItsRowsShow(t *testing.T) {
	row := func(response, wrong string) string {
		return `{` + museum + `, "response": "` + response + `", "hallucinated": ` + wrong + `, "replay_model": "` + decoder.Small + `"}` + "\n"
	}
	rows := write(t, "labels.jsonl", row("It opens at 9.", "false")+row("The museum opens at 9.", "false")+row("It opens at 11.", "true"))
	report := filepath.Join(t.TempDir(), "report.html")
	require.Regexp(t, `\nall +3 +1 +1\.000 +- +\S+ +0\.0% +100\.0% +1\.000\n`, run(t, "", "eval", cache, "--report", report, rows))
	page, err := os.ReadFile(report)
	require.NoError(t, err)
	require.Contains(t, string(page), decoder.Small)

	never := write(t, "candor.yaml", "policy: {thresholds: {risk: 1}}")
	printed := run(t, "", "eval", cache, "--config", never, "--model=../../../model/testdata/families/llama3", "--report", report, rows)
	require.Regexp(t, `\nall .* 0\.0% +0\.0% +0\.000\n`, printed)
	require.Contains(t, printed, "These labels are from a daemon that ran")
}
