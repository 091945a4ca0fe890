package formats

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/tidwall/gjson"

	"candor/stream/event"
)

// MaxRetrievals is the most retrievals of one trace that are read. A generation that follows more is unchecked.
const MaxRetrievals = 64

// Retrieval is what one span of a trace found.
type Retrieval struct {
	Trace string `json:"trace"`
	// For is the span of the one generation that it is for. Without it, it is for all that end after its Start, in Unix nanoseconds.
	For   string `json:"for,omitempty"`
	Start uint64 `json:"start"`
	// Passages is empty, but not nil, if it found nothing. It is nil if the span lists documents without their text.
	Passages event.Texts `json:"passages,omitzero"`
	Unread   event.Texts `json:"unread,omitempty"`
}

// WithoutText stands for a retrieval that is too large to keep.
func (r Retrieval) WithoutText() Retrieval {
	r.Passages, r.Unread = nil, event.Texts{"retrieval"}
	return r
}

// generationSpan has a generation's event before any retrieval was joined to it, and when it ended.
type generationSpan struct {
	alone event.Event
	end   uint64
}

// Trace is the trace whose retrievals are the item's context, or "".
func (item Item) Trace() string {
	if item.span == nil {
		return ""
	}
	return string(item.Event.TraceID)
}

// retrieval returns nil for a record that is none.
// Documents with no text are not unread evidence: the generator saw only what its prompt has of them.
func (r record) retrieval(format Format) *Retrieval {
	var documents gjson.Result
	switch {
	case format == LiteLLM:
		return r.rawEvidence()
	case format == OTel && !r.has(outputMessages):
		documents = r.structured(retrieved)
	case format == OpenInference && r.plain("openinference.span.kind").Str == "RETRIEVER":
		documents = r.nested("retrieval.documents").Get("#.document")
	case format == Langfuse && r.plain("langfuse.observation.type").Str == "retriever":
		if documents = r.structured(langfuseOutput); documents.IsObject() {
			documents = first(documents, "documents", "results", "nodes", "@this")
		}
	}
	if !documents.Exists() || isRedacted(documents) {
		return nil
	}
	passages, _ := passagesOf(documents)
	return &Retrieval{Passages: passages}
}

// Join gives each generation among items the passages that were retrieved in its trace: by the other items, or earlier.
// The outcome doesn't depend on which came where, and a second Join replaces the first.
func Join(items []Item, earlier []Retrieval) {
	byTrace := map[string][]Retrieval{}
	for _, r := range earlier {
		byTrace[r.Trace] = append(byTrace[r.Trace], r)
	}
	for _, item := range items {
		if r := item.Retrieval; r != nil {
			byTrace[r.Trace] = append(byTrace[r.Trace], *r)
		}
	}
	for trace, all := range byTrace {
		slices.SortFunc(all, func(a, b Retrieval) int {
			return cmp.Or(cmp.Compare(a.Start, b.Start), slices.Compare(a.Passages, b.Passages))
		})
		byTrace[trace] = slices.CompactFunc(all, func(a, b Retrieval) bool { return reflect.DeepEqual(a, b) })
	}
	room := MaxBytes // Each generation has a copy of its trace's passages.
	for i := range items {
		item := &items[i]
		all := byTrace[item.Trace()]
		if len(all) == 0 {
			continue
		}
		if len(all) <= MaxRetrievals && room > 0 {
			item.join(all)
			if room -= len(item.Data); len(item.Data) <= event.MaxBytes {
				continue
			}
		}
		item.join([]Retrieval{Retrieval{}.WithoutText()})
	}
}

func (item *Item) join(retrievals []Retrieval) {
	e := item.span.alone
	var passages, unread event.Texts
	foundNothing, textless := false, false
	for _, r := range retrievals {
		if r.For == string(e.SpanID) || r.For == "" && (r.Start <= item.span.end || item.span.end == 0) {
			passages, unread = append(passages, r.Passages...), append(unread, r.Unread...)
			foundNothing, textless = foundNothing || r.Passages != nil, textless || r.Passages == nil
		}
	}
	if passages == nil && foundNothing && !textless {
		passages = event.Texts{}
	}
	e.Context, e.UnreadEvidence = event.Texts(nil).With(passages).With(e.Context), e.UnreadEvidence.With(unread)
	item.Data, _ = encode(e) // Whatever was decoded from JSON encodes again.
	item.Event.Context, item.Event.UnreadEvidence = e.Context, e.UnreadEvidence
}
