package archive

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/stretchr/testify/require"

	"candor/stream/event"
	"candor/stream/store"
)

// indexOf has a result for each second from 1 on. The first half is indexed last, as it is after a start.
func indexOf(count int) (*index, []event.Result) {
	random, x := rand.New(rand.NewPCG(3, 4)), new(newIndex())
	results := make([]event.Result, count)
	for i := range results {
		origin := event.Origin{App: fmt.Sprint("app", random.IntN(3)), Model: []string{"", "m"}[random.IntN(2)]}
		results[i] = event.Result{
			Origin: origin, Status: []event.Status{event.Scored, event.Scored, event.Skipped, event.Unchecked}[random.IntN(4)],
		}
		if risk := float64(random.IntN(101)) / 100; results[i].Status == event.Scored {
			results[i].Risk, results[i].Tripped = &risk, risk > 0.8
		}
		data, _ := json.Marshal(results[i])
		add := map[bool]func(store.Message){true: x.addOlder, false: x.addResult}[i < count/2]
		add(store.Message{Sequence: uint64(i + 1), Time: time.Unix(int64(i+1), 0), Data: data, Header: nats.Header{textHeader: {"1"}}})
	}
	x.joinOlder()
	return x, results
}

func TestPagingThroughAQueryFindsWhatAPlainFilterDoes(t *testing.T) {
	x, results := indexOf(2000)
	for q, wanted := range map[*Query]func(second int, r event.Result) bool{
		{}:                               func(int, event.Result) bool { return true },
		{App: "app1", Status: Tripped}:   func(_ int, r event.Result) bool { return r.App == "app1" && r.Tripped },
		{Model: "unknown", MinRisk: 0.3}: func(_ int, r event.Result) bool { return r.Model == "" && r.Risk != nil && *r.Risk >= 0.3 },
		{Status: "unchecked", Since: time.Unix(900, 0), Until: time.Unix(1200, 0)}: func(second int, r event.Result) bool {
			return r.Status == event.Unchecked && second >= 900 && second <= 1200
		},
	} {
		var want, got []uint64
		for i, result := range slices.Backward(results) {
			if wanted(i+1, result) {
				want = append(want, uint64(i+1))
			}
		}
		q.Limit = 7
		for more := true; more; q.Before = got[len(got)-1] {
			page, sequences := x.search(*q)
			require.Equal(t, len(want), page.Matches)
			got, more = append(got, sequences...), page.More
		}
		require.Equal(t, want, got)
	}
}

func TestASampleFavoursNeitherTheNewNorTheOld(t *testing.T) {
	x, _ := indexOf(1000)
	sum, draws := 0.0, 2000
	for range draws {
		_, sequences := x.search(Query{Sample: true, Limit: 20})
		sum += float64(sequences[0])
	}
	require.InDelta(t, 500, sum/float64(draws), 40) // Six standard errors.
}

func BenchmarkSearchAMillion(b *testing.B) {
	x, _ := indexOf(1_000_000)
	for b.Loop() {
		x.search(Query{App: "app1", Status: Tripped, Limit: 50})
	}
}
