package export

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
)

const (
	requestTimeout = 30 * time.Second
	maxReplyBytes  = 1 << 20
)

// client follows no redirect, which could take a key to another host, or turn the POST into a GET that succeeds.
var client = &http.Client{
	Timeout:       requestTimeout,
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

var errUnconfirmed = errors.New("its reply does not confirm the verdicts: check its address")

// statusError is a reply that is no success.
type statusError struct {
	status     int
	retryAfter time.Duration
}

func (e statusError) Error() string {
	message := fmt.Sprintf("it answered %d %s", e.status, http.StatusText(e.status))
	switch {
	case e.status == http.StatusUnauthorized || e.status == http.StatusForbidden:
		return message + ": check its key"
	case e.status == http.StatusNotFound || e.status == http.StatusMethodNotAllowed:
		return message + ": check its address"
	case e.status < http.StatusBadRequest:
		return message + ", and a redirect is not followed: give its final address"
	}
	return message
}

func statusOf(err error) int {
	failure, _ := errors.AsType[statusError](err)
	return failure.status
}

// RetryAfter returns how long the receiver that caused an error asked to be left alone, or 0.
func RetryAfter(err error) time.Duration {
	failure, _ := errors.AsType[statusError](err)
	return failure.retryAfter
}

func readRetryAfter(value string) time.Duration {
	if date, err := http.ParseTime(value); err == nil {
		return max(time.Until(date), 0)
	}
	seconds, _ := strconv.ParseUint(value, 10, 16) // It gives 0 for no number, and its largest for one that is too large.
	return time.Duration(seconds) * time.Second
}

// post returns the reply's body, also with a statusError.
func post(ctx context.Context, address string, header http.Header, body []byte) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(body))
	if err != nil {
		return nil, withoutAddress(err)
	}
	request.Header = header
	response, err := client.Do(request)
	if err != nil {
		return nil, withoutAddress(err)
	}
	defer response.Body.Close()
	reply, err := io.ReadAll(io.LimitReader(response.Body, maxReplyBytes))
	switch {
	case response.StatusCode >= http.StatusMultipleChoices:
		return reply, statusError{response.StatusCode, readRetryAfter(response.Header.Get("Retry-After"))}
	case strings.HasPrefix(response.Header.Get("Content-Type"), "text/html"): // Such as a proxy's page for signing in.
		return nil, errUnconfirmed
	}
	return reply, err
}

// postJSON posts to a route under a base URL. The route may have a query, and authorization may be empty.
func postJSON(ctx context.Context, base, route, authorization string, value any) ([]byte, error) {
	address, err := url.Parse(base)
	if err != nil {
		return nil, withoutAddress(err)
	}
	path, query, _ := strings.Cut(route, "?")
	address = address.JoinPath(path)
	address.RawQuery = strings.Trim(address.RawQuery+"&"+query, "&")
	body, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	header := http.Header{"Content-Type": {"application/json"}}
	if authorization != "" {
		header.Set("Authorization", authorization)
	}
	return post(ctx, address.String(), header, body)
}

// withoutAddress leaves the URL out of an error, since it may hold a key.
func withoutAddress(err error) error {
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return failure.Err
	}
	return err
}
