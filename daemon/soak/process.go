package soak

import (
	"context"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"candor/daemon/app"
)

// process is a child that is started again whenever it ends, as a supervisor would.
type process struct {
	mu       sync.Mutex
	current  *os.Process
	downFor  time.Duration
	restarts int
	// peakBytes is the most memory that any of its runs has had.
	peakBytes int64
}

func (r *rig) spawn(args ...string) *process {
	p := &process{}
	environment := slices.DeleteFunc(os.Environ(), func(entry string) bool { return strings.HasPrefix(entry, "CANDOR_") })
	environment = slices.Concat(environment, r.environment, []string{app.TokenVariable + "=" + r.token})
	r.children.Go(func() {
		for r.life.Err() == nil {
			child := exec.CommandContext(r.life, r.Binary, args...)
			child.Env, child.Stderr = environment, r.log
			if err := child.Start(); err != nil {
				r.fail(err)
				return
			}
			p.mu.Lock()
			p.current, p.downFor = child.Process, 200*time.Millisecond
			p.mu.Unlock()
			_ = child.Wait() // It is meant to crash.
			p.mu.Lock()
			pause := p.downFor
			p.peakBytes = max(p.peakBytes, child.ProcessState.SysUsage().(*syscall.Rusage).Maxrss<<10)
			if r.life.Err() == nil {
				p.restarts++
			}
			p.mu.Unlock()
			sleep(r.life, pause)
		}
	})
	return p
}

// kill is kill -9.
func (p *process) kill(downFor time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.current != nil {
		p.downFor = downFor
		_ = p.current.Kill() // It may have crashed by itself.
	}
}

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}
