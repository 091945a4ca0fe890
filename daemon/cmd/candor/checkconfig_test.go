package main_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/nats-io/jwt/v2"
	"github.com/nats-io/nkeys"
	"github.com/stretchr/testify/require"

	"candor/daemon/testtools"
)

// requireVerdicts checks each setting as a file's second line. An empty cause means that the file is sound.
func requireVerdicts(t *testing.T, causes map[string]string) {
	for written, cause := range causes {
		config := testtools.Write(t, "candor.yaml", "batch: 8\n"+written)
		if cause == "" {
			require.Equal(t, config+" is sound\n", run(t, "", "check-config", config), written)
			continue
		}
		output := fail(t, "check-config", config)
		require.Contains(t, output, "line 2", written)
		require.Contains(t, output, cause, written)
		require.NotContains(t, output, "hunter2", "a secret is never repeated")
	}
}

func TestCheckConfigRefusesAnUnknownBackend(t *testing.T) {
	requireVerdicts(t, map[string]string{
		"backend: go": "", "backend: cuda": "", "backend: cuda:device=1": "", "backend: auto": "",
		"backend: gpu": `there is no backend "gpu"`, "backend: go:turbo": "turbo",
	})
}

func TestCheckConfigRefusesAModelThatIsUnknownOrOfTheWrongKind(t *testing.T) {
	hub := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch repository := strings.TrimSuffix(r.URL.Path, "/resolve/main/config.json"); repository {
		case "/acme/llama", "/acme/bert", "/acme/whisper", "/acme/deberta-v2":
			fmt.Fprintf(w, `{"model_type": %q}`, strings.TrimPrefix(repository, "/acme/"))
		case "/acme/busy":
			w.WriteHeader(http.StatusServiceUnavailable)
		case "/acme/gated":
			w.WriteHeader(http.StatusUnauthorized)
		default:
			w.WriteHeader(http.StatusNotFound)
		}
	}))
	defer hub.Close()
	cache := t.TempDir()
	t.Setenv("HF_ENDPOINT", hub.URL)
	t.Setenv("HF_HUB_CACHE", cache)
	t.Setenv("HF_HUB_OFFLINE", "")
	const folder = "../../../model/testdata/families/qwen3"
	requireVerdicts(t, map[string]string{
		"model: acme/llama": "", "model: " + folder: "", "audio_model: acme/whisper": "", "image_model: none": "",
		"checker_model: acme/deberta-v2": "",
		"model: gpt-4o":                  "404 Not Found: check the name",
		"model: acme/llama@absent":       "404 Not Found",
		"model: acme/gated":              "set HF_TOKEN",
		"model: acme/bert":               `its model_type is "bert", and must be llama or`,
		"model: /absent/folder":          "neither a folder nor a Hugging Face name",
		"model: " + t.TempDir():          "config.json: no such file",
		"models: [{name: acme/typo}]":    "acme/typo",
		"checker_model: none":            "404 Not Found",
		"checker_model: " + folder:       "must be deberta-v2",
		"multilingual_model: acme/typo":  "404 Not Found",
		"image_model: acme/whisper":      "must be siglip",
		"vision_model: acme/typo":        "404 Not Found",
		"audio_model: acme/llama":        "must be whisper",
	})
	require.Empty(t, must(os.ReadDir(cache)), "a check stores nothing")

	const unchecked = "could not be checked:\n  acme/busy: the hub gave no answer"
	busy := testtools.Write(t, "candor.yaml", "model: acme/busy")
	require.Contains(t, run(t, "", "check-config", busy), unchecked)
	hub.Close()
	require.Contains(t, run(t, "", "check-config", busy), unchecked)
	t.Setenv("HF_HUB_OFFLINE", "1")
	requireVerdicts(t, map[string]string{"model: acme/llama": "HF_HUB_OFFLINE is set", "model: " + folder: ""})
}

func TestCheckConfigRefusesWhatNoNATSServerWouldTake(t *testing.T) {
	account, user, other := must(nkeys.CreateAccount()), must(nkeys.CreateUser()), must(nkeys.CreateUser())
	userJWT := func(expires int64) string {
		claims := jwt.NewUserClaims(must(user.PublicKey()))
		claims.Expires = expires
		return string(must(jwt.DecorateJWT(must(claims.Encode(account)))))
	}
	seed := func(key nkeys.KeyPair) string { return string(must(jwt.DecorateSeed(must(key.Seed())))) }
	creds := func(contents string) string { return "nats_creds: " + testtools.Write(t, "user.creds", contents) }
	const badURL = "--nats-url must be like nats://"
	requireVerdicts(t, map[string]string{
		"nats_url: nats://a:4222, tls://b": "", "nats_url: a:4222": "", "nats_url: wss://me:hunter2@a/nats": "",
		"nats_url: http://a:4222":             badURL,
		"nats_url: nats://a,https://b":        badURL,
		"nats_url: nats://me:hunter2@a:eight": badURL,
		"nats_url: nats://":                   badURL,

		creds(userJWT(0) + seed(user)):  "",
		creds("hunter2"):                "holds no NATS user JWT",
		creds(""):                       "holds no NATS user JWT",
		creds(seed(user)):               "holds no NATS user JWT",
		creds(userJWT(0)):               "holds no user's NKey seed",
		creds(userJWT(0) + seed(other)): "the seed of another",
		creds(userJWT(1) + seed(user)):  "expired at 1970",
	})
	for _, name := range []string{"serve", "watch"} {
		require.Contains(t, fail(t, name, "--nats-url=ftp://"), badURL, name)
	}
}
