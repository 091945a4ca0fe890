package hub

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"regexp"
	"strconv"
	"time"
)

const defaultStall = time.Minute

var errBrokeOff = errors.New("the download broke off")

// request fails once the server has sent nothing for the stall time, be that before its answer or in the middle of it.
func (c *Client) request(ctx context.Context, client *http.Client, method, url string, from int64) (*http.Response, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	body := &watchedBody{ctx: ctx, cancel: cancel, stall: cmp.Or(c.Stall, defaultStall)}
	request, err := http.NewRequestWithContext(ctx, method, url, nil)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Accept-Encoding", "identity")
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	if from > 0 {
		request.Header.Set("Range", fmt.Sprintf("bytes=%d-", from))
	}
	body.timer = time.AfterFunc(body.stall, func() { cancel(fmt.Errorf("%s sent nothing for %v", c.Endpoint, body.stall)) })
	response, err := client.Do(request)
	if err != nil {
		defer body.stop()
		return nil, cmp.Or(context.Cause(ctx), err)
	}
	body.ReadCloser, response.Body = response.Body, body
	if response.StatusCode >= http.StatusBadRequest {
		response.Body.Close()
		return nil, refusal{c.Endpoint, response.Status, response.StatusCode, pauseAskedBy(response)}
	}
	return response, nil
}

// untilReset matches the seconds in a RateLimit header, such as "api";r=0;t=55.
var untilReset = regexp.MustCompile(`;\s*t\s*=\s*(\d+)`)

// pauseAskedBy returns 0 if a refusal names no time, and our own pause then holds.
func pauseAskedBy(response *http.Response) time.Duration {
	written := response.Header.Get("Retry-After")
	reset := untilReset.FindStringSubmatch(response.Header.Get("RateLimit"))
	if reset != nil && response.StatusCode == http.StatusTooManyRequests {
		written = reset[1]
	}
	seconds, _ := strconv.Atoi(written)
	return time.Duration(seconds) * time.Second
}

// watchedBody restarts the stall timer with each read.
type watchedBody struct {
	io.ReadCloser
	ctx    context.Context
	cancel context.CancelCauseFunc
	timer  *time.Timer
	stall  time.Duration
}

func (b *watchedBody) Read(buffer []byte) (int, error) {
	b.timer.Reset(b.stall)
	n, err := b.ReadCloser.Read(buffer)
	if err != nil && !errors.Is(err, io.EOF) {
		err = cmp.Or(context.Cause(b.ctx), fmt.Errorf("%w: %w", errBrokeOff, err))
	}
	return n, err
}

func (b *watchedBody) Close() error {
	defer b.stop()
	return b.ReadCloser.Close()
}

func (b *watchedBody) stop() {
	b.timer.Stop()
	b.cancel(nil)
}

type refusal struct {
	endpoint, status string
	code             int
	retryAfter       time.Duration
}

func (r refusal) temporary() bool {
	return r.code == http.StatusTooManyRequests || r.code >= http.StatusInternalServerError
}

func (r refusal) Error() string {
	advice := "check the name"
	if r.temporary() {
		advice = "try again later"
	} else if r.code == http.StatusUnauthorized || r.code == http.StatusForbidden {
		advice += "; if the model is gated or private, get access on its page and set HF_TOKEN"
	}
	return fmt.Sprintf("%s answered %s: %s", r.endpoint, r.status, advice)
}

func (r refusal) Is(target error) bool {
	return target == fs.ErrNotExist && r.code == http.StatusNotFound
}
