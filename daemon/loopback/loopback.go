// Package loopback finds addresses for child processes to listen at.
package loopback

import (
	"context"
	"net"
)

// Reserve returns a free address, which the kernel gives to nobody who asks for any port until ctx ends.
// A child may listen there, and again after a crash.
func Reserve(ctx context.Context) (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	defer listener.Close()
	// A connection keeps the port in use once its listener has gone, yet doesn't bar a new listener.
	near, err := net.Dial("tcp", listener.Addr().String())
	if err != nil {
		return "", err
	}
	context.AfterFunc(ctx, func() { near.Close() })
	far, err := listener.Accept()
	if err != nil {
		return "", err
	}
	context.AfterFunc(ctx, func() { far.Close() })
	return listener.Addr().String(), nil
}
