package report

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"candor/alerts/study"
	"candor/scoring/learn"
)

// section is a table with what it shows.
type section struct {
	Caption string
	Table   table
}

func counted(s learn.Share) string {
	return fmt.Sprintf("%s (%d of %d)", percent(s.Rate()), s.Count, s.Of)
}

func sections(set *study.Set) (all []section) {
	if t := set.TradeOff; t != nil {
		drivers := table{{"driver", "2.5% lost", "5% lost", "10% lost", "20% lost"}}
		for _, c := range t.Curves {
			drivers = append(drivers,
				[]string{c.Driver, percent(c.Removed(.025)), percent(c.Removed(.05)), percent(c.Removed(.1)), percent(c.Removed(.2))})
		}
		all = append(all,
			section{"At the threshold", table{
				{"wrong answers removed", "right answers lost", "malformed abstentions"},
				{counted(t.Removed), counted(t.Lost), counted(set.Abstentions.Malformed)},
			}},
			section{"Wrong answers removed, by the share of right ones lost", drivers},
		)
	}
	if t := set.Trimming; t != nil {
		all = append(all, section{"Trimming answers with context", table{
			{"wrong claims gone", "sound claims kept", "tripped answers trimmed", "abstained"},
			{counted(t.WrongGone), counted(t.SoundKept), counted(t.Trimmed), counted(t.Abstained)},
		}})
	}
	if len(set.Revisions) > 0 {
		all = append(all, section{"Revising the model's own tripped answers", revisions(set.Revisions)})
	}
	if s := set.Sweep; s != nil {
		refused := measure{"refused", func(t study.Trial) []learn.Share { return t.Refused }}
		changed := measure{"changed", func(t study.Trial) []learn.Share { return t.Changed }}
		loops := measure{"loops", func(t study.Trial) []learn.Share { return t.Looping }}
		kinds := strings.Join(s.Kinds, " / ")
		all = append(all,
			section{"Bypass, on " + kinds + " prompts", trials("driver", "γ", s.Bypass, refused)},
			section{"Steering, on " + kinds + " prompts", trials("direction", "α", s.Steering, refused, changed, loops)},
		)
		if len(s.Repair) > 0 {
			all = append(all, section{fmt.Sprintf("Repair onto %d components, on %s prompts", s.Components, kinds),
				trials("", "λ", s.Repair, refused, changed, loops)})
		}
	}
	return all
}

func revisions(methods []study.Revisions) table {
	t := table{{"method", "right before", "revised", "right among those", "wrong made right", "rejected"}}
	for _, r := range methods {
		var faults []string
		for _, fault := range slices.Sorted(maps.Keys(r.Faults)) {
			faults = append(faults, fmt.Sprintf("%d %s", r.Faults[fault], fault))
		}
		t = append(t, []string{string(r.Method), counted(r.WereRight), counted(r.Revised), counted(r.Right), counted(r.Repaired),
			strings.Join(faults, ", ")})
	}
	return t
}

type measure struct {
	name   string
	byKind func(study.Trial) []learn.Share
}

func trials(along, gain string, all []study.Trial, measures ...measure) table {
	t := table{{strings.TrimPrefix(along+", "+gain, ", ")}}
	for _, m := range measures {
		t[0] = append(t[0], m.name+", %")
	}
	t[0] = append(t[0], "wrong made right", "right made wrong")
	for _, trial := range all {
		row := []string{strings.TrimPrefix(fmt.Sprintf("%s, %v", trial.Along, trial.Gain), ", ")}
		for _, m := range measures {
			var rates []string
			for _, share := range m.byKind(trial) {
				rates = append(rates, fmt.Sprintf("%.0f", 100*share.Rate()))
			}
			row = append(row, strings.Join(rates, " / "))
		}
		t = append(t, append(row, fmt.Sprintf("%d of %d", trial.Fixed.Count, trial.Fixed.Of),
			fmt.Sprintf("%d of %d", trial.Broken.Count, trial.Broken.Of)))
	}
	return t
}

// RedecodingText writes a study's tables.
func RedecodingText(out io.Writer, set *study.Set) error {
	for _, s := range sections(set) {
		fmt.Fprintf(out, "%s: %s\n\n", set.Name, s.Caption)
		if err := s.Table.write(out); err != nil {
			return err
		}
	}
	return nil
}

// chart is the trade-off curves as one plot.
type chart struct {
	Curves        []series
	Lost, Removed float64
}

type series struct {
	Driver, Line, Colour string
	LegendY              int
}

func tradeOffChart(t *study.TradeOff) chart {
	colours := []string{"#2a62c9", "#0f8a5f", "#c9622a", "#8a8f9c"}
	c := chart{Lost: t.Lost.Rate(), Removed: t.Removed.Rate()}
	for i, curve := range t.Curves {
		c.Curves = append(c.Curves, series{curve.Driver, plot{Curve: curve.Points}.Line(), colours[i%len(colours)], 250 + 18*i})
	}
	return c
}
