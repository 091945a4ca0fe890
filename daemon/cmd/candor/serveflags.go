package main

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"net"
	"net/url"
	"os"
	"time"

	"github.com/dustin/go-humanize"

	"candor/alerts/policy"
	"candor/daemon/app"
	"candor/daemon/pipeline"
	"candor/daemon/web"
	"candor/stream"
	"candor/stream/store"
)

type webFlags struct {
	WebAddress  string `name:"web.listen-address" default:"127.0.0.1:9477" help:"Address for HTTP: traffic, checks, the review page, metrics and health."`
	WebConfig   string `name:"web.config.file" type:"existingfile" placeholder:"FILE" help:"Prometheus's web configuration, for TLS and basic authentication."`
	ExternalURL string `name:"web.external-url" placeholder:"URL" help:"The address at which people reach the daemon, if it is not the listen address."`
}

func (f webFlags) web() web.Config {
	return web.Config{Address: f.WebAddress, ConfigFile: f.WebConfig, ExternalURL: f.ExternalURL}
}

type storageFlags struct {
	Retention       time.Duration  `placeholder:"168h" help:"How long results and dead letters are kept."`
	TextRetention   *time.Duration `placeholder:"72h" help:"How long scored events are kept for review. 0s keeps none."`
	DuplicateWindow time.Duration  `placeholder:"1h" help:"How long a repeated event yields no second result."`
	StreamBytes     byteSize       `placeholder:"1GiB" help:"The most that each stream holds."`
	Replicas        int            `placeholder:"N" help:"Copies of each stream: by default 3 in a cluster."`
}

type byteSize int64

// UnmarshalText reads a size such as 500MB or 2GiB.
func (b *byteSize) UnmarshalText(text []byte) error {
	const least = 32 << 20 // Two of the largest events.
	size, err := humanize.ParseBytes(string(text))
	if err != nil || size < least || size > math.MaxInt64/32 {
		return fmt.Errorf("%q is no size from 32MiB up", text)
	}
	*b = byteSize(size)
	return nil
}

type serveFlags struct {
	pipelineFlags
	connectionFlags
	webFlags
	storageFlags
	exportFlags
	NATSListen       string        `name:"nats-listen" default:"127.0.0.1:4222" help:"Address of the embedded NATS server."`
	NATSListenCert   string        `name:"nats-listen-cert" type:"existingfile" and:"nats-listen" placeholder:"FILE" help:"A certificate, to make the embedded server use TLS."`
	NATSListenKey    string        `name:"nats-listen-key" type:"existingfile" and:"nats-listen" placeholder:"FILE" help:"Its key."`
	NATSSyncInterval time.Duration `name:"nats-sync-interval" default:"0s" help:"How long the embedded server may take to sync a write. At 0s it does before it acknowledges."`
	Batch            *int          `placeholder:"N" help:"The most events that are replayed together. By default 16 on a CPU, and more on a GPU."`
	AckWait          time.Duration `default:"30s" help:"How long after a worker dies its events go to another."`
	StallAfter       time.Duration `default:"20m" help:"How long a model's work may take before the daemon exits, taking it for hung."`
	DrainTimeout     time.Duration `default:"1m" help:"How long calls and checks in progress may go on once the daemon is told to stop."`
	StreamIdle       time.Duration `default:"2m" help:"How long after its last chunk a streamed response is scored as it stands."`
	IngestRate       float64       `default:"20000" help:"The most events and chunks a second that HTTP takes."`
	LogFormat        string        `default:"text" enum:"text,json" help:"text or json."`
	LogLevel         slog.Level    `default:"info" help:"info, warn or error."`
}

