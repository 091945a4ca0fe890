package event

import (
	"encoding/json"
	"fmt"
	"time"
)

// The deadline of a check that states none, and the longest.
const (
	DefaultDeadline = 10 * time.Second
	MaxDeadline     = 5 * time.Minute
)

// CheckRequest asks for an inline check of an event, or of its prompt alone if it has no response.
type CheckRequest struct {
	Event
	// DeadlineMS is how long the daemon may take from when it receives the request.
	DeadlineMS *float64 `json:"deadline_ms,omitempty"`
}

// Check answers a CheckRequest.
type Check struct {
	Result
	// Text is what to show the user. For a prompt alone it is empty, unless the prompt is turned away.
	Text string `json:"text"`
}

// ParseCheck reads a CheckRequest. On an error, the event still holds what could be read.
func ParseCheck(data []byte) (Event, time.Duration, error) {
	e, err := Decode(data)
	if err != nil {
		return e, 0, err
	}
	var request struct {
		DeadlineMS *float64 `json:"deadline_ms"`
	}
	switch err := json.Unmarshal(data, &request); {
	case err != nil:
		return e, 0, Explain(err)
	case request.DeadlineMS == nil:
		return e, DefaultDeadline, nil
	case *request.DeadlineMS < 0 || *request.DeadlineMS > float64(MaxDeadline.Milliseconds()):
		return e, 0, fmt.Errorf(`"deadline_ms" must lie between 0 and %d`, MaxDeadline.Milliseconds())
	}
	return e, time.Duration(*request.DeadlineMS * float64(time.Millisecond)), nil
}
