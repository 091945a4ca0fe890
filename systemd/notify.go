// Package systemd keeps a Type=notify unit informed. Outside one it does nothing.
package systemd

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/coreos/go-systemd/v22/daemon"
)

// Notifier follows one run of the daemon.
type Notifier struct {
	// quiet ends the messages that repeat.
	quiet    context.CancelFunc
	mu       sync.Mutex
	stopping bool
}

// A supervisor that can't be reached is no reason to stop. If it is there, its timeouts will act.
func send(state string) { _, _ = daemon.SdNotify(false, state) }

// Starting extends the start timeout until Ready, since a model may have to be downloaded.
func Starting() *Notifier {
	const beat = 5 * time.Second
	n := &Notifier{quiet: func() {}}
	n.repeat(beat, func() {
		send(fmt.Sprintf("STATUS=Storing events, and loading the model\nEXTEND_TIMEOUT_USEC=%d", (12 * beat).Microseconds()))
	})
	return n
}

func (n *Notifier) repeat(interval time.Duration, act func()) {
	n.quiet()
	var ctx context.Context
	ctx, n.quiet = context.WithCancel(context.Background())
	act()
	go func() {
		for ticks := time.Tick(interval); ; {
			select {
			case <-ticks:
				n.unlessStopping(act)
			case <-ctx.Done():
				return
			}
		}
	}()
}

func (n *Notifier) unlessStopping(act func()) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if !n.stopping {
		act()
	}
}

const ready = daemon.SdNotifyReady + "\nSTATUS=Scoring"

// Ready says that events are being scored, and from then on feeds the watchdog whenever healthy returns nil.
func (n *Notifier) Ready(healthy func() error) {
	n.unlessStopping(func() {
		n.quiet()
		send(ready)
		if timeout, _ := daemon.SdWatchdogEnabled(false); timeout > 0 { // An error means that the watchdog isn't ours.
			n.repeat(timeout/3, func() {
				if err := healthy(); err != nil {
					send("STATUS=" + err.Error())
				} else {
					send(daemon.SdNotifyWatchdog)
				}
			})
		}
	})
}

// Reloading says that a reload has begun, and returns the function that says it is over.
func (n *Notifier) Reloading() (done func()) {
	n.unlessStopping(func() { send(daemon.SdNotifyReloading + "\n" + daemon.SdNotifyMonotonicUsec()) })
	return func() { n.unlessStopping(func() { send(ready) }) }
}

// Stop says that the daemon is stopping. Nothing is sent after it.
func (n *Notifier) Stop() {
	n.unlessStopping(func() {
		n.stopping = true
		n.quiet()
		send(daemon.SdNotifyStopping)
	})
}
