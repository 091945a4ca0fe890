package grafana_test

import (
	"cmp"
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/common/model"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"candor/daemon/testtools"
)

// Grafana's $__rate_interval is at least four times a query's own interval, or else its data source's, which is 15s by default.
func TestEveryRateHasSamplesAtAScrapeAMinute(t *testing.T) {
	type object = map[string]any
	promtool := testtools.Need(t, "promtool")
	var tests []object
	for _, file := range files(t) {
		for _, target := range file.Get("panels.#.targets|@flatten").Array() {
			interval, err := time.ParseDuration(cmp.Or(target.Get("interval").Str, "15s"))
			require.NoError(t, err)
			for _, call := range regexp.MustCompile(`(\w+)\(\w+\{[^}]*\}\[\$__rate_interval\]`).FindAllStringSubmatch(target.Get("expr").Str, -1) {
				expr := fmt.Sprintf("count(%s(counter[%s])) # %q", call[1], model.Duration(4*interval), strings.TrimSpace(call[0]))
				tests = append(tests, object{"expr": expr, "eval_time": "10m30s", "exp_samples": []object{{"labels": "{}", "value": 1}}})
			}
		}
	}
	require.Greater(t, len(tests), 20)
	suite, err := yaml.Marshal(object{"tests": []object{{
		"interval": "1m", "input_series": []object{{"series": "counter", "values": "0+1x20"}}, "promql_expr_test": tests,
	}}})
	require.NoError(t, err)
	output, err := exec.Command(promtool, "test", "rules", testtools.Write(t, "suite.yml", string(suite))).CombinedOutput()
	require.NoError(t, err, string(output))
}
