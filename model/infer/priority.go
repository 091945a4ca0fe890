package infer

import "context"

// Priority says whose work a device does first. Lower work pauses between steps while any higher is active,
// but Normal work keeps a small share.
type Priority int

// The priorities.
const (
	Background Priority = iota
	Normal
	Urgent
	// Priorities is their count.
	Priorities
)

type priorityKey struct{}

// WithPriority marks the model calls that are made with the returned context.
func WithPriority(ctx context.Context, priority Priority) context.Context {
	return context.WithValue(ctx, priorityKey{}, priority)
}

// PriorityOf is Normal unless WithPriority has said otherwise.
func PriorityOf(ctx context.Context) Priority {
	if priority, set := ctx.Value(priorityKey{}).(Priority); set {
		return priority
	}
	return Normal
}
