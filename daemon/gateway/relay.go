package gateway

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tmaxmax/go-sse"

	"candor/model/infer"
)

// relay is the body of a guarded stream. It gives out the events that a function sends, with keep-alives between them.
//
// A keep-alive is sent only during a check, or if the upstream has been heard since the last output.
// While the upstream is silent so is the relay, and the caller's own read timeout works.
type relay struct {
	upstream io.ReadCloser
	interval time.Duration
	ctx      context.Context
	cancel   context.CancelFunc
	// start runs the function. It waits for the first Read, since the proxy looks at the trailers until then.
	start func()

	sent chan []byte
	// end may be read once ended is closed.
	end   error
	ended chan struct{}

	heard, checking atomic.Bool
	unread          bytes.Buffer
}

func newRelay(ctx context.Context, upstream io.ReadCloser, interval time.Duration, run func(context.Context, io.Reader) error) *relay {
	r := &relay{upstream: upstream, interval: interval, sent: make(chan []byte), ended: make(chan struct{})}
	r.ctx, r.cancel = context.WithCancel(ctx)
	r.start = sync.OnceFunc(func() {
		go func() {
			defer close(r.ended)
			r.end = infer.Recovered(func() error { return run(r.ctx, listener{upstream, &r.heard}) })
		}()
	})
	return r
}

// listener notes that a reader has given something, if only a comment.
type listener struct {
	io.Reader
	heard *atomic.Bool
}

func (l listener) Read(buffer []byte) (int, error) {
	n, err := l.Reader.Read(buffer)
	l.heard.Store(true)
	return n, err
}

func (r *relay) send(events ...sse.Event) {
	var written bytes.Buffer
	for _, e := range events {
		if e.Type != "" {
			fmt.Fprintf(&written, "event: %s\n", e.Type)
		}
		fmt.Fprintf(&written, "data: %s\n\n", strings.ReplaceAll(e.Data, "\n", "\ndata: "))
	}
	if written.Len() == 0 {
		return
	}
	select {
	case r.sent <- written.Bytes():
	case <-r.ctx.Done():
	}
}

func (r *relay) whileChecking(check func()) {
	r.checking.Store(true)
	defer r.checking.Store(false)
	check()
}

func (r *relay) Read(buffer []byte) (int, error) {
	r.start()
	for ticks := time.Tick(r.interval); r.unread.Len() == 0; {
		select {
		case data := <-r.sent:
			r.heard.Store(false)
			r.unread.Write(data)
		case <-ticks:
			if r.heard.Swap(false) || r.checking.Load() {
				r.unread.WriteString(": checking\n\n")
			}
		case <-r.ended:
			return 0, r.end
		}
	}
	return r.unread.Read(buffer)
}

// Close hangs up on the upstream, and waits for the function to return.
func (r *relay) Close() error {
	r.cancel()
	r.start()
	<-r.ended
	return r.upstream.Close()
}
