package app

import (
	"crypto/tls"
	"fmt"
	"os"
	"time"

	"github.com/nats-io/nats.go"

	"candor/stream"
	"candor/stream/embedded"
)

// NATS says which server a daemon uses.
type NATS struct {
	// URL names an outside server, and Options hold what it takes to get in.
	URL     string
	Options []nats.Option
	// The rest is for the embedded server, which runs if there is no URL.
	Listen            string
	SyncInterval      time.Duration
	CertFile, KeyFile string
}

func (d *Daemon) connect() (err error) {
	url, options := d.config.NATS.URL, append([]nats.Option{nats.Token(os.Getenv(TokenVariable))}, d.config.NATS.Options...)
	if url == "" {
		if err := d.embed(); err != nil {
			return err
		}
		url, options = d.server.ClientURL(), []nats.Option{nats.Token(d.Token)}
		if d.config.NATS.CertFile != "" { // The certificate is for others' names of this host, and a pipe needs none.
			options = append(options, nats.InProcessServer(d.server), nats.Secure(&tls.Config{InsecureSkipVerify: true}))
		}
	} else if d.Token, err = d.config.DataDir.ensureToken(); err != nil { // With an outside server, the folder need not be writable.
		d.log.Warn("HTTP requests will be refused: set "+TokenVariable, "error", err)
	}
	options = append(options,
		// A partition closes no socket. By default it would go unnoticed for four minutes.
		nats.PingInterval(5*time.Second), nats.ReconnectWait(500*time.Millisecond), nats.IgnoreAuthErrorAbort(),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { d.log.Warn("NATS reports an error", "error", err) }),
		nats.ReconnectHandler(func(conn *nats.Conn) { d.log.Info("reconnected", "server", conn.ConnectedUrlRedacted()) }),
	)
	d.Client, err = stream.Connect(url, d.config.Prefix, options...)
	return err
}

func (d *Daemon) embed() error {
	dir, settings := d.config.DataDir, d.config.NATS
	if err := d.config.Prefix.Validate(); err != nil {
		return err
	}
	lock, err := dir.lock()
	if err != nil {
		return err
	}
	d.closers = append(d.closers, func() { lock.Close() })
	if d.Token, err = dir.ensureToken(); err != nil {
		return err
	}
	d.server, err = embedded.Start(embedded.Config{
		Address: settings.Listen, Dir: string(dir), Token: d.Token, ProducerToken: ProducerToken(d.Token), Prefix: d.config.Prefix,
		SyncInterval: settings.SyncInterval, CertFile: settings.CertFile, KeyFile: settings.KeyFile,
	}, d.log)
	if err != nil {
		return fmt.Errorf("start NATS at --nats-listen %s: %w", settings.Listen, err)
	}
	d.closers = append(d.closers, d.server.Stop)
	return dir.write(urlFile, d.server.ClientURL())
}
