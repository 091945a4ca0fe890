// Package grafana builds the dashboards, and the files that provision them and the alerts.
package grafana

import (
	"fmt"
	"strings"

	"github.com/grafana/grafana-foundation-sdk/go/alerting"
	"github.com/grafana/grafana-foundation-sdk/go/common"
	"github.com/grafana/grafana-foundation-sdk/go/dashboard"
	"github.com/grafana/grafana-foundation-sdk/go/expr"
	"github.com/grafana/grafana-foundation-sdk/go/prometheus"
	"github.com/prometheus/common/model"

	"candor/alerts/rules"
)

// Settings are what differs between installations.
type Settings struct {
	rules.Settings
	DatasourceUID, PrometheusURL string
	// DashboardsPath is where Grafana will find the dashboards' files.
	DashboardsPath string
}

const folder = "Candor"

type object = map[string]any

// Files returns each file's content by its path. All are to be written as JSON, or as the YAML of that JSON.
func Files(s Settings) (map[string]any, error) {
	alerts, err := s.alerts()
	if err != nil {
		return nil, err
	}
	// In provisioning files, a lone $ reads the environment.
	literal := strings.NewReplacer("$", "$$").Replace
	files := map[string]any{
		"provisioning/alerting/candor.yml": alerts,
		"provisioning/dashboards/candor.yml": object{"apiVersion": 1, "providers": []object{{
			"name": "candor", "folder": folder, "type": "file", "options": object{"path": literal(s.DashboardsPath)},
		}}},
		"provisioning/datasources/candor.yml": object{"apiVersion": 1, "datasources": []object{{
			"name": "Prometheus for Candor", "uid": s.DatasourceUID, "type": "prometheus", "access": "proxy", "url": literal(s.PrometheusURL),
			"jsonData": object{"exemplarTraceIdDestinations": []object{{
				"name": "result", "urlDisplayLabel": "Read this answer", "url": literal(s.ReviewURL + "/#result=${__value.raw}"),
			}}},
		}}},
	}
	for _, b := range []board{overview, redecoding, health} {
		if files["dashboards/"+b.uid+".json"], err = s.dashboard(b); err != nil {
			return nil, fmt.Errorf("%s: %w", b.title, err)
		}
	}
	return files, nil
}

func chosen(text, value string) dashboard.VariableOption {
	return dashboard.VariableOption{
		Text:  dashboard.StringOrArrayOfString{String: &text},
		Value: dashboard.StringOrArrayOfString{String: &value},
	}
}

//nolint:staticcheck // The classic dashboard is marked deprecated, but it is the one that every Grafana from 10 on loads.
func (s Settings) dashboard(b board) (dashboard.Dashboard, error) {
	variable := func(label, series string) *dashboard.QueryVariableBuilder {
		return dashboard.NewQueryVariableBuilder(label).Label(strings.ReplaceAll(label, "_", " ")).Datasource(selectedSource).
			Query(dashboard.StringOrMap{String: new(fmt.Sprintf("label_values(%s, %s)", matchers.Replace(series), label))}).
			Refresh(dashboard.VariableRefreshOnTimeRangeChanged).Sort(dashboard.VariableSortAlphabeticalAsc).Multi(true)
	}
	builder := dashboard.NewDashboardBuilder(b.title).Uid(b.uid).Description(b.description).Tags([]string{"candor"}).
		Time("now-6h", "now").Refresh("1m").Tooltip(dashboard.DashboardCursorSyncCrosshair).
		Link(dashboard.NewDashboardLinkBuilder("Candor").Type(dashboard.DashboardLinkTypeDashboards).Tags([]string{"candor"}).
			IncludeVars(true).KeepTime(true)).
		Link(dashboard.NewDashboardLinkBuilder("Review").Type(dashboard.DashboardLinkTypeLink).Icon("external link").
			Url(s.ReviewURL + "/").TargetBlank(true)).
		WithVariable(dashboard.NewDatasourceVariableBuilder("datasource").Label("data source").Type("prometheus").
			Current(chosen(s.DatasourceUID, s.DatasourceUID))).
		WithVariable(variable("job", "candor_ready").Current(chosen(s.Job, s.Job)))
	within := `job=~"$job"`
	for _, label := range b.filters {
		builder.WithVariable(variable(label, "candor_prompt_version_tripped_total{"+within+"}").IncludeAll(true).AllValue(".*").
			Current(chosen("All", "$__all")))
		within += fmt.Sprintf(`,%s=~"$%[1]s"`, label)
	}
	for i, p := range b.panels {
		builder.WithPanel(p.build(uint32(i+1), s.ReviewURL))
	}
	return builder.Build()
}

// alerts has the shape that file provisioning wants, which is not the SDK's RuleGroup.
func (s Settings) alerts() (any, error) {
	const expressions = "__expr__"
	// A query has a series only while its alert should fire, and the value may be 0.
	fires := expr.NewTypeMathBuilder().RefId("B").Datasource(common.DataSourceRef{Type: new(expressions), Uid: new(expressions)}).
		Expression("is_number($A)")
	var list []object
	for _, r := range rules.All(s.Settings) {
		rule, err := alerting.NewRuleBuilder(r.Name).Uid(strings.ToLower(r.Name)).RuleGroup("candor").Condition("B").
			For(model.Duration(r.For).String()).
			NoDataState(alerting.RuleNoDataStateOK).ExecErrState(alerting.RuleExecErrStateError).
			WithQuery(alerting.NewQueryBuilder("A").DatasourceUid(s.DatasourceUID).RelativeTimeRange(600, 0).
				Model(prometheus.NewDataqueryBuilder().RefId("A").Expr(r.Expr).Instant())).
			WithQuery(alerting.NewQueryBuilder("B").DatasourceUid(expressions).RelativeTimeRange(0, 0).
				Model(expr.NewExprBuilder().TypeMath(fires))).
			Build()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", r.Name, err)
		}
		list = append(list, object{
			"uid": rule.Uid, "title": rule.Title, "condition": rule.Condition, "data": rule.Data, "for": rule.For, "noDataState": rule.NoDataState,
			"execErrState": rule.ExecErrState, "labels": object{"severity": r.Severity}, "annotations": r.Annotations(s.Settings),
		})
	}
	return object{"apiVersion": 1, "groups": []object{{"orgId": 1, "name": "candor", "folder": folder, "interval": "1m", "rules": list}}}, nil
}
