package daemon

import (
	"context"

	"golang.org/x/sync/errgroup"
)

// InBatches works on inputs as the daemon's workers would, until the channel is closed, and emits the outputs in order.
// A batch is whatever has arrived, so that no output waits for more input.
func InBatches[In, Out any](ctx context.Context, inputs <-chan In, work func(context.Context, []In) ([]Out, error), emit func(Out) error) error {
	group, ctx := errgroup.WithContext(ctx)
	vacancies := make(chan struct{}, BatchesInFlight)
	turn := make(chan struct{})
	close(turn)
	for {
		vacancies <- struct{}{}
		batch, err := nextBatch(ctx, inputs)
		if len(batch) == 0 {
			group.Go(func() error { return err })
			return group.Wait()
		}
		mine, next := turn, make(chan struct{})
		turn = next
		group.Go(func() error {
			defer func() { <-vacancies }()
			outputs, err := work(ctx, batch)
			if err != nil {
				return err
			}
			select {
			case <-mine:
			case <-ctx.Done():
				return ctx.Err()
			}
			for _, output := range outputs {
				if err := emit(output); err != nil {
					return err
				}
			}
			close(next)
			return nil
		})
	}
}

func nextBatch[In any](ctx context.Context, inputs <-chan In) (batch []In, err error) {
	for len(batch) == 0 || len(inputs) > 0 && len(batch) < BatchEvents {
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
