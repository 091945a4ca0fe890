package embedded

import (
	"crypto/subtle"
	"errors"
	"sync/atomic"

	"github.com/nats-io/nats-server/v2/server"

	"candor/stream"
)

// gate admits clients by their token.
type gate struct {
	config    Config
	producers atomic.Pointer[server.User]
}

// Check implements server.Authentication.
func (g *gate) Check(client server.ClientAuthentication) bool {
	holds := func(token string) bool {
		return token != "" && subtle.ConstantTimeCompare([]byte(client.GetOpts().Token), []byte(token)) == 1
	}
	if producer := g.producers.Load(); producer != nil && holds(g.config.ProducerToken) {
		client.RegisterUser(producer)
		return true
	}
	return holds(g.config.Token)
}

// admitProducers gives them an account of their own. Permissions alone would not do:
// a client needs its inbox, and in one account that lets it listen to every inbox, the workers' among them.
func (g *gate) admitProducers(s *server.Server) error {
	account, err := s.RegisterAccount("producers")
	if err != nil {
		return err
	}
	prefix, streams := g.config.Prefix, s.GlobalAccount()
	send := []string{prefix.All(stream.Events), prefix.All(stream.Chunks)}
	follow := []string{prefix.All(stream.Scores), prefix.All(stream.Interim)}
	for _, subject := range send {
		err = errors.Join(err, streams.AddServiceExport(subject, nil), account.AddServiceImport(streams, subject, subject))
	}
	for _, subject := range follow {
		err = errors.Join(err, streams.AddStreamExport(subject, nil), account.AddStreamImport(streams, subject, ""))
	}
	g.producers.Store(&server.User{Account: account, Permissions: &server.Permissions{
		Publish:   &server.SubjectPermission{Allow: send},
		Subscribe: &server.SubjectPermission{Allow: append(follow, "_INBOX.>")},
	}})
	return err
}
