package main

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/nats-io/jwt/v2"
)

// checkNATSURL checks a list of servers. The client would take any other scheme for nats://, and so use no TLS for https://.
// The error leaves out the URL, which may hold a password.
func checkNATSURL(servers string) error {
	for server := range strings.SplitSeq(servers, ",") {
		if server = strings.TrimSpace(server); server == "" {
			continue
		}
		if !strings.Contains(server, "://") {
			server = "nats://" + server
		}
		parsed, err := url.Parse(server)
		if err != nil || parsed.Host == "" || !slices.Contains([]string{"nats", "tls", "ws", "wss"}, parsed.Scheme) {
			return errors.New("--nats-url must be like nats://HOST:4222, or start with tls://, ws:// or wss://")
		}
	}
	return nil
}

func checkNATSCreds(path string) error {
	if path == "" {
		return nil
	}
	contents, err := os.ReadFile(path)
	if err != nil {
		return fmt.Errorf("--nats-creds: %w", err)
	}
	if fault := credentialsFault(contents); fault != "" {
		return fmt.Errorf("--nats-creds: %s %s", path, fault)
	}
	return nil
}

// credentialsFault returns what is wrong in our own words, since a parser's error could quote the secret.
func credentialsFault(contents []byte) string {
	token, _ := jwt.ParseDecoratedJWT(contents) // Without one, the next step fails.
	claims, err := jwt.DecodeUserClaims(token)
	if err != nil {
		return "holds no NATS user JWT: it must be a file such as `nsc generate creds` writes"
	}
	key, err := jwt.ParseDecoratedUserNKey(contents)
	if err != nil {
		return "holds no user's NKey seed"
	}
	defer key.Wipe()
	if user, err := key.PublicKey(); err != nil || user != claims.Subject && !claims.BearerToken {
		return "holds the JWT of one user and the seed of another"
	}
	if expiry := time.Unix(claims.Expires, 0); claims.Expires > 0 && expiry.Before(time.Now()) {
		return "expired at " + expiry.UTC().Format(time.RFC3339)
	}
	return ""
}
