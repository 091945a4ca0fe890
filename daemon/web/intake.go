package web

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"golang.org/x/sync/errgroup"
	"golang.org/x/time/rate"

	"candor/alerts/metrics"
	"candor/daemon/gateway"
	"candor/stream/drafts"
	"candor/stream/event"
	"candor/stream/formats"
	"candor/stream/queue"
	"candor/stream/retrievals"
	"candor/stream/store"
)

// intake takes traffic over HTTP, and answers only once it is stored.
type intake struct {
	store      *store.Store
	bodies     *bodyReader
	limiter    *rate.Limiter
	metrics    *metrics.Metrics
	retrievals *retrievals.Joiner
}

// newIntake returns handlers that take perSecond items a second. They let a second's worth, or one request of any size, through at once.
func newIntake(streams *store.Store, bodies *bodyReader, perSecond float64, m *metrics.Metrics) *intake {
	return &intake{streams, bodies, rate.NewLimiter(rate.Limit(perSecond), max(int(perSecond), 1)), m, retrievals.New(streams)}
}

// IntakeReply says what became of a request's items.
type IntakeReply struct {
	Accepted int        `json:"accepted"`
	Ignored  int        `json:"ignored,omitempty"`
	Rejected []Rejected `json:"rejected,omitempty"`
	// Interim is the latest score of the response that the last chunk belongs to.
	Interim *event.Interim `json:"interim,omitempty"`
	Error   string         `json:"error,omitempty"`
}

// Rejected is a malformed item. Items count from 1.
type Rejected struct {
	Item  int    `json:"item"`
	Error string `json:"error"`
}

// Events takes any of the formats.
func (in *intake) Events(w http.ResponseWriter, r *http.Request) {
	reply, status := in.take(r)
	respond(w, status, reply)
}

// OTLP is Events with the reply that an OpenTelemetry exporter expects.
func (in *intake) OTLP(w http.ResponseWriter, r *http.Request) {
	switch reply, status := in.take(r); {
	case status != http.StatusAccepted:
		respond(w, status, map[string]string{"message": reply.Error})
	case strings.HasPrefix(r.Header.Get("Content-Type"), formats.Protobuf):
		w.Header().Set("Content-Type", formats.Protobuf) // Full success is the empty message.
	default:
		respond(w, http.StatusOK, struct{}{})
	}
}

func respond(w http.ResponseWriter, status int, reply any) {
	if status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable {
		w.Header().Set("Retry-After", "1")
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(reply) // The caller may have gone.
}

func (in *intake) take(r *http.Request) (reply IntakeReply, status int) {
	refuse := func(status int, err error) (IntakeReply, int) {
		in.metrics.Refused(status)
		reply.Accepted, reply.Error = 0, err.Error()
		return reply, status
	}
	if in.limiter.Tokens() < 1 {
		return refuse(http.StatusTooManyRequests, fmt.Errorf("more than %v events a second: see --ingest-rate", in.limiter.Limit()))
	}
	body, status, err := in.bodies.Read(r, formats.MaxBytes)
	if err != nil {
		return refuse(status, err)
	}
	items := formats.Read(r.Header, body, gateway.AppOf(r))
	if len(items) == 1 && (errors.Is(items[0].Err, formats.ErrTooMany) || errors.Is(items[0].Err, event.ErrTooLarge)) {
		return refuse(http.StatusRequestEntityTooLarge, items[0].Err)
	}
	for left := len(items); left > 0; left -= in.limiter.Burst() { // The request goes through, and later ones wait out its debt.
		in.limiter.ReserveN(time.Now(), min(left, in.limiter.Burst()))
	}
	if err := in.enqueue(r.Context(), items, &reply); err != nil {
		return refuse(http.StatusServiceUnavailable, fmt.Errorf("not all of it was stored: send it again: %w", err))
	}
	if len(reply.Rejected) > 0 && reply.Accepted+reply.Ignored == 0 {
		return refuse(http.StatusBadRequest, errors.New(reply.Rejected[0].Error))
	}
	if last := len(items) - 1; last >= 0 && items[last].Piece != nil {
		ctx, cancel := context.WithTimeout(r.Context(), time.Second)
		defer cancel()
		// The chunk is stored, which is what the status says.
		reply.Interim, _ = drafts.LastInterim(ctx, in.store, event.Chunk{Event: items[last].Event, Piece: *items[last].Piece})
	}
	return reply, http.StatusAccepted
}

// enqueue queues the malformed items too, to become dead letters: some senders read no reply and never retry.
func (in *intake) enqueue(ctx context.Context, items []formats.Item, reply *IntakeReply) error {
	const concurrency, patience = 64, 10 * time.Second
	joining, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience)
	defer cancel()
	if err := in.retrievals.Join(joining, items); err != nil {
		return err
	}
	sending, ctx := errgroup.WithContext(context.WithoutCancel(ctx))
	sending.SetLimit(concurrency)
	for i, item := range items {
		switch {
		case item.Dropped() > 0:
			reply.Ignored += item.Dropped()
			in.metrics.Ignored(string(item.Format), item.Dropped())
			continue
		case item.Err != nil:
			reply.Rejected = append(reply.Rejected, Rejected{i + 1, item.Err.Error()})
		default:
			reply.Accepted++
		}
		if len(item.Data) > 0 && len(item.Data) <= event.MaxBytes && ctx.Err() == nil {
			sending.Go(func() error {
				ctx, cancel := context.WithTimeout(ctx, patience)
				defer cancel()
				return in.store.Send(ctx, &nats.Msg{Subject: in.store.Prefix.Subject(queue.TopicOf(item), item.Event.App), Data: item.Data})
			})
		}
	}
	return sending.Wait()
}
