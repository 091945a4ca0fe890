package hub

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
)

// ErrNoAnswer is a failure of Peek that says nothing about the model: the hub could not be reached, or is busy.
var ErrNoAnswer = errors.New("the hub gave no answer")

// Peek returns a small file of name, from its folder, the cache or else the hub. It makes at most one request, and stores nothing.
func (c *Client) Peek(ctx context.Context, name, file string) ([]byte, error) {
	cached := *c
	cached.Offline = true
	dir, err := cached.Resolve(ctx, name, file)
	if err == nil {
		return os.ReadFile(filepath.Join(dir, file))
	}
	repository, revision, ok := splitName(name)
	if !ok || c.Offline {
		return nil, err
	}
	address := fmt.Sprintf("%s/%s/resolve/%s/%s", c.Endpoint, repository, url.PathEscape(revision), file)
	response, err := c.request(ctx, http.DefaultClient, http.MethodGet, address, 0)
	if refused, ok := errors.AsType[refusal](err); ok && !refused.temporary() {
		return nil, err
	} else if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrNoAnswer, err)
	}
	defer response.Body.Close()
	const largest = 16 << 20
	data, err := io.ReadAll(io.LimitReader(response.Body, largest))
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrNoAnswer, err)
	}
	return data, nil
}
