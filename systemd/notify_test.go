package systemd_test

import (
	"errors"
	"net"
	"path/filepath"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/systemd"
)

func TestTheWatchdogIsFedOnlyWhileTheDaemonIsHealthy(t *testing.T) {
	socket, err := net.ListenPacket("unixgram", filepath.Join(t.TempDir(), "n"))
	require.NoError(t, err)
	t.Setenv("NOTIFY_SOCKET", socket.LocalAddr().String())
	t.Setenv("WATCHDOG_USEC", "30000")
	next := func() string {
		message := make([]byte, 1000)
		n, _, err := socket.ReadFrom(message)
		require.NoError(t, err)
		return string(message[:n])
	}
	notifier := systemd.Starting()
	defer notifier.Stop()
	defer socket.Close()
	require.Contains(t, next(), "EXTEND_TIMEOUT_USEC=")
	var asked atomic.Int32
	notifier.Ready(func() error {
		if asked.Add(1) > 2 {
			return errors.New("hung")
		}
		return nil
	})
	require.Equal(t, []string{
		"READY=1\nSTATUS=Scoring", "WATCHDOG=1", "WATCHDOG=1", "STATUS=hung", "STATUS=hung",
	}, []string{next(), next(), next(), next(), next()})
}
