package pipeline

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"candor/stream/event"
	"candor/stream/formats"
	"candor/stream/queue"
)

// Collector is where verdicts go as OpenTelemetry events.
type Collector struct {
	// URL is an OTLP/HTTP endpoint for logs. With none, no verdict is sent.
	URL     string
	Headers map[string]string
}

// exportVerdicts follows the stored results, so a collector that is down delays no score and misses none.
func (p *Pipeline) exportVerdicts(ctx context.Context, jobs []*queue.Job) error {
	var results []event.Result
	for _, job := range jobs {
		var result event.Result
		if json.Unmarshal(job.Data(), &result) == nil && result.Reason != event.SampledOut {
			results = append(results, result)
		}
	}
	if len(results) > 0 {
		if err := p.export(ctx, results); err != nil {
			return fmt.Errorf("send verdicts to --otlp-endpoint: %w", err)
		}
	}
	return finish(ctx, jobs)
}

func (p *Pipeline) export(ctx context.Context, results []event.Result) error {
	body, err := formats.Verdicts(results, time.Now())
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, p.config.Verdicts.URL, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", formats.Protobuf)
	for name, value := range p.config.Verdicts.Headers {
		request.Header.Set(name, value)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	switch {
	case response.StatusCode == http.StatusBadRequest: // OTLP forbids sending these again.
		p.log.Warn("the collector refused verdicts as bad data", "count", len(results))
	case response.StatusCode >= http.StatusMultipleChoices:
		return fmt.Errorf("it answered %s", response.Status)
	}
	return nil
}
