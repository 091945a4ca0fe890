package app_test

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net/http"
	"os"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/bcrypt"

	"candor/alerts/policy"
	"candor/daemon/app"
	"candor/daemon/guard/guardtest"
	"candor/daemon/testtools"
	"candor/stream"
	"candor/stream/erase"
	"candor/stream/event"
	"candor/stream/store"
)

func TestAProducerCanSendAndFollowScoresButReadsNoText(t *testing.T) {
	t.Parallel()
	d := start(t, configure(t), standIn{})
	token := app.ProducerToken(d.Token)
	producer, err := stream.Connect(d.Client.JetStream.Conn().ConnectedUrl(), stream.DefaultPrefix,
		nats.Token(token), nats.ErrorHandler(func(*nats.Conn, *nats.Subscription, error) {}))
	require.NoError(t, err)
	defer producer.Close()
	heard := make(chan *nats.Msg, 1000)
	for _, subject := range []string{
		">", "_INBOX.>", "candor.>", "candor.events.>", "candor.texts.>",
		"candor.pending.>", "candor.redecodes.>", "candor.check", "candor.scores.>",
	} {
		_, err := producer.JetStream.Conn().ChanSubscribe(subject, heard)
		require.NoError(t, err)
	}
	require.NoError(t, producer.Publish(t.Context(), "shop", []byte(`{"prompt": "secret", "response": "wrong"}`)))
	d.awaitStored(stream.Redecodes, 1)
	d.check(answer("shop", "secret"), patience)
	require.NoError(t, producer.JetStream.Conn().Flush())
	subjects := map[string]bool{}
	for len(heard) > 0 {
		message := <-heard
		subjects[message.Subject] = true
		require.NotContains(t, string(message.Data), "secret", message.Subject)
	}
	require.True(t, subjects["candor.scores.shop"])

	ctx, cancel := context.WithTimeout(t.Context(), 300*time.Millisecond)
	defer cancel()
	_, err = producer.JetStream.Stream(ctx, "candor_texts")
	require.Error(t, err)
	for _, route := range []string{
		"GET /v1/results", "GET /v1/results/1", "POST /v1/results/1/replay", "PUT /v1/results/1/label", "GET /v1/labels", "POST /v1/try",
		"GET /v1/results/export", "GET /v1/results/rates",
	} {
		status, _ := d.request(route, token, "")
		require.Equal(t, http.StatusUnauthorized, status, route)
	}
	for _, route := range []string{"POST /v1/events", "POST /v1/events/a", "POST /v1/traces", "POST /v1/logs"} {
		status, _ := d.request(route, "", sound)
		require.Equal(t, http.StatusUnauthorized, status, route)
	}
	require.NotContains(t, d.metrics(), "secret")
}

func TestAnotherSitesPageIsRefused(t *testing.T) {
	t.Parallel()
	config := configure(t)
	config.Web.ExternalURL = "https://candor.example/"
	d := start(t, config, nil)
	for want, header := range map[int][]string{
		403: {"Origin", "https://other.example"}, 421: {"Host", "other.example"}, 202: {"Host", "candor.example"},
	} {
		status, _ := d.request("POST /v1/events", d.Token, sound, header...)
		require.Equal(t, want, status)
	}
	status, _ := d.request("GET /metrics", "", "", "Host", "other.example:9477")
	require.Equal(t, http.StatusMisdirectedRequest, status)
}

func TestTLSAndBasicAuthenticationOnBothPorts(t *testing.T) {
	t.Parallel()
	cert, key := testtools.Certificate(t)
	hash, err := bcrypt.GenerateFromPassword([]byte("pass"), bcrypt.MinCost)
	require.NoError(t, err)
	config := configure(t)
	config.NATS.CertFile, config.NATS.KeyFile = cert, key
	config.Web.ConfigFile = testtools.Write(t, "web.yml",
		fmt.Sprintf("tls_server_config: {cert_file: %s, key_file: %s}\nbasic_auth_users: {scraper: %q}", cert, key, hash))
	d := start(t, config, standIn{})

	url, err := config.DataDir.URL()
	require.NoError(t, err)
	_, err = stream.Connect(url, stream.DefaultPrefix, nats.Token(d.Token))
	require.ErrorContains(t, err, "certificate")
	client, err := stream.Connect(url, stream.DefaultPrefix, nats.Token(app.ProducerToken(d.Token)), nats.RootCAs(cert))
	require.NoError(t, err)
	defer client.Close()
	require.NoError(t, client.Publish(t.Context(), "shop", []byte(sound)))

	authorities := x509.NewCertPool()
	pem, _ := os.ReadFile(cert)
	require.True(t, authorities.AppendCertsFromPEM(pem))
	d.http = &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: authorities}}}
	const basic = "Basic c2NyYXBlcjpwYXNz"
	for _, c := range []struct {
		route, authorization, token string
		want                        int
	}{
		{"GET /metrics", "", "", 401}, {"GET /metrics", basic, "", 200},
		{"GET /v1/results", basic, "", 401}, {"GET /v1/results", basic, d.Token, 200},
	} {
		status, _ := d.request(c.route, "", "", "Authorization", c.authorization, "X-Candor-Token", c.token)
		require.Equal(t, c.want, status, c)
	}
}

