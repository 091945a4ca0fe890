package app

import (
	"cmp"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
	"github.com/google/renameio/v2"
)

// TokenVariable names the environment variable that holds the token, if the operator chooses it.
const TokenVariable = "CANDOR_TOKEN"

// DataDir is the folder that holds the embedded server's streams, and what our own commands need to reach it.
type DataDir string

// DefaultDataDir is the user's state folder.
func DefaultDataDir() DataDir {
	home, _ := os.UserHomeDir() // Without a home, it lands in the working folder.
	return DataDir(filepath.Join(cmp.Or(os.Getenv("XDG_STATE_HOME"), filepath.Join(home, ".local", "state")), "candor"))
}

const (
	tokenFile = "token"
	urlFile   = "nats-url"
)

func (d DataDir) path(name string) string { return filepath.Join(string(d), name) }

func (d DataDir) read(name string) (string, error) {
	data, err := os.ReadFile(d.path(name))
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return strings.TrimSpace(string(data)), err
}

func (d DataDir) write(name, value string) error {
	return renameio.WriteFile(d.path(name), []byte(value+"\n"), 0o600)
}

// Token is the operator's token, else the one generated into the folder, else empty.
func (d DataDir) Token() (string, error) {
	if token := os.Getenv(TokenVariable); token != "" {
		return token, nil
	}
	return d.read(tokenFile)
}

// ProducerToken is the token for those who only send events. Every daemon with the same token derives the same one.
func ProducerToken(token string) string {
	if token == "" {
		return ""
	}
	mac := hmac.New(sha256.New, []byte(token))
	mac.Write([]byte("producer"))
	return fmt.Sprintf("producer-%.16x", mac.Sum(nil))
}

// URL is where the embedded server last listened, or empty if none has run here.
func (d DataDir) URL() (string, error) { return d.read(urlFile) }

func (d DataDir) ensureToken() (string, error) {
	token, err := d.Token()
	if token != "" || err != nil {
		return token, err
	}
	token = rand.Text()
	if err := errors.Join(os.MkdirAll(string(d), 0o700), d.write(tokenFile, token)); err != nil {
		return "", err
	}
	return token, nil
}

// lock creates the folder and keeps other daemons out of it: two servers would corrupt one store.
func (d DataDir) lock() (*flock.Flock, error) {
	if err := os.MkdirAll(string(d), 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(d.path("lock"))
	if held, err := lock.TryLock(); err != nil {
		return nil, err
	} else if !held {
		return nil, fmt.Errorf("another daemon is using %s: stop it, or choose another --data-dir", d)
	}
	return lock, nil
}
