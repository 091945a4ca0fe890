package queue

import (
	"cmp"
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"candor/stream"
	"candor/stream/formats"
	"candor/stream/store"
)

// Job is one message that a worker holds.
type Job struct {
	// App is the app that the subject names.
	App string
	// Key identifies the message among all that any stream has held.
	Key    string
	Stored time.Time
	// Exhausted is true if the job has been begun alone too often to begin it again.
	Exhausted bool

	store   *store.Store
	message jetstream.Msg
	// suspect is true if the job may have been handed out before.
	suspect bool
	done    atomic.Bool
}

// JobKey is the Key of the job that a stored message becomes.
func JobKey(topic stream.Topic, sequence uint64, stored time.Time) string {
	return fmt.Sprintf("%s-%d-%x", topic, sequence, stored.UnixNano())
}

// Data is the message's own body.
func (j *Job) Data() []byte { return j.message.Data() }

// PutKey is the key that the message was Put under, or failing that its Key.
func (j *Job) PutKey() string { return cmp.Or(j.message.Headers().Get(jetstream.MsgIDHeader), j.Key) }

// SinceHeader passes a redelivered job's Since on to a job that it yields.
const SinceHeader = "Candor-Since"

// Since is for store.Output.Since: it is zero unless the job, or the job that produced it, may have been handed out before.
func (j *Job) Since() (since time.Time) {
	if since.UnmarshalText([]byte(j.message.Headers().Get(SinceHeader))) != nil && j.suspect {
		since = j.Stored
	}
	return since
}

// Items reads a job of events or chunks.
func (j *Job) Items(ctx context.Context) ([]formats.Item, error) {
	return ReadItems(ctx, j.store, j.Key, j.App, j.message.Headers(), j.Data())
}

// Done removes the job from its queue. Call it only once all that the job yields is stored.
func (j *Job) Done(ctx context.Context) error {
	if err := j.store.Retry(ctx, j.acknowledge); err != nil {
		return err
	}
	j.done.Store(true)
	return j.store.ShredBody(ctx, j.message.Headers())
}

// acknowledge is DoubleAck, which can't be repeated once it has timed out.
func (j *Job) acknowledge(ctx context.Context) error {
	_, err := j.store.JetStream.Conn().RequestMsgWithContext(ctx, &nats.Msg{Subject: j.message.Reply(), Data: []byte("+ACK")})
	return err
}
