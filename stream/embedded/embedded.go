// Package embedded runs a NATS server with JetStream inside the process.
package embedded

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"time"

	"github.com/nats-io/nats-server/v2/server"
)

// Server is a running server.
type Server struct{ server *server.Server }

// Start serves on address, where port 0 picks a free one, and stores its streams under dir. Clients need token.
func Start(address, dir, token string, log *slog.Logger) (*Server, error) {
	if token == "" {
		return nil, errors.New("the embedded NATS server needs a token")
	}
	listen, err := net.ResolveTCPAddr("tcp", address)
	if err != nil {
		return nil, err
	}
	options := &server.Options{Port: listen.Port, JetStream: true, StoreDir: dir, SyncAlways: true, Authorization: token, NoSigs: true}
	if listen.IP != nil {
		options.Host = listen.IP.String()
	}
	if listen.Port == 0 {
		options.Port = server.RANDOM_PORT
	}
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

// URL is where clients connect.
func (s *Server) URL() string { return s.server.ClientURL() }

// Stop returns once the streams are closed.
func (s *Server) Stop() {
	s.server.Shutdown()
	s.server.WaitForShutdown()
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