func (f *serveFlags) check() error {
	atLeast := func(flag string, value, least time.Duration) error {
		if value < least {
			return fmt.Errorf("--%s is %s: it must be at least %s", flag, value, least)
		}
		return nil
	}
	unless := func(sound bool, message string) error {
		if !sound {
			return errors.New(message)
		}
		return nil
	}
	isAddress := func(address string) bool {
		_, port, err := net.SplitHostPort(address)
		if err == nil {
			_, err = net.LookupPort("tcp", port)
		}
		return err == nil
	}
	rules := policy.DefaultPolicy()
	rules.Action = cmp.Or(policy.Action(f.Action), rules.Action)
	return cmp.Or(
		checkNATSURL(f.NATSURL), checkNATSCreds(f.NATSCreds),
		atLeast("ack-wait", f.AckWait, time.Second),
		atLeast("stall-after", f.StallAfter, time.Second),
		atLeast("drain-timeout", f.DrainTimeout, time.Second),
		atLeast("stream-idle", f.StreamIdle, time.Second),
		atLeast("retention", cmp.Or(f.Retention, time.Second), time.Second),
		atLeast("text-retention", cmp.Or(f.textRetention(), time.Second), time.Second),
		atLeast("duplicate-window", cmp.Or(f.DuplicateWindow, time.Second), time.Second),
		atLeast("nats-sync-interval", f.NATSSyncInterval, 0),
		unless(f.Batch == nil || *f.Batch >= 1 && *f.Batch <= 1024, "--batch must lie between 1 and 1024"),
		unless(f.Replicas >= 0 && f.Replicas <= 5, "--replicas must lie between 1 and 5"),
		unless(f.IngestRate >= 1 && f.IngestRate <= 1e9, "--ingest-rate must lie between 1 and a billion"),
		unless(f.FalseAlarmRate >= 0 && f.FalseAlarmRate < 1, "--false-alarm-rate must lie between 0 and 1, such as 0.05 for 5%"),
		unless(rules.Validate() == nil, "--action must be observe, abstain, trim, flag or revise"),
		unless(stream.Prefix(f.Prefix).Validate() == nil, "--prefix may hold only letters, digits and hyphens, in parts joined by dots"),
		unless(isAddress(f.NATSListen), "--nats-listen must be HOST:PORT, such as 127.0.0.1:4222"),
		unless(isAddress(f.WebAddress), "--web.listen-address must be HOST:PORT, such as 127.0.0.1:9477"),
		checkURL("web.external-url", f.ExternalURL), f.checkReceivers(), checkURL("upstream", f.Upstream),
	)
}

func checkURL(flag, address string) error {
	parsed, err := url.Parse(address)
	if address != "" && (err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https") {
		return fmt.Errorf("--%s must start with http:// or https://", flag)
	}
	return nil
}

func (f storageFlags) textRetention() time.Duration {
	return *cmp.Or(f.TextRetention, new(time.Duration))
}

func (f *serveFlags) daemonConfig() app.Config {
	web := f.web()
	web.IngestRate = f.IngestRate
	return app.Config{
		DataDir: app.DataDir(f.DataDir), Prefix: stream.Prefix(f.Prefix), Web: web,
		NATS: app.NATS{
			URL: f.NATSURL, Options: f.credentials(), Listen: f.NATSListen,
			SyncInterval: f.NATSSyncInterval, CertFile: f.NATSListenCert, KeyFile: f.NATSListenKey,
		},
		Limits: store.Limits{
			Retention: f.Retention, TextRetention: f.TextRetention, DuplicateWindow: f.DuplicateWindow,
			StreamBytes: int64(f.StreamBytes), Replicas: f.Replicas,
		},
		Config: pipeline.Config{
			Batch: *cmp.Or(f.Batch, new(0)), AckWait: f.AckWait, StallAfter: f.StallAfter, StreamIdle: f.StreamIdle,
			DrainTimeout: f.DrainTimeout, Verdicts: f.receivers(),
		},
	}
}

func (f *serveFlags) logger() *slog.Logger {
	options := &slog.HandlerOptions{Level: f.LogLevel}
	if f.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(os.Stderr, options))
	}
	return slog.New(slog.NewTextHandler(os.Stderr, options))
}