func TestErasingAnEventLeavesNoCopyOnDiskAndTakesNoOther(t *testing.T) {
	t.Parallel()
	config := configure(t)
	d := start(t, config, standIn{})
	publish := func(body string) { require.NoError(t, d.Client.Publish(t.Context(), "shop", []byte(body))) }
	publish(`{"id": "x", "prompt": "secret", "response": "wrong"}`)
	d.awaitStored(stream.Redecodes, 1)
	publish(`{"id": "x", "prompt": "secret, and malformed"}`)
	publish(`{"id": "x", "seq": 0, "prompt": "secret", "delta": "A secret sentence. And"}`)
	publish(`{"id": "other", "prompt": "innocent", "response": "right"}`)
	d.awaitStored(stream.Interim, 1)
	d.drain()
	for _, judgement := range []string{"false", "true"} {
		status, _ := d.request("PUT /v1/results/1/label", d.Token, `{"hallucinated": `+judgement+`}`)
		require.Equal(t, http.StatusOK, status)
	}
	d.stop()
	d = start(t, config, nil)
	publish(`[{"id": "x", "prompt": "secret", "response": "queued"}, {"id": "neighbour", "prompt": "p", "response": "r"}]`)
	require.NotEmpty(t, testtools.FilesWith(t, string(config.DataDir), "secret"))

	streams, err := store.Attach(t.Context(), d.Client, quiet)
	require.NoError(t, err)
	erased, err := erase.Events(t.Context(), streams, "shop", []string{"x"})
	require.NoError(t, err)
	require.Equal(t, erase.Counts{
		"events": 1, "drafts": 2, "marks": 1, "dead": 1, "texts": 1, "labels": 1, "redecodes": 1, "interim": 1, "scores": 1,
	}, erased)
	require.Empty(t, testtools.FilesWith(t, string(config.DataDir), "secret"))
	require.NotEmpty(t, testtools.FilesWith(t, string(config.DataDir), "innocent"))
	d.stop()
	require.Equal(t, map[string]event.Reason{"other": "", "neighbour": ""}, start(t, config, standIn{}).reasons(2))
}

func TestErasingACallTakesEachOfItsChoicesAndVerdictsThatAwaitTheirSignals(t *testing.T) {
	t.Parallel()
	config := configure(t)
	d := startScorer(t, config, deferring{guardtest.Scorer{StandIn: standIn{}}})
	const choice = `{"message": {"content": "wrong"}}`
	d.ask("/v1/check/shop", `{"request": {"messages": [{"role": "user", "content": "secret"}]},
		"response": {"id": "x", "choices": [`+choice+`,`+choice+`,`+choice+`]}}`)
	d.check(event.Event{ID: "x#y", App: "shop", Prompt: "innocent", Response: new("right")}, patience)
	d.awaitStored(stream.Checked, 4)
	streams, err := store.Attach(t.Context(), d.Client, quiet)
	require.NoError(t, err)
	erased, err := erase.Events(t.Context(), streams, "shop", []string{"x"})
	require.NoError(t, err)
	require.Equal(t, erase.Counts{"checked": 3, "redecodes": 3}, erased)
	require.Empty(t, testtools.FilesWith(t, string(config.DataDir), "secret"))
	require.EqualValues(t, 1, d.stored(stream.Checked))
	d.Abort(nil)
}

func TestAChangedAnswerGoesWithTheTextRetentionAndAnAbstentionStays(t *testing.T) {
	t.Parallel()
	config := configure(t)
	config.Limits.TextRetention, config.Policies.Default.Action = new(2*time.Second), policy.Trim
	d := start(t, config, doubter{config.Policies})
	d.send("trimmed", "The secret is out. It opens at 11.")
	d.send("abstained", "It opens at 11.")
	d.awaitStored(stream.Redecodes, 2)
	d.awaitStored(stream.Redecodes, 1)
	require.Eventually(t, func() bool {
		return len(testtools.FilesWith(t, string(config.DataDir), "secret")) == 0
	}, patience, 50*time.Millisecond)
	require.EqualValues(t, 2, d.stored(stream.Scores))
}

func TestWithNoRetentionNoTextOutlastsItsScoringEvenAfterARestart(t *testing.T) {
	t.Parallel()
	config := configure(t)
	config.Limits.TextRetention, config.Policies.Default.Action = new(time.Duration), policy.Observe
	start(t, config, nil).stop()
	config.Limits.TextRetention = nil
	d := start(t, config, doubter{config.Policies})
	require.NoError(t, d.Client.Publish(t.Context(), "shop", []byte(`{"prompt": "secret, and malformed"}`)))
	var letter event.DeadLetter
	d.next(stream.Dead, &letter)
	require.Equal(t, []any{true, 0}, []any{letter.BodyDropped, len(letter.Body)})
	d.send("a", "The secret is 11.")
	d.awaitStored(stream.Redecodes, 1)
	require.Eventually(t, func() bool {
		return len(testtools.FilesWith(t, string(config.DataDir), "secret")) == 0
	}, patience, 50*time.Millisecond)
	d.stop()

	config.Limits.TextRetention = new(time.Hour)
	d = start(t, config, standIn{})
	d.send("b", "right")
	d.awaitStored(stream.Texts, 1)
}
