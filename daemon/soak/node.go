package soak

import (
	"context"
	"log/slog"
	"net/netip"
	"os"

	"github.com/nats-io/nats-server/v2/server"

	"candor/daemon/app"
	"candor/stream/embedded"
)

// Node is an outside NATS server with NATS's own defaults, alone or in a cluster.
type Node struct {
	Name, Dir     string
	Listen, Route netip.AddrPort
	// Peers are the other nodes' routes. Advertise leads nowhere, so that they can't find a way round those.
	Peers, Advertise string
}

// Serve runs the node until ctx ends.
func (n Node) Serve(ctx context.Context) error {
	options := &server.Options{
		ServerName: n.Name, Host: n.Listen.Addr().String(), Port: int(n.Listen.Port()), NoSigs: true,
		JetStream: true, StoreDir: n.Dir, JetStreamMaxStore: 1 << 40,
		JetStreamMaxMemory: 1 << 30, Authorization: os.Getenv(app.TokenVariable),
	}
	if n.Peers != "" {
		options.Routes = server.RoutesFromStr(n.Peers)
		options.Cluster = server.ClusterOpts{
			Name: "soak", Host: n.Route.Addr().String(), Port: int(n.Route.Port()), NoAdvertise: true, Advertise: n.Advertise,
		}
	}
	s, err := embedded.Run(options, slog.Default().With("node", n.Name))
	if err != nil {
		return err
	}
	<-ctx.Done()
	s.Stop()
	return nil
}
