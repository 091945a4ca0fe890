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
	message store.Message
	// delivery is nil if the job was taken out of turn, and not from the consumer.
	delivery jetstream.Msg
	// suspect is true if the job may have been handed out before.
	suspect bool
	// bodyKept is true if a dead letter now owns the object that holds the body.
	bodyKept        bool
	done, postponed atomic.Bool
	stepAside       func()
}

// JobKey is the Key of the job that a stored message becomes.
func JobKey(topic stream.Topic, sequence uint64, stored time.Time) string {
	return fmt.Sprintf("%s-%d-%x", topic, sequence, stored.UnixNano())
}

// Data is the message's own body.
func (j *Job) Data() []byte { return j.message.Data }

// Subject is the one that the message was sent to.
func (j *Job) Subject() string { return j.message.Subject }

// StepAside says that the job's batch now waits for the network, so its worker may begin the next. The batch stays held.
func (j *Job) StepAside() { j.stepAside() }

// Postpone makes Done return the job to its queue for a few seconds. That doesn't count as an attempt.
func (j *Job) Postpone() { j.postponed.Store(true) }

// Return gives up a follower's job, in place of Done. It comes again after the delay, to any worker.
func (j *Job) Return(delay time.Duration) {
	j.done.Store(true)
	_ = j.delivery.NakWithDelay(delay) // If that is lost, the job comes again after the ack wait.
}

// PutKey is the key that the message was Put under, or failing that its Key.
func (j *Job) PutKey() string { return cmp.Or(j.message.Header.Get(jetstream.MsgIDHeader), j.Key) }

// SinceHeader passes a redelivered job's Since on to a job that it yields.
const SinceHeader = "Candor-Since"

// Since is for store.Output.Since: it is zero unless the job, or the job that produced it, may have been handed out before.
func (j *Job) Since() (since time.Time) {
	if since.UnmarshalText([]byte(j.message.Header.Get(SinceHeader))) != nil && j.suspect {
		since = j.Stored
	}
	return since
}

// Items reads a job of events or chunks.
func (j *Job) Items(ctx context.Context) ([]formats.Item, error) {
	return ReadItems(ctx, j.store, j.Key, j.App, j.message.Header, j.Data())
}

// Done removes the job from its queue. Call it only once all that the job yields is stored.
func (j *Job) Done(ctx context.Context) error {
	switch {
	case j.postponed.Load():
		return nil
	case j.delivery == nil:
		return j.store.Delete(ctx, stream.Events, j.message.Sequence)
	}
	if err := j.store.Retry(ctx, j.acknowledge); err != nil {
		return err
	}
	if j.done.Store(true); j.bodyKept {
		return nil
	}
	return j.store.ShredBody(ctx, j.message.Header)
}

// acknowledge is DoubleAck, which can't be repeated once it has timed out.
func (j *Job) acknowledge(ctx context.Context) error {
	_, err := j.store.JetStream.Conn().RequestMsgWithContext(ctx, &nats.Msg{Subject: j.delivery.Reply(), Data: []byte("+ACK")})
	return err
}
