package formats

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/sjson"

	"candor/stream/event"
)

// Traceparent is a caller's W3C header of that name, which says from which span it calls. One that is invalid says nothing.
type Traceparent string

// traceparentFields are the version, the trace, the span, the second digit of the flags, and what later versions add.
var traceparentFields = regexp.MustCompile(`^([0-9a-f]{2})-([0-9a-f]{32})-([0-9a-f]{16})-[0-9a-f]([0-9a-f])(-.*)?$`)

// TraceparentOf finds the header in any case, as NATS keeps it. It returns "" unless there is one, and that is valid.
func TraceparentOf(header map[string][]string) Traceparent {
	var values []string
	for name, given := range header {
		if strings.EqualFold(name, "traceparent") {
			values = append(values, given...)
		}
	}
	if len(values) != 1 {
		return ""
	}
	if trace, _ := Traceparent(values[0]).ids(); trace == "" {
		return ""
	}
	const knownFieldsBytes = 55
	return Traceparent(values[0][:knownFieldsBytes])
}

// ids returns no span for a trace that is not sampled, since no receiver will have that span.
func (t Traceparent) ids() (trace, span string) {
	fields := traceparentFields.FindStringSubmatch(string(t))
	if fields == nil {
		return "", ""
	}
	version, trace, span, flags, added := fields[1], fields[2], fields[3], fields[4], fields[5]
	if version == "ff" || version == "00" && added != "" || strings.Trim(trace, "0") == "" || strings.Trim(span, "0") == "" {
		return "", ""
	}
	if sampled := strings.ContainsAny(flags, "13579bdf"); !sampled {
		return trace, ""
	}
	return trace, span
}

// Attach returns a copy of the items, in which those that name no trace or span of their own have the caller's.
func (t Traceparent) Attach(items []Item) []Item {
	trace, span := t.ids()
	items = slices.Clone(items)
	for i := range items {
		item := &items[i]
		if trace == "" || item.Event.TraceID != "" || item.Event.SpanID != "" {
			continue
		}
		item.Event.TraceID, item.Event.SpanID = event.Text(trace), event.Text(span)
		if item.Err != nil || len(item.Data) == 0 {
			continue
		}
		data, _ := sjson.SetBytes(item.Data, "trace_id", trace) // Data is a JSON object, so this can't fail.
		data, _ = sjson.SetBytes(data, "span_id", span)
		if len(data) <= event.MaxBytes {
			item.Data = data
		}
	}
	return items
}
