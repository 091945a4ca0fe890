package soak

import (
	"context"
	"encoding/json"
	"fmt"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"candor/stream"
	"candor/stream/event"
	"candor/stream/store"
)

const soakApp = "soak"

// traffic is the events of one run. Their ids count from 0.
type traffic struct {
	count int
	// poisoned ones crash their worker. They come in pairs with a bystander between them, which must be scored.
	poisoned  bool
	perSecond rate.Limit
}

func (t traffic) isPoison(id int) bool { return t.poisoned && (id == t.count/3 || id == t.count/3+2) }

// event is model-written. One in twenty is wrong.
func (t traffic) event(id int) []byte {
	response := fmt.Sprintf("Gallery %d opens at 9.", id)
	if t.isPoison(id) {
		response = poison
	} else if id%20 == 7 {
		response = fmt.Sprintf("%s, and costs %d euros.", wrong, id+10)
	}
	data, _ := json.Marshal(event.Event{ // An event always encodes.
		ID: event.Text(strconv.Itoa(id)), Model: "gpt-4o", Prompt: fmt.Sprintf("When does gallery %d open?", id),
		Context: event.Texts{fmt.Sprintf("Gallery %d opens at 9 and closes at 17. Entry is free on Sundays.", id)}, Response: &response,
	})
	return data
}

// send publishes each event until it is acknowledged, as a careful producer does. So some are stored twice.
func (t traffic) send(ctx context.Context, client *stream.Client) {
	const inFlight = 128
	pace := rate.NewLimiter(t.perSecond, 1+int(min(float64(t.perSecond)/50, inFlight)))
	var next atomic.Int64
	var senders sync.WaitGroup
	for range inFlight {
		senders.Go(func() {
			for id := int(next.Add(1) - 1); id < t.count && pace.Wait(ctx) == nil; id = int(next.Add(1) - 1) {
				for ctx.Err() == nil {
					attempt, cancel := context.WithTimeout(ctx, 2*time.Second)
					err := client.Publish(attempt, soakApp, t.event(id))
					if cancel(); err == nil {
						break
					}
					sleep(ctx, 100*time.Millisecond)
				}
			}
		})
	}
	senders.Wait()
}

// Tally is what became of a run's events.
type Tally struct {
	Scored, Shed, Dead int
	// Lost counts events with no outcome, sound ones that were buried, and tripped ones with no re-decode.
	Lost int
	// Doubled counts outcomes and re-decodes beyond an event's first.
	Doubled int
}

// outcomes counts what is stored for one event.
type outcomes struct{ scored, shed, dead, tripped, redecoded uint8 }

func (t traffic) audit(ctx context.Context, streams *store.Store) (Tally, error) {
	all := make([]outcomes, t.count)
	for _, topic := range []stream.Topic{stream.Scores, stream.Dead, stream.Redecodes} {
		for stored, err := range streams.Scan(ctx, topic, store.Range{App: soakApp}) {
			var message struct {
				ID      int `json:"id,string"`
				Risk    *float64
				Tripped bool
			}
			if err == nil {
				err = json.Unmarshal(stored.Data, &message)
			}
			if err != nil {
				return Tally{}, err
			}
			switch o := &all[message.ID]; {
			case topic == stream.Dead:
				o.dead++
			case topic == stream.Redecodes:
				o.redecoded++
			case message.Risk == nil:
				o.shed++
			default:
				if o.scored++; message.Tripped {
					o.tripped++
				}
			}
		}
	}
	return t.tally(all), nil
}

func (t traffic) tally(all []outcomes) (sum Tally) {
	for id, o := range all {
		sum.Scored, sum.Shed, sum.Dead = sum.Scored+int(o.scored), sum.Shed+int(o.shed), sum.Dead+int(o.dead)
		results := int(o.scored + o.shed)
		if results == 0 && (o.dead == 0 || !t.isPoison(id)) || o.tripped > 0 && o.redecoded == 0 {
			sum.Lost++
		}
		sum.Doubled += max(results+int(o.dead)-1, 0) + max(int(o.redecoded)-1, 0)
	}
	return sum
}
