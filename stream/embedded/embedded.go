// Package embedded runs a NATS server with JetStream inside the process.
package embedded

import (
	"errors"
	"fmt"
	"log/slog"
	"math"
	"net"
	"strings"
	"time"

	"github.com/nats-io/nats-server/v2/server"

	"candor/stream"
)

// MaxPayload is the size of the largest message. NATS advises against more.
const MaxPayload = 8 << 20

// Config says where a server listens and stores, and who may connect.
type Config struct {
	// Address is HOST:PORT, where port 0 picks a free one.
	Address string
	Dir     string
	// Token allows everything. ProducerToken allows sending, and following scores, under Prefix.
	Token, ProducerToken string
	Prefix               stream.Prefix
	// SyncInterval is how long a write may wait to reach the disk. At zero, it does before it is acknowledged.
	SyncInterval time.Duration
	// CertFile and KeyFile, if set, make clients use TLS.
	CertFile, KeyFile string
}

// Server is a running server.
type Server struct{ *server.Server }

// Start returns once the server takes connections.
func Start(config Config, log *slog.Logger) (*Server, error) {
	if config.Token == "" {
		return nil, errors.New("the embedded NATS server needs a token")
	}
	listen, err := net.ResolveTCPAddr("tcp", config.Address)
	if err != nil {
		return nil, err
	}
	gate := &gate{config: config}
	options := &server.Options{
		Port: listen.Port, NoSigs: true, MaxPayload: MaxPayload, CustomClientAuthentication: gate,
		JetStream: true, StoreDir: config.Dir, SyncAlways: config.SyncInterval == 0, SyncInterval: config.SyncInterval,
		// The streams have limits of their own. One taken from the free space would keep them from opening on a full disk.
		JetStreamMaxStore: math.MaxInt64 / 2, JetStreamMaxMemory: 1 << 30,
	}
	if listen.IP != nil {
		options.Host = listen.IP.String()
	}
	if listen.Port == 0 {
		options.Port = server.RANDOM_PORT
	}
	if config.CertFile != "" {
		options.TLSConfig, err = server.GenTLSConfig(&server.TLSConfigOpts{CertFile: config.CertFile, KeyFile: config.KeyFile})
		if err != nil {
			return nil, err
		}
	}
	s, err := Run(options, log)
	if err != nil {
		return nil, err
	}
	if err := gate.admitProducers(s.Server); err != nil {
		s.Stop()
		return nil, err
	}
	return s, nil
}

// Run starts a server with any options.
func Run(options *server.Options, log *slog.Logger) (*Server, error) {
	s, err := server.NewServer(options)
	if err != nil {
		return nil, err
	}
	fatal := make(chan error, 1)
	s.SetLogger(logger{log.With("component", "nats"), fatal}, false, false)
	s.Start()
	for !s.ReadyForConnections(50 * time.Millisecond) {
		select {
		case err := <-fatal:
			s.Shutdown()
			return nil, err
		default:
		}
	}
	return &Server{s}, nil
}

// Fault returns what keeps the server from storing. After a failed write, as on a full disk, only a restart clears it.
func (s *Server) Fault() error {
	if !s.JetStreamEnabled() {
		return errors.New("it has turned JetStream off")
	}
	// The other complaints of the health check pass by themselves, such as being slow to answer under load.
	if complaint := s.Healthz(&server.HealthzOptions{}).Error; strings.Contains(complaint, "write error") {
		return errors.New(complaint)
	}
	return nil
}

// Stop returns once the streams are closed.
func (s *Server) Stop() {
	s.Shutdown()
	s.WaitForShutdown()
}

// logger passes on the server's warnings, and turns what would end the process into an error.
type logger struct {
	log   *slog.Logger
	fatal chan<- error
}

func (logger) Noticef(string, ...any) {}
func (logger) Debugf(string, ...any)  {}
func (logger) Tracef(string, ...any)  {}

func (l logger) Warnf(format string, args ...any)  { l.log.Warn(fmt.Sprintf(format, args...)) }
func (l logger) Errorf(format string, args ...any) { l.log.Error(fmt.Sprintf(format, args...)) }
func (l logger) Fatalf(format string, args ...any) {
	select {
	case l.fatal <- fmt.Errorf(format, args...):
	default:
		l.Errorf(format, args...)
	}
}
