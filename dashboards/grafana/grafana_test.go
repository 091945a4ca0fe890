package grafana_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"candor/alerts/rules"
	"candor/dashboards/grafana"
)

// The SDK builds all that these tests refuse. The command's tests run the queries.

func files(t *testing.T) map[string]gjson.Result {
	built, err := grafana.Files(grafana.Settings{Settings: rules.DefaultSettings(), DatasourceUID: "ours"})
	require.NoError(t, err)
	parsed := map[string]gjson.Result{}
	for name, value := range built {
		data, err := json.Marshal(value)
		require.NoError(t, err)
		parsed[name] = gjson.ParseBytes(data)
	}
	return parsed
}

func TestPanelsAreDescribedAndTileTheGrid(t *testing.T) {
	for name, file := range files(t) {
		taken, ids := map[[2]int64]bool{}, map[int64]bool{}
		for _, panel := range file.Get("panels").Array() {
			for _, field := range []string{"title", "description", "fieldConfig.defaults.unit", "datasource.uid", "targets.0.refId"} {
				require.NotEmpty(t, panel.Get(field).Str, "%s: %s", panel.Get("title"), field)
			}
			require.NotContains(t, panel.Get("options").Raw, `"mode":""`, panel.Get("title").Str)
			require.False(t, ids[panel.Get("id").Int()])
			ids[panel.Get("id").Int()] = true
			at := func(field string) int64 { return panel.Get("gridPos." + field).Int() }
			for cell := range at("w") * at("h") {
				place := [2]int64{at("x") + cell%at("w"), at("y") + cell/at("w")}
				require.True(t, place[0] < 24 && !taken[place], panel.Get("title").Str)
				taken[place] = true
			}
		}
		require.Equal(t, strings.HasPrefix(name, "dashboards/"), len(taken) > 0)
		require.Zero(t, len(taken)%24)
	}
}

func TestGrafanasAlertsAreTheSameAsPrometheuss(t *testing.T) {
	provisioned, all := files(t)["provisioning/alerting/candor.yml"].Get("groups.0.rules").Array(), rules.All(rules.DefaultSettings())
	require.Len(t, provisioned, len(all))
	for i, rule := range provisioned {
		require.Equal(t, all[i].Expr, rule.Get(`data.#(refId=="A").model.expr`).Str)
		require.Equal(t, "is_number($A)", rule.Get(`data.#(refId=="`+rule.Get("condition").Str+`").model.expression`).Str)
		require.Equal(t, "OK", rule.Get("noDataState").Str)
		require.LessOrEqual(t, len(rule.Get("uid").Str), 40)
	}
}
