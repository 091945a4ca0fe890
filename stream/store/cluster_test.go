package store_test

import (
	"context"
	"fmt"
	"log/slog"
	"net/netip"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"candor/daemon/loopback"
	"candor/daemon/testtools"
	"candor/stream"
	"candor/stream/embedded"
	"candor/stream/erase"
	"candor/stream/store"
)

const patience = time.Minute

var quiet = slog.New(slog.DiscardHandler)

// cluster has three nodes that store. The client is connected to a fourth, so it sees no reconnection when one of them stops.
type cluster struct {
	*store.Store
	t    *testing.T
	dir  string
	stop map[string]func()
}

func startCluster(t *testing.T) cluster {
	routes := make([]string, 4)
	for i := range routes {
		var err error
		routes[i], err = loopback.Reserve(t.Context())
		require.NoError(t, err)
	}
	c, url := cluster{t: t, dir: t.TempDir(), stop: map[string]func(){}}, ""
	for i, route := range routes {
		node, err := embedded.Run(&server.Options{
			ServerName: fmt.Sprint(i), Host: "127.0.0.1", Port: server.RANDOM_PORT, NoSigs: true,
			JetStream: i < 3, StoreDir: filepath.Join(c.dir, fmt.Sprint(i)), JetStreamMaxStore: 1 << 40, JetStreamMaxMemory: 1 << 30,
			Cluster: server.ClusterOpts{Name: "test", Host: "127.0.0.1", Port: int(netip.MustParseAddrPort(route).Port())},
			Routes:  server.RoutesFromStr("nats://" + strings.Join(routes[:3], ",nats://")),
		}, quiet)
		require.NoError(t, err)
		t.Cleanup(node.Stop)
		c.stop[node.Name()], url = node.Stop, node.ClientURL()
	}
	client, err := stream.Connect(url, stream.DefaultPrefix)
	require.NoError(t, err)
	t.Cleanup(client.Close)
	require.Eventually(t, func() bool {
		ctx, cancel := context.WithTimeout(t.Context(), 2*time.Second)
		defer cancel()
		c.Store, err = store.Open(ctx, client, store.Limits{}, quiet)
		return err == nil
	}, patience, 100*time.Millisecond)
	return c
}

func (c cluster) put(from, to int) {
	for i := from; i < to; i++ {
		_, err := c.Put(c.t.Context(), store.Output{Topic: stream.Scores, App: "shop", Key: fmt.Sprint(i), Value: i})
		require.NoError(c.t, err)
	}
}

// stopReadersNode stops the one node that holds a scan's consumer.
func (c cluster) stopReadersNode() {
	scores, err := c.JetStream.Stream(c.t.Context(), c.Prefix.Stream(stream.Scores))
	require.NoError(c.t, err)
	c.stop[(<-scores.ListConsumers(c.t.Context()).Info()).Cluster.Leader]()
}

func TestAScanOutlivesTheNodeThatServesIt(t *testing.T) {
	const count = 2500 // More than a scan reads ahead.
	for _, follow := range []bool{false, true} {
		t.Run(fmt.Sprint("follow=", follow), func(t *testing.T) {
			t.Parallel()
			c := startCluster(t)
			c.put(0, count)
			ctx, cancel := context.WithTimeout(t.Context(), 2*patience)
			defer cancel()
			seen := 0
			for stored, err := range c.Scan(ctx, stream.Scores, store.Range{Follow: follow}) {
				require.NoError(t, err)
				require.Equal(t, fmt.Sprint(seen), stored.Key())
				if seen++; seen == 1 {
					c.stopReadersNode()
					c.put(count, count+1)
				} else if seen > count {
					break
				}
			}
			require.Equal(t, map[bool]int{false: count, true: count + 1}[follow], seen)
		})
	}
}

func TestErasingReachesEveryReplica(t *testing.T) {
	t.Parallel()
	c := startCluster(t)
	for _, id := range []string{"erased", "kept"} {
		_, err := c.Put(t.Context(), store.Output{
			Topic: stream.Texts, App: "shop", Value: map[string]string{"app": "shop", "id": id, "text": id + " words"},
		})
		require.NoError(t, err)
		require.NoError(t, c.Publish(t.Context(), "shop", fmt.Appendf(nil, `{"id": %q, "prompt": "%[1]s words", "response": "r"}`, id)))
	}
	awaitCopies := func(text string, want int) {
		inReplicationLog := func(path string) bool { return strings.Contains(path, "$SYS") } // docs/privacy.md lists it as out of reach.
		copies := func() int { return len(slices.DeleteFunc(testtools.FilesWith(t, c.dir, text), inReplicationLog)) }
		require.Eventually(t, func() bool { return copies() == want }, patience, 50*time.Millisecond, text)
	}
	awaitCopies("erased words", 6)
	erased, err := erase.Events(t.Context(), c.Store, "shop", []string{"erased"})
	require.NoError(t, err)
	require.Equal(t, erase.Counts{stream.Events: 1, stream.Texts: 1}, erased)
	awaitCopies("erased words", 0)
	awaitCopies("kept words", 6)
}

func TestAScanSeesWhatWasJustStored(t *testing.T) {
	t.Parallel()
	const burst = 200 // Enough to leave a replica behind.
	c := startCluster(t)
	count := func(selected store.Range) (seen int) {
		for _, err := range c.Scan(t.Context(), stream.Scores, selected) {
			require.NoError(t, err)
			seen++
		}
		return seen
	}
	require.Zero(t, count(store.Range{}))
	for from := 0; from < 40*burst; from += burst {
		var writers errgroup.Group
		for range burst {
			writers.Go(func() error {
				_, err := c.Put(t.Context(), store.Output{Topic: stream.Scores, App: "shop"})
				return err
			})
		}
		require.NoError(t, writers.Wait())
		require.Equal(t, burst, count(store.Range{App: "shop", From: uint64(from + 1)}))
	}
	require.Equal(t, 3, count(store.Range{From: 2, Before: 5}))
	for _, nothing := range []store.Range{{App: "other"}, {Before: 1}, {From: 40*burst + 1}, {Since: time.Now()}} {
		require.Zero(t, count(nothing))
	}
}
