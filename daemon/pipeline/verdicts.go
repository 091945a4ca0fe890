package pipeline

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"candor/stream/event"
	"candor/stream/export"
	"candor/stream/queue"
)

const (
	exportBatch = 100
	// defaultSpanWait allows for a long agent's span, which is exported only once it ends.
	defaultSpanWait = 15 * time.Minute
	// These bound the pause after a receiver fails, and the delay before a verdict is tried again.
	leastExportDelay, mostExportDelay = time.Second, time.Minute
)

// exporter sends one receiver the stored results. It has a consumer of its own, so one that is down delays no score and no other receiver.
type exporter struct {
	export.Receiver
	worker *queue.Worker
}

func (p *Pipeline) addExporters(ctx context.Context) error {
	receivers, err := p.config.Verdicts.Receivers()
	if err != nil {
		return err
	}
	for _, receiver := range receivers {
		consumer := "verdicts-" + receiver.Name
		if receiver.Name == export.OTLP { // Data folders hold its place under this name.
			consumer = "verdicts"
		}
		worker, err := queue.NewFollower(ctx, p.store, consumer, p.config.AckWait)
		if err != nil {
			return err
		}
		p.exporters = append(p.exporters, exporter{receiver, worker})
		for _, outcome := range export.Outcomes {
			p.metrics.Exported(receiver.Name, string(outcome), 0)
		}
	}
	return nil
}

// runExporter pauses for longer after each failure in a row, and for as long as the receiver asks, up to mostExportDelay.
func (p *Pipeline) runExporter(fetching, holding context.Context, e exporter) {
	var pause time.Duration
	e.worker.Run(fetching, holding, func() int { return exportBatch }, func(ctx context.Context, jobs []*queue.Job) error {
		verdicts, unwanted := readVerdicts(jobs)
		var batch []*export.Verdict
		for _, job := range jobs {
			if v := verdicts[job]; v != nil {
				batch = append(batch, v)
			}
		}
		failure := e.Send(ctx, batch)
		err := finish(ctx, append(unwanted, p.settle(e.Name, verdicts)...))
		if failure == nil || ctx.Err() != nil {
			pause = 0
			return err
		}
		p.store.Warn("verdicts could not be sent to "+e.Name+", and will be tried again", "error", failure)
		pause = boundExportDelay(max(2*pause, export.RetryAfter(failure)))
		select {
		case <-time.After(pause):
		case <-fetching.Done():
		}
		return err
	})
}

func boundExportDelay(delay time.Duration) time.Duration {
	return min(max(delay, leastExportDelay), mostExportDelay)
}

// readVerdicts also returns the jobs that have none to send.
func readVerdicts(jobs []*queue.Job) (verdicts map[*queue.Job]*export.Verdict, unwanted []*queue.Job) {
	verdicts = map[*queue.Job]*export.Verdict{}
	for _, job := range jobs {
		var result event.Result
		if json.Unmarshal(job.Data(), &result) != nil || result.Reason == event.SampledOut {
			unwanted = append(unwanted, job)
		} else {
			verdicts[job] = export.NewVerdict(result, job.Key, job.Stored)
		}
	}
	return verdicts, unwanted
}

// settle counts the outcomes, returns to the stream the verdicts that get another try, and lists the jobs that are done.
func (p *Pipeline) settle(receiver string, verdicts map[*queue.Job]*export.Verdict) (done []*queue.Job) {
	counts := map[export.Outcome]int{}
	for job, v := range verdicts {
		age := time.Since(job.Stored)
		if v.Outcome == export.SpanMissing && age < cmp.Or(p.config.SpanWait, defaultSpanWait) {
			job.Return(boundExportDelay(age / 2))
			continue
		}
		counts[v.Outcome]++
		if v.Outcome == export.Failed {
			job.Return(boundExportDelay(age / 2))
		} else {
			done = append(done, job)
		}
	}
	for outcome, count := range counts {
		p.metrics.Exported(receiver, string(outcome), count)
		if why := whyNotExported[outcome]; why != "" {
			p.store.Warn("verdicts will not reach "+receiver+": "+why, "count", count)
		}
	}
	return done
}

var whyNotExported = map[export.Outcome]string{
	export.Refused:     "it refused them as bad data",
	export.SpanMissing: "it never got their spans",
}

func (p *Pipeline) updateExportGauges(ctx context.Context) {
	for _, e := range p.exporters {
		if waiting, err := e.worker.Waiting(ctx); err == nil { // The workers log NATS being down.
			p.metrics.ExportBacklog(e.Name, waiting)
		}
	}
}
