package review

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/prometheus/common/model"

	"candor/stream/archive"
)

const maxRows = 200

var (
	// trafficFilters select by who sent an answer, and when.
	trafficFilters = []string{"app", "model", "prompt_version", "since", "until"}
	listParameters = slices.Concat(trafficFilters, []string{"id", "status", "risk", "label", "limit", "before", "sample", "sequences"})
)

// parametersOf refuses any but the known ones, since a filter that was ignored would seem to match everything.
func parametersOf(query string, known ...string) (url.Values, error) {
	values, err := url.ParseQuery(query)
	if err != nil {
		return nil, fmt.Errorf("the query can't be read: %w", err)
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		switch {
		case !slices.Contains(known, name):
			return nil, fmt.Errorf("there is no filter %.40q: this takes %s", name, cmp.Or(strings.Join(known, ", "), "none"))
		case len(values[name]) > 1:
			return nil, fmt.Errorf("%s may be given only once", name)
		}
	}
	return values, nil
}

func parseFlag(values url.Values, name string) (bool, error) {
	if written := values.Get(name); written != "" && written != "true" && written != "false" {
		return false, fmt.Errorf("%s must be true or false", name)
	}
	return values.Get(name) == "true", nil
}

// parseIDs reads an id as it is, or as X-Candor-Id has it. That escapes it as a path, and leaves any + to be read here as a space.
func parseIDs(written string) []string {
	ids := []string{written, strings.ReplaceAll(written, " ", "+")}
	if unescaped, err := url.PathUnescape(written); err == nil {
		ids = append(ids, unescaped)
	}
	return ids
}

func parseQuery(query string, known []string) (q archive.Query, err error) {
	values, err := parametersOf(query, known...)
	if err != nil {
		return q, err
	}
	q = archive.Query{
		App: values.Get("app"), Model: values.Get("model"), PromptVersion: values.Get("prompt_version"),
		Status: values.Get("status"), Label: values.Get("label"), CaseOf: caseOf,
	}
	if values.Has("id") {
		if values.Get("id") == "" {
			return q, errors.New("the id is empty")
		}
		q.IDs = parseIDs(values.Get("id"))
	}
	if q.Sample, err = parseFlag(values, "sample"); err != nil {
		return q, err
	}
	if q.Label != "" && (q.Sample || !slices.Contains(archive.LabelKinds, q.Label)) {
		return q, fmt.Errorf("the label must be one of: %s. A sample takes none", strings.Join(archive.LabelKinds, ", "))
	}
	if q.Status != "" && !slices.Contains(archive.Statuses, q.Status) {
		return q, fmt.Errorf("the status must be one of: %s", strings.Join(archive.Statuses, ", "))
	}
	if q.MinRisk, err = strconv.ParseFloat(cmp.Or(values.Get("risk"), "0"), 64); err != nil || !(q.MinRisk >= 0 && q.MinRisk <= 1) {
		return q, errors.New("the risk must lie between 0 and 1")
	}
	q.Limit, err = strconv.Atoi(cmp.Or(values.Get("limit"), "50"))
	if err != nil || q.Limit < 1 || q.Limit > maxRows {
		return q, fmt.Errorf("limit must lie between 1 and %d", maxRows)
	}
	if q.Before, err = strconv.ParseUint(cmp.Or(values.Get("before"), "0"), 10, 64); err != nil {
		return q, errors.New("before must be a result's sequence")
	}
	if q.Sequences, err = parseSequences(values.Get("sequences")); err != nil {
		return q, err
	}
	if q.Since, err = parseTime(values.Get("since")); err == nil {
		q.Until, err = parseTime(values.Get("until"))
	}
	return q, err
}

func parseSequences(written string) (sequences []uint64, err error) {
	if written == "" {
		return nil, nil
	}
	for part := range strings.SplitSeq(written, ",") {
		sequence, err := strconv.ParseUint(strings.TrimSpace(part), 10, 63)
		if err != nil || sequence == 0 || len(sequences) == maxRows {
			return nil, fmt.Errorf("sequences takes up to %d numbers from 1 up, with commas between them", maxRows)
		}
		sequences = append(sequences, sequence)
	}
	return sequences, nil
}

// parseTime reads how long ago, a time, or Unix milliseconds as Grafana writes them.
func parseTime(written string) (time.Time, error) {
	if written == "" {
		return time.Time{}, nil
	}
	if milliseconds, err := strconv.ParseInt(written, 10, 48); err == nil {
		return time.UnixMilli(milliseconds), nil
	}
	if ago, err := model.ParseDuration(written); err == nil {
		return time.Now().Add(-time.Duration(ago)), nil
	}
	moment, err := time.Parse(time.RFC3339, written)
	if err != nil {
		return moment, errors.New("since and until take a duration such as 1h, an RFC 3339 time, or Unix milliseconds")
	}
	return moment, nil
}
