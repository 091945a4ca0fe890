package export

import (
	"bytes"
	"context"
	"net/http"

	"github.com/tidwall/gjson"
)

// Phoenix takes a verdict as an annotation on its span.
type Phoenix struct {
	URL string
	// Key is empty for a Phoenix without authentication.
	Key string
}

// annotation replaces any that has the same span, name and identifier.
type annotation struct {
	SpanID        string            `json:"span_id"`
	Name          string            `json:"name"`
	Identifier    string            `json:"identifier"`
	AnnotatorKind string            `json:"annotator_kind"`
	Result        annotationResult  `json:"result"`
	Metadata      map[string]string `json:"metadata"`
}

type annotationResult struct {
	Label       string   `json:"label"`
	Score       *float64 `json:"score,omitempty"`
	Explanation string   `json:"explanation,omitempty"`
}

// send leaves out the verdicts whose spans Phoenix lacks. For one of those it refuses the whole batch, and names the spans.
func (p Phoenix) send(ctx context.Context, verdicts []*Verdict) error {
	for len(verdicts) > 0 {
		reply, err := p.annotate(ctx, verdicts)
		if err == nil {
			if gjson.GetBytes(reply, "data.#").Int() != int64(len(verdicts)) {
				return errUnconfirmed
			}
			setOutcome(verdicts, Sent)
			return nil
		}
		for _, v := range verdicts {
			if statusOf(err) == http.StatusNotFound && bytes.Contains(reply, []byte(v.span.String())) {
				v.Outcome = SpanMissing
			}
		}
		rest := unsent(verdicts)
		if len(rest) == len(verdicts) {
			return err
		}
		verdicts = rest
	}
	return nil
}

func (p Phoenix) annotate(ctx context.Context, verdicts []*Verdict) (reply []byte, err error) {
	annotations := make([]annotation, len(verdicts))
	for i, v := range verdicts {
		annotations[i] = annotation{
			SpanID: v.span.String(), Name: evaluationName, Identifier: v.key, AnnotatorKind: "CODE",
			Result: annotationResult{v.label, v.risk, v.explanation}, Metadata: v.metadata(),
		}
	}
	var authorization string
	if p.Key != "" {
		authorization = "Bearer " + p.Key
	}
	// Without sync, Phoenix answers at once, and later drops an annotation whose span has not come.
	return postJSON(ctx, p.URL, "v1/span_annotations?sync=true", authorization, map[string]any{"data": annotations})
}
