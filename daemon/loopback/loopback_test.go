package loopback_test

import (
	"net"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/daemon/loopback"
)

func TestAReservedAddressGoesOnlyToThoseWhoNameIt(t *testing.T) {
	listenOnce := func(address string) string {
		listener, err := net.Listen("tcp", address)
		require.NoError(t, err)
		defer listener.Close()
		return listener.Addr().String()
	}
	reserved := map[string]bool{}
	for range 100 {
		address, err := loopback.Reserve(t.Context())
		require.NoError(t, err)
		reserved[listenOnce(address)] = true
	}
	// Were they free, about 70 of these would be among them.
	for range 5000 {
		require.False(t, reserved[listenOnce("127.0.0.1:0")])
	}
}
