package pipeline

import (
	"context"

	"github.com/destel/rill"
)

// InBatches works on inputs as the daemon's workers would, until the channel is closed, and emits the outputs in order.
// A batch is whatever has arrived, so that no output waits for more input.
func InBatches[In, Out any](
	ctx context.Context, inputs <-chan In, size int, work func(context.Context, []In) ([]Out, error), emit func(Out) error,
) error {
	ctx, untilDone := rill.WithContext(ctx)
	vacancies := make(chan struct{}, BatchesInFlight) // A batch is formed only once it can begin, so that it takes all that has arrived.
	batches := rill.Generate(func(send func([]In), fail func(error)) {
		for {
			vacancies <- struct{}{}
			batch, err := nextBatch(ctx, inputs, size)
			if err != nil {
				fail(err)
			}
			if len(batch) == 0 {
				return
			}
			send(batch)
		}
	})
	outputs := rill.OrderedMap(batches, BatchesInFlight, func(batch []In) ([]Out, error) {
		defer func() { <-vacancies }()
		return work(ctx, batch)
	})
	return rill.ForEach(rill.Unbatch(outputs), 1, emit, untilDone)
}

func nextBatch[In any](ctx context.Context, inputs <-chan In, size int) (batch []In, err error) {
	for len(batch) == 0 || len(inputs) > 0 && len(batch) < size {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case input, open := <-inputs:
			if !open {
				return batch, nil
			}
			batch = append(batch, input)
		}
	}
	return batch, nil
}
