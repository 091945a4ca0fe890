package grafana

import (
	"fmt"
	"strings"

	"github.com/grafana/grafana-foundation-sdk/go/cog"
	"github.com/grafana/grafana-foundation-sdk/go/cog/variants"
	"github.com/grafana/grafana-foundation-sdk/go/common"
	"github.com/grafana/grafana-foundation-sdk/go/dashboard"
	"github.com/grafana/grafana-foundation-sdk/go/heatmap"
	"github.com/grafana/grafana-foundation-sdk/go/prometheus"
	"github.com/grafana/grafana-foundation-sdk/go/stat"
	"github.com/grafana/grafana-foundation-sdk/go/timeseries"
	"github.com/grafana/grafana-foundation-sdk/go/units"
)

type kind int

const (
	lines kind = iota
	stacked
	number
	heat
	names
)

// panel is what differs between panels.
type panel struct {
	kind               kind
	title, description string
	unit               string
	// width is in columns, of 24.
	width   uint32
	queries []query
	// review is the filter of the review page that a series links to, or empty.
	review string
}

// query is PromQL in which JOB, SOURCE and VERSION stand for the variables' matchers, each including those before it.
type query struct {
	legend, expr string
	exemplars    bool
}

var matchers = strings.NewReplacer(
	"{JOB", `{job=~"$job"`, "{SOURCE", `{job=~"$job",app=~"$app",model=~"$model"`,
	"{VERSION", `{job=~"$job",app=~"$app",model=~"$model",prompt_version=~"$prompt_version"`,
)

// scrapeInterval is Prometheus's default. Grafana assumes 15s unless a query says otherwise, and a rate then has too few samples.
const scrapeInterval = "1m"

var selectedSource = common.DataSourceRef{Type: new("prometheus"), Uid: new("${datasource}")}

func (p panel) targets() (targets []cog.Builder[variants.Dataquery]) {
	for i, q := range p.queries {
		target := prometheus.NewDataqueryBuilder().RefId(string(rune('A' + i))).Datasource(selectedSource).
			Expr(matchers.Replace(q.expr)).LegendFormat(q.legend).Exemplar(q.exemplars).Interval(scrapeInterval).Range()
		switch p.kind {
		case number, names:
			target.Instant()
		case heat:
			target.Format(prometheus.PromQueryFormatHeatmap)
		}
		targets = append(targets, target)
	}
	return targets
}

// built lets a finished panel be added to a dashboard.
type built struct {
	panel dashboard.Panel
	err   error
}

func (b built) Build() (dashboard.Panel, error) { return b.panel, b.err }

func (p panel) build(id uint32, reviewURL string) (b built) {
	var links []cog.Builder[dashboard.DashboardLink]
	if p.review != "" {
		address := fmt.Sprintf("%s/#%s&since=${__from}&until=${__to}", reviewURL, p.review)
		links = append(links, dashboard.NewDashboardLinkBuilder("Read these answers").Type(dashboard.DashboardLinkTypeLink).
			Url(address).TargetBlank(true))
	}
	switch p.kind {
	case number, names:
		text := map[kind]common.BigValueTextMode{number: common.BigValueTextModeValue, names: common.BigValueTextModeName}[p.kind]
		b.panel, b.err = stat.NewPanelBuilder().Height(4).Targets(p.targets()).Unit(p.unit).NoValue("none").DataLinks(links).
			ColorMode(common.BigValueColorModeNone).GraphMode(common.BigValueGraphModeNone).TextMode(text).Orientation(common.VizOrientationAuto).
			ReduceOptions(common.NewReduceDataOptionsBuilder().Calcs([]string{"lastNotNull"})).Build()
	case heat:
		b.panel, b.err = heatmap.NewPanelBuilder().Height(9).Targets(p.targets()).Unit(units.Short).Calculate(false).
			MaxDataPoints(80).ShowLegend().
			ShowValue(common.VisibilityModeNever).YAxis(heatmap.NewYAxisConfigBuilder().Unit(p.unit)).ExemplarsColor("blue").
			Color(heatmap.NewHeatmapColorOptionsBuilder().Mode(heatmap.HeatmapColorModeScheme).Scheme("Oranges").Fill("dark-orange").
				Exponent(0.5).Steps(64)).
			Tooltip(heatmap.NewHeatmapTooltipBuilder().Mode(common.TooltipDisplayModeSingle)).Build()
	default:
		graph := timeseries.NewPanelBuilder().Height(9).Targets(p.targets()).Unit(p.unit).Min(0).DataLinks(links).FillOpacity(8).
			Legend(common.NewVizLegendOptionsBuilder().ShowLegend(true).DisplayMode(common.LegendDisplayModeList).
				Placement(common.LegendPlacementBottom)).
			Tooltip(common.NewVizTooltipOptionsBuilder().Mode(common.TooltipDisplayModeMulti).Sort(common.SortOrderDescending))
		if p.kind == stacked {
			graph.FillOpacity(50).Stacking(common.NewStackingConfigBuilder().Mode(common.StackingModeNormal).Group("A"))
		}
		b.panel, b.err = graph.Build()
	}
	if b.err == nil {
		b.panel.Id, b.panel.Title, b.panel.Description = &id, &p.title, &p.description
		b.panel.Datasource, b.panel.GridPos.W = &selectedSource, p.width
	}
	return b
}
