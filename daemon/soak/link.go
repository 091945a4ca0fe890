package soak

import (
	"context"
	"net"
	"sync/atomic"
	"time"
)

// link is a TCP proxy that can be cut. As in a real partition, nobody is told: the bytes just stop.
type link struct {
	address string
	cut     atomic.Bool
}

func (r *rig) link(target string) *link {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		r.fail(err)
		return &link{}
	}
	context.AfterFunc(r.life, func() { listener.Close() })
	l := &link{address: listener.Addr().String()}
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			if far, err := net.Dial("tcp", target); err != nil {
				near.Close()
			} else {
				go l.carry(r.life, near, far)
				go l.carry(r.life, far, near)
			}
		}
	}()
	return l
}

func (l *link) carry(ctx context.Context, from, to net.Conn) {
	defer to.Close()
	buffer := make([]byte, 64<<10)
	for {
		n, err := from.Read(buffer)
		for l.cut.Load() && ctx.Err() == nil {
			time.Sleep(20 * time.Millisecond)
		}
		if _, failed := to.Write(buffer[:n]); err != nil || failed != nil {
			return
		}
	}
}

func cut(ctx context.Context, d time.Duration, links []*link) {
	for _, l := range links {
		l.cut.Store(true)
		defer l.cut.Store(false)
	}
	sleep(ctx, d)
}
