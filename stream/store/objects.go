package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"candor/stream"
	"candor/stream/event"
)

// PutObject stores data under a name in the object store.
func (s *Store) PutObject(ctx context.Context, name string, data []byte) error {
	return s.Retry(ctx, func(ctx context.Context) error {
		if _, err := s.bodies.PutBytes(ctx, name, data); err != nil {
			return s.ExplainBodyError(err)
		}
		return nil
	})
}

// Object returns what the object store holds under a name, or ErrNoObject.
func (s *Store) Object(ctx context.Context, name string) (data []byte, err error) {
	err = s.Retry(ctx, func(ctx context.Context) error {
		info, err := s.bodies.GetInfo(ctx, name)
		if err == nil && info.Size > event.MaxBytes {
			return ErrTooLarge
		} else if err == nil {
			data, err = s.bodies.GetBytes(ctx, name)
		}
		return err
	})
	if isFinal(err) {
		err = ErrNoObject
	}
	return data, err
}

// HasObject returns ErrNoObject if the object store holds nothing under a name.
func (s *Store) HasObject(ctx context.Context, name string) error {
	err := s.Retry(ctx, func(ctx context.Context) error {
		_, err := s.bodies.GetInfo(ctx, name)
		return err
	})
	if isFinal(err) {
		return ErrNoObject
	}
	return err
}

// WithMedia returns an event with the objects that it names read into it. A name that has no object stays, and leaves it unchecked.
func (s *Store) WithMedia(ctx context.Context, e event.Event) (event.Event, error) {
	var failure error
	_ = e.ResolveObjects(func(name string) ([]byte, error) {
		data, err := s.Object(ctx, name)
		if !errors.Is(err, ErrNoObject) {
			failure = cmp.Or(failure, err)
		}
		return data, err
	})
	return e, failure
}

// ErrNoObject is final, unlike the other errors of Object.
var ErrNoObject = fmt.Errorf("the object store has nothing under that name within %d bytes", event.MaxBytes)

// ShredObject removes an object. It overwrites the pieces first, since deleting only unlinks them.
func (s *Store) ShredObject(ctx context.Context, name string) error {
	info, err := s.bodies.GetInfo(ctx, name)
	if errors.Is(err, jetstream.ErrObjectNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	pieces, err := s.JetStream.Stream(ctx, bodiesStream(s.Prefix))
	if err != nil {
		return err
	}
	if _, err := ShredSubject(ctx, pieces, "$O."+info.Bucket+".C."+info.NUID); err != nil {
		return err
	}
	return s.bodies.Delete(ctx, name)
}

// ShredBody removes the object that holds a message's body, if stream.Client.Send put it there.
func (s *Store) ShredBody(ctx context.Context, header nats.Header) error {
	if name := header.Get(stream.ObjectHeader); strings.HasPrefix(name, stream.ObjectPrefix) {
		return s.ShredObject(ctx, name)
	}
	return nil
}
