package queue

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"candor/stream"
	"candor/stream/event"
	"candor/stream/formats"
	"candor/stream/store"
)

// replayHeader makes a replayed message's next dead letter a new one, and no duplicate of the one that the replay removed.
const replayHeader = "Candor-Replay"

// Bury publishes the dead letter of a job, or of one item in it, and reports whether it is the first. The job is still to be Done.
func (j *Job) Bury(ctx context.Context, itemKey string, origin event.Origin, body []byte, reason error) (first bool, err error) {
	letter := event.DeadLetter{
		ID: cmp.Or(origin.ID, itemKey), App: origin.App, Reason: reason.Error(), Subject: j.Subject(), Body: body,
	}
	if !j.store.KeepsText {
		letter.Body, letter.BodyDropped = nil, true
	}
	letter.Header = formats.Envelope(j.message.Header)
	if json.Valid(body) { // It may be one record, taken out of a protobuf export.
		delete(letter.Header, "Content-Type")
	}
	key := itemKey
	if origin.ID != "" { // A producer's retry is then the same event.
		replay := j.message.Header.Get(replayHeader)
		key = fmt.Sprintf("%.16x", sha256.Sum256(fmt.Appendf(nil, "%q%q%q%s", origin.App, origin.ID, replay, body)))
	}
	output := store.Output{Topic: stream.Dead, App: letter.App, Key: key, Value: &letter, Since: j.Since()}
	receipt, err := j.store.Put(ctx, output)
	if !errors.Is(err, store.ErrTooLarge) {
		return receipt.First, err
	}
	letter.Body, letter.Object = nil, j.message.Header.Get(stream.ObjectHeader)
	if itemKey == j.Key && strings.HasPrefix(letter.Object, stream.ObjectPrefix) { // The store may have no room for a copy.
		letter.Header = formats.Envelope(j.message.Header)
		receipt, err = j.store.Put(ctx, output)
		j.bodyKept = receipt.First || j.suspect
		return receipt.First, err
	}
	letter.Object = stream.ObjectPrefix + key
	if err = j.store.PutObject(ctx, letter.Object, body); err == nil {
		receipt, err = j.store.Put(ctx, output)
	}
	return receipt.First, err
}

// Letter is a stored dead letter.
type Letter struct {
	Sequence uint64    `json:"sequence"`
	Time     time.Time `json:"time"`
	event.DeadLetter
}

// Letters yields the dead letters of an app, or of all if it is empty, oldest first.
func Letters(ctx context.Context, s *store.Store, app string) iter.Seq2[Letter, error] {
	return func(yield func(Letter, error) bool) {
		for stored, err := range s.Scan(ctx, stream.Dead, store.Range{App: app}) {
			letter := Letter{Sequence: stored.Sequence, Time: stored.Time}
			if err == nil {
				err = json.Unmarshal(stored.Data, &letter.DeadLetter)
			}
			if !yield(letter, err) {
				return
			}
		}
	}
}

// LetterBody returns a letter's body, wherever it is kept.
func LetterBody(ctx context.Context, s *store.Store, letter Letter) ([]byte, error) {
	if letter.Object == "" {
		return letter.Body, nil
	}
	return s.Object(ctx, letter.Object)
}

// Replay returns a dead letter to the queue that it came from, and only then removes it.
func Replay(ctx context.Context, s *store.Store, letter Letter) error {
	if !strings.HasPrefix(letter.Subject, string(s.Prefix)+".") {
		return errors.New("it came from a subject outside the prefix")
	}
	if letter.BodyDropped {
		return errors.New("its body was not kept, since --text-retention was 0s: send it again from its producer")
	}
	key := JobKey(stream.Dead, letter.Sequence, letter.Time)
	message := &nats.Msg{Subject: letter.Subject, Header: nats.Header(formats.Envelope(letter.Header))}
	message.Header.Set(replayHeader, key)
	message.Header.Set(jetstream.MsgIDHeader, key)
	var err error
	if strings.HasPrefix(letter.Object, stream.ObjectPrefix) { // The message takes the object over.
		err = s.HasObject(ctx, letter.Object)
		message.Header.Set(stream.ObjectHeader, letter.Object)
		letter.Object = ""
	} else {
		message.Data, err = LetterBody(ctx, s, letter)
	}
	if err != nil {
		return err
	}
	if err := s.Send(ctx, message); err != nil {
		return err
	}
	return ShredLetter(ctx, s, letter)
}

// ShredLetter removes a dead letter and its body, and overwrites them on disk.
func ShredLetter(ctx context.Context, s *store.Store, letter Letter) error {
	if letter.Object != "" {
		if err := s.ShredObject(ctx, letter.Object); err != nil {
			return err
		}
	}
	return s.Shred(ctx, stream.Dead, letter.Sequence)
}
