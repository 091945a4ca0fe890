package review

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/prometheus/common/model"

	"candor/stream/archive"
)

const maxRows = 200

func parseQuery(values url.Values) (q archive.Query, err error) {
	q = archive.Query{
		App: values.Get("app"), Model: values.Get("model"), PromptVersion: values.Get("prompt_version"),
		Status: values.Get("status"), Sample: values.Get("sample") == "true",
	}
	if q.Status != "" && !slices.Contains(archive.Statuses, q.Status) {
		return q, fmt.Errorf("the status must be one of: %s", strings.Join(archive.Statuses, ", "))
	}
	if q.MinRisk, err = strconv.ParseFloat(cmp.Or(values.Get("risk"), "0"), 64); err != nil || !(q.MinRisk >= 0 && q.MinRisk <= 1) {
		return q, errors.New("the risk must lie between 0 and 1")
	}
	if q.Limit, err = strconv.Atoi(cmp.Or(values.Get("limit"), "50")); err != nil || q.Limit < 1 || q.Limit > maxRows {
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
