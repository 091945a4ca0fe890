package main_test

import (
	"log/slog"
	"testing"

	"github.com/nats-io/jwt/v2"
	natsserver "github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nkeys"
	"github.com/stretchr/testify/require"

	"candor/daemon/testtools"
	"candor/stream/embedded"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestAnOutsideServerThatWantsCredentialsAndAClientCertificate(t *testing.T) {
	operator, system, account, user := must(nkeys.CreateOperator()),
		must(nkeys.CreateAccount()), must(nkeys.CreateAccount()), must(nkeys.CreateUser())
	accounts := &natsserver.MemAccResolver{}
	for _, key := range []nkeys.KeyPair{system, account} {
		claims := jwt.NewAccountClaims(must(key.PublicKey()))
		if key == account {
			claims.Limits.JetStreamLimits = jwt.JetStreamLimits{DiskStorage: -1, Streams: -1, Consumer: -1}
		}
		require.NoError(t, accounts.Store(claims.Subject, must(claims.Encode(operator))))
	}
	creds := testtools.Write(t, "user.creds",
		string(must(jwt.FormatUserConfig(must(jwt.NewUserClaims(must(user.PublicKey())).Encode(account)), must(user.Seed())))))
	cert, key := testtools.Certificate(t)
	outside := must(embedded.Run(&natsserver.Options{
		Host: "127.0.0.1", Port: natsserver.RANDOM_PORT, NoSigs: true, JetStream: true, StoreDir: t.TempDir(),
		TrustedKeys: []string{must(operator.PublicKey())}, SystemAccount: must(system.PublicKey()), AccountResolver: accounts,
		TLSConfig: must(natsserver.GenTLSConfig(&natsserver.TLSConfigOpts{CertFile: cert, KeyFile: key, CaFile: cert, Verify: true})),
	}, slog.New(slog.DiscardHandler)))
	defer outside.Stop()

	tls := "nats_url: " + outside.ClientURL() + "\nnats_ca: " + cert + "\nnats_cert: " + cert + "\nnats_key: " + key + "\n"
	require.Contains(t, fail(t, "watch", "--config", testtools.Write(t, "c.yaml", tls)), "Authorization Violation")
	t.Setenv("CANDOR_CONFIG", testtools.Write(t, "c.yaml", tls+"nats_creds: "+creds))
	s := launch(t, "soak-worker", "--model=", "--stream-bytes=32MiB")
	s.await("listening")
	run(t, `{"prompt": "p", "response": "r"}`, "publish")
	require.Contains(t, run(t, "", "watch", "--history", "--count=1"), `"scored"`)
}
