package app_test

import (
	"context"
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"candor/daemon/app"
	"candor/daemon/guard"
	"candor/daemon/web"
	"candor/stream"
	"candor/stream/event"
)

// echo puts what it was given to score in the result's notes.
type echo struct{ standIn }

func (e echo) Score(ctx context.Context, events []event.Event) ([]guard.Scored, error) {
	verdicts, err := e.standIn.Score(ctx, events)
	for i, given := range events {
		verdicts[i].Result.Notes = []string{given.Prompt, *given.Response, fmt.Sprint(given.Unfinished)}
	}
	return verdicts, err
}

func (r running) chunk(id string, seq int, delta string, final bool) {
	c := event.Chunk{Event: event.Event{ID: event.Text(id), App: "shop"}, Piece: event.Piece{Seq: seq, Delta: delta, Final: final}}
	if seq == 0 {
		c.Prompt = "p"
	}
	require.NoError(r.t, r.Client.PublishChunk(r.t.Context(), c))
}

func (r running) nextNotes() []string {
	var result event.Result
	r.next(stream.Scores, &result)
	return result.Notes
}

func TestChunksAreAssembledOutOfOrderAndAcrossARestart(t *testing.T) {
	t.Parallel()
	config := configure(t)
	config.StreamIdle = time.Second
	patient := config
	patient.StreamIdle = time.Hour
	first := start(t, patient, echo{})
	first.chunk("s", 2, " at 9.", true)
	first.chunk("s", 0, "It", false)
	first.awaitStored(stream.Chunks, 0)
	first.stop()

	d := start(t, config, echo{})
	require.NoError(t, d.Client.Publish(t.Context(), "shop", []byte(`{"id": "s", "seq": 1, "delta": " opens"}`))) // On the events' subject.
	require.Equal(t, []string{"p", "It opens at 9.", "false"}, d.nextNotes())

	// Late copies make nothing, and a new response under the old id is a new event.
	d.awaitStored(stream.Drafts, 0)
	d.chunk("s", 0, "It", false)
	d.chunk("s", 3, "", false)
	d.awaitStored(stream.Chunks, 0)
	d.awaitStored(stream.Drafts, 0)
	d.chunk("s", 0, "It", false)
	d.chunk("s", 1, " is shut.", true)
	require.Equal(t, []string{"p", "It is shut.", "false"}, d.nextNotes())
	d.drain()
	require.Equal(t, [2]uint64{2, 0}, [2]uint64{d.stored(stream.Scores), d.stored(stream.Dead)})
}

func TestAnAbandonedResponseIsScoredAsItStandsOrBuriedIfItHasNoPrompt(t *testing.T) {
	t.Parallel()
	config := configure(t)
	config.StreamIdle = time.Second
	d := start(t, config, echo{})
	d.chunk("s", 0, "It opens", false)
	d.chunk("s", 2, " 9", false)
	d.chunk("headless", 1, "at noon", false)
	require.Equal(t, []string{"p", "It opens 9", "true"}, d.nextNotes())
	d.awaitStored(stream.Dead, 1)
	d.awaitStored(stream.Drafts, 0)
}

func TestWorkersSharingTheChunksOfOneResponseMakeOneResult(t *testing.T) {
	const responses, length = 20, 30
	config := configure(t)
	t.Setenv(app.TokenVariable, "shared")
	d := start(t, config, echo{})
	config.NATS.URL = d.Client.JetStream.Conn().ConnectedUrl()
	start(t, config, echo{})
	start(t, config, echo{})
	want := ""
	for seq := range length {
		for id := range 2 * responses { // Each chunk goes twice.
			d.chunk(fmt.Sprint(id/2), seq, fmt.Sprint(seq, " "), seq == length-1)
		}
		want += fmt.Sprint(seq, " ")
	}
	for range responses {
		require.Equal(t, want, d.nextNotes()[1])
	}
	d.awaitStored(stream.Chunks, 0)
	d.drain()
	require.Equal(t, [2]uint64{responses, 0}, [2]uint64{d.stored(stream.Scores), d.stored(stream.Dead)})
}

func TestAnInterimScoreComesBackAndIsNoResult(t *testing.T) {
	t.Parallel()
	d := start(t, configure(t), echo{})
	d.chunk("s", 0, "Café is free. It op", false)
	var interim event.Interim
	d.next(stream.Interim, &interim)
	require.Equal(t, "Café is free.", interim.Notes[1])
	require.Equal(t, 13, interim.Length)

	_, body := d.request("POST /v1/events/shop", app.ProducerToken(d.Token), `{"id": "s", "seq": 1, "delta": "ens"}`)
	var reply web.IntakeReply
	require.NoError(t, json.Unmarshal([]byte(body), &reply))
	require.Equal(t, &interim, reply.Interim)
	require.Zero(t, d.stored(stream.Scores))
}

func TestAResponseMayBeSilentForLongBeforeItsFirstWord(t *testing.T) {
	t.Parallel()
	config := configure(t)
	config.StreamIdle = time.Second
	d := start(t, config, echo{})
	d.chunk("thinking", 0, "", false)
	d.chunk("abandoned", 0, "It", false)
	require.Equal(t, []string{"p", "It", "true"}, d.nextNotes())
	d.chunk("thinking", 1, "At 9.", true)
	require.Equal(t, []string{"p", "At 9.", "false"}, d.nextNotes())
}

func TestANewResponseUnderAnAbortedOnesIDInheritsNothing(t *testing.T) {
	t.Parallel()
	d := start(t, configure(t), echo{})
	for _, abortsWithFinal := range []bool{true, false} {
		id := fmt.Sprint(abortsWithFinal)
		send := func(seq int, delta string, final bool) *event.Interim {
			chunk := event.Chunk{Event: event.Event{ID: event.Text(id)}, Piece: event.Piece{Seq: seq, Delta: delta, Final: final}}
			if seq == 0 {
				chunk.Prompt = "p"
			}
			data, err := json.Marshal(chunk)
			require.NoError(t, err)
			_, body := d.request("POST /v1/events/shop", d.Token, string(data))
			d.awaitStored(stream.Chunks, 0)
			var reply web.IntakeReply
			require.NoError(t, json.Unmarshal([]byte(body), &reply))
			return reply.Interim
		}
		send(0, "It opens", false)
		send(1, " late. So", false)
		d.next(stream.Interim, &event.Interim{})
		if send(2, " go", abortsWithFinal); !abortsWithFinal {
			require.NotNil(t, send(3, " on", false))
		}
		for seq, delta := range []string{"It opens", " at", " nine", " or"} {
			require.Nil(t, send(seq, delta, false))
		}
		require.Contains(t, d.nextNotes()[1], "It opens late. So go")
		send(4, " ten", true)
		require.Equal(t, []string{"p", "It opens at nine or ten", "false"}, d.nextNotes())
	}
}
