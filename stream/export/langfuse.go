package export

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"
)

// Langfuse takes a verdict as two scores on its observation: the label, and the risk if there is one.
type Langfuse struct {
	URL                  string
	PublicKey, SecretKey string
	// Environment is empty for Langfuse's default.
	Environment string
}

var langfuseEnvironment = regexp.MustCompile(`^[a-z0-9_-]{0,40}$`)

func (l Langfuse) validate() error {
	switch {
	case l.PublicKey == "" || l.SecretKey == "":
		return errors.New("--langfuse-url needs the project's keys, in the environment as LANGFUSE_PUBLIC_KEY and LANGFUSE_SECRET_KEY")
	case !langfuseEnvironment.MatchString(l.Environment) || strings.HasPrefix(l.Environment, "langfuse"):
		return errors.New(`LANGFUSE_TRACING_ENVIRONMENT takes up to 40 of a-z, 0-9, "-" and "_", and may not start with "langfuse"`)
	}
	return nil
}

// scoreEvent creates a score. Langfuse replaces one that has the same id, name and date.
type scoreEvent struct {
	ID        string    `json:"id"`
	Type      string    `json:"type"`
	Timestamp time.Time `json:"timestamp"`
	Body      score     `json:"body"`
}

type score struct {
	ID            string            `json:"id"`
	TraceID       string            `json:"traceId"`
	ObservationID string            `json:"observationId"`
	Name          string            `json:"name"`
	DataType      string            `json:"dataType"`
	Value         any               `json:"value"`
	Comment       string            `json:"comment,omitempty"`
	Environment   string            `json:"environment,omitempty"`
	Metadata      map[string]string `json:"metadata"`
}

func (l Langfuse) scoresOf(v *Verdict) (events []scoreEvent) {
	add := func(name, dataType string, value any) {
		id := v.key + "-" + name
		events = append(events, scoreEvent{ID: id, Type: "score-create", Timestamp: v.stored.Truncate(time.Millisecond), Body: score{
			ID: id, TraceID: v.trace.String(), ObservationID: v.span.String(), Name: name, DataType: dataType, Value: value,
			Comment: v.explanation, Environment: l.Environment, Metadata: v.metadata(),
		}})
	}
	add(evaluationName+"_verdict", "CATEGORICAL", v.label)
	if v.risk != nil {
		add(evaluationName, "NUMERIC", *v.risk)
	}
	return events
}

// send uses the ingestion route, which Langfuse keeps for scores. A list at /api/public/scores needs a recent server,
// and its reply doesn't say which scores were rejected.
func (l Langfuse) send(ctx context.Context, verdicts []*Verdict) error {
	var batch []scoreEvent
	for _, v := range verdicts {
		batch = append(batch, l.scoresOf(v)...)
	}
	authorization := "Basic " + base64.StdEncoding.EncodeToString([]byte(l.PublicKey+":"+l.SecretKey))
	reply, err := postJSON(ctx, l.URL, "api/public/ingestion", authorization, map[string]any{"batch": batch})
	if err != nil {
		return err
	}
	statuses := readStatuses(reply)
	for _, v := range verdicts {
		outcome := Sent
		for _, e := range l.scoresOf(v) {
			switch status := statuses[e.ID]; {
			case status == 0:
				outcome, err = Failed, errUnconfirmed
			case status == http.StatusBadRequest && outcome == Sent:
				outcome = Refused
			case status >= http.StatusMultipleChoices && status != http.StatusBadRequest:
				outcome, err = Failed, statusError{status: status}
			}
		}
		v.Outcome = outcome
	}
	return err
}

// readStatuses returns each event's own status by its id. The reply as a whole is a success even if they all failed.
func readStatuses(reply []byte) map[string]int {
	var lists struct {
		Successes, Errors []struct {
			ID     string
			Status int
		}
	}
	_ = json.Unmarshal(reply, &lists) // What can't be read has no status, and is sent again.
	statuses := map[string]int{}
	for _, entry := range slices.Concat(lists.Successes, lists.Errors) {
		statuses[entry.ID] = entry.Status
	}
	return statuses
}
