package web

import (
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync/atomic"

	"github.com/klauspost/compress/zstd"
)

// maxHeldBytes is the most that the bodies of all requests in progress may take.
const maxHeldBytes = 256 << 20

// maxZstdWindow is the limit that RFC 9659 sets for HTTP.
const maxZstdWindow = 8 << 20

// errBusy refuses a request for the sake of memory.
var errBusy = errors.New("too many large requests are in progress: try again")

// bodyReader reads requests' bodies within one budget.
type bodyReader struct{ held atomic.Int64 }

// Read returns a body, decompressed, which counts against the budget until the request ends. With an error comes the status to answer.
func (b *bodyReader) Read(r *http.Request, limit int64) (data []byte, status int, err error) {
	tooLarge := fmt.Errorf("the body is larger than %d bytes", limit)
	if r.ContentLength > limit {
		return nil, http.StatusRequestEntityTooLarge, tooLarge
	}
	body := &metered{Reader: r.Body, bodies: b}
	switch encoding := strings.ToLower(r.Header.Get("Content-Encoding")); encoding {
	case "", "identity":
	case "gzip":
		if body.Reader, err = gzip.NewReader(r.Body); err != nil {
			return nil, http.StatusBadRequest, err
		}
	case "zstd":
		decoder, err := zstd.NewReader(r.Body, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxZstdWindow))
		if err != nil {
			return nil, http.StatusBadRequest, err
		}
		defer decoder.Close()
		body.Reader = decoder
	default:
		return nil, http.StatusUnsupportedMediaType, fmt.Errorf("the encoding %.20q can't be read: use gzip, zstd or none", encoding)
	}
	data, err = io.ReadAll(io.LimitReader(body, limit+1))
	context.AfterFunc(r.Context(), func() { b.held.Add(-body.read) })
	switch {
	case errors.Is(err, errBusy):
		return nil, http.StatusServiceUnavailable, err
	case err != nil:
		return nil, http.StatusBadRequest, fmt.Errorf("the body broke off: %w", err)
	case int64(len(data)) > limit:
		return nil, http.StatusRequestEntityTooLarge, tooLarge
	}
	return data, http.StatusOK, nil
}

type metered struct {
	io.Reader
	bodies *bodyReader
	read   int64
}

func (m *metered) Read(buffer []byte) (int, error) {
	n, err := m.Reader.Read(buffer)
	if m.read += int64(n); m.bodies.held.Add(int64(n)) > maxHeldBytes {
		return n, errBusy
	}
	return n, err
}
