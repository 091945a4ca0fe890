// Package report shows an evaluation: as tables for a terminal, and as one self-contained HTML page.
package report

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"candor/scoring/study/evaluate"
)

// table is a header and rows of cells.
type table [][]string

func figure(value float64) string {
	if math.IsNaN(value) {
		return "-"
	}
	return fmt.Sprintf("%.3f", value)
}

func percent(share float64) string {
	if math.IsNaN(share) {
		return "-"
	}
	return fmt.Sprintf("%.1f%%", 100*share)
}

func interval(a evaluate.AUROC) string {
	if math.IsNaN(a.Low) {
		return "-"
	}
	return figure(a.Low) + " to " + figure(a.High)
}

func tables(set *evaluate.Set) []table {
	parts := table{{"part", "rows", "wrong", "AUROC", "95% interval", "ECE", "false alarms", "caught", "F1"}}
	for _, s := range set.Slices {
		parts = append(parts, []string{
			s.Name, fmt.Sprint(s.Rows), fmt.Sprint(s.Wrong), figure(s.Area), interval(s.AUROC),
			figure(s.CalibrationError), percent(s.FalseAlarms), percent(s.Caught), figure(s.F1),
		})
	}
	methods := table{{"method", "AUROC", "95% interval", "mean by task", "best F1 here"}}
	for _, m := range set.Methods {
		methods = append(methods, []string{m.Name, figure(m.Area), interval(m.AUROC), figure(m.TaskMean), figure(m.BestF1)})
	}
	all := slices.DeleteFunc([]table{parts, methods}, func(t table) bool { return len(t) == 1 })
	if set.Judge != nil {
		all = append(all, judgeTable(set.Judge))
	}
	if set.Surface != nil {
		all = append(all, ablations(set.Surface))
	}
	return all
}

func summary(set *evaluate.Set) string {
	line := fmt.Sprintf("%d of %d rows measured", len(set.Points), set.Rows) + set.LeftOutText()
	if !math.IsNaN(set.SpanF1) {
		line += "; span F1 " + figure(set.SpanF1)
	}
	return line
}

// Text writes a set's tables.
func Text(out io.Writer, set *evaluate.Set) error {
	fmt.Fprintf(out, "%s: %s\n%s\n", set.Name, headline(set), summary(set))
	for _, warning := range set.Warnings {
		fmt.Fprintln(out, "Warning:", warning)
	}
	fmt.Fprintln(out)
	for _, t := range tables(set) {
		if err := t.write(out); err != nil {
			return err
		}
	}
	return nil
}

func (t table) write(out io.Writer) error {
	writer := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, row := range t {
		fmt.Fprintln(writer, strings.Join(row, "\t"))
	}
	fmt.Fprintln(writer)
	return writer.Flush()
}
