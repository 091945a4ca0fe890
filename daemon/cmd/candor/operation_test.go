package main_test

import (
	"encoding/json"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"candor/daemon/testtools"
	"candor/stream/event"
)

func TestCheckConfigNamesTheLineOfAMistake(t *testing.T) {
	require.Contains(t, run(t, "", "check-config", "../../../systemd/candor.yaml"), "is sound")
	notAProfile := testtools.Write(t, "profile.json", "{}")
	for written, cause := range map[string]string{
		"ack_wate: 3s":                                      "there is no setting ack_wate",
		"ack_wait: soon":                                    "--ack-wait",
		"ack_wait: 1ms":                                     "at least 1s",
		"nats_listen: 4222":                                 "HOST:PORT",
		"precision: q4":                                     "must be one of",
		"stream_bytes: lots":                                "is no size",
		"profile: absent.json":                              "no such file",
		"profile: " + notAProfile:                           "--profile",
		"references:\n  shop: absent":                       "references of shop",
		"references: docs":                                  "takes a mapping",
		"web_config_file: " + notAProfile + "x":             "no such file",
		"policy: {scored_share: 2}":                         "scored_share is a share",
		"models: [{name: m, profile: " + notAProfile + "}]": "",
	} {
		output := fail(t, "check-config", testtools.Write(t, "candor.yaml", "# A comment.\nbatch: 8\n"+written))
		require.Contains(t, output, "line 3", written)
		require.Contains(t, output, cause)
	}
}

func TestFlagsOverrideTheEnvironmentAndThatTheFile(t *testing.T) {
	config := testtools.Write(t, "candor.yaml", "data_dir: of-file")
	require.Contains(t, fail(t, "token", "--config", config), filepath.Join(filepath.Dir(config), "of-file"))
	t.Setenv("CANDOR_CONFIG", config)
	require.Contains(t, fail(t, "token"), "of-file")
	t.Setenv("CANDOR_DATA_DIR", "/of-environment")
	require.Contains(t, fail(t, "token"), "/of-environment")
	require.Contains(t, fail(t, "token", "--data-dir=/of-flag"), "/of-flag")
	t.Setenv("CANDOR_BATCH", "0")
	require.Contains(t, fail(t, "serve"), "CANDOR_BATCH: ")
}

func TestUnderSystemdItNotifiesFeedsTheWatchdogAndReloadsAllOrNothing(t *testing.T) {
	socket, err := net.ListenPacket("unixgram", filepath.Join(t.TempDir(), "n"))
	require.NoError(t, err)
	defer socket.Close()
	awaitState := func(state string) {
		t.Helper()
		require.NoError(t, socket.SetDeadline(time.Now().Add(time.Minute)))
		for message := make([]byte, 1000); ; {
			n, _, err := socket.ReadFrom(message)
			require.NoError(t, err, state)
			if strings.Contains(string(message[:n]), state) {
				return
			}
		}
	}
	const settings = "log_format: json\npolicy: "
	config := testtools.Write(t, "candor.yaml", settings+"{}")
	s := prepare(t, "serve", "--config="+config)
	s.Env = append(s.Env, "NOTIFY_SOCKET="+socket.LocalAddr().String(), "WATCHDOG_USEC=6000000")
	s.begin()
	for _, state := range []string{"EXTEND_TIMEOUT_USEC=", "READY=1", "WATCHDOG=1", "WATCHDOG=1"} {
		awaitState(state)
	}
	web := s.await(`"web":"(.*?)"`)

	sent := 0
	trips := func() bool {
		sent++
		app := fmt.Sprint("--app=", sent)
		run(t, `{`+museum+`, "response": "It opens at 11."}`, "publish", s.dataDir, app)
		result := decodeLines[event.Result](t, run(t, "", "watch", s.dataDir, app, "--history", "--count=1"))[0]
		return result.Threshold == nil || *result.Threshold < 1 // A re-decode may come first.
	}
	reload := func(written, logged string) {
		require.NoError(t, os.WriteFile(config, []byte(written), 0o600))
		require.NoError(t, s.Process.Signal(syscall.SIGHUP))
		awaitState("RELOADING=1")
		awaitState("READY=1")
		s.await(logged)
	}
	const lenient = settings + "{thresholds: {risk: 1}}\n"
	reload(lenient+"profile: "+testtools.Write(t, "profile.json", "{}"), "changed nothing.*profile.json")
	reload(lenient+"batch: 4", "takes a restart to change batch")
	require.Contains(t, get(t, web+"/metrics"), "candor_config_last_reload_successful 0")
	require.True(t, trips())
	reload(lenient, `"msg":"reloaded"`)
	require.False(t, trips())
	go awaitState("STOPPING=1")
	s.stop()
	for line := range strings.Lines(s.output.String()) {
		require.True(t, json.Valid([]byte(line)), line)
	}
}

func TestDeadLettersAreListedReplayedAndErased(t *testing.T) {
	s := launch(t, "soak-worker", "--model=")
	s.await("listening")
	list := func(args ...string) string {
		return run(t, "", append([]string{"dead", "list", s.dataDir}, args...)...)
	}
	awaitLetter := func(sequence int) {
		require.Eventually(t, func() bool {
			return strings.HasPrefix(list(), fmt.Sprintf(`{"sequence":%d,`, sequence))
		}, time.Minute, 50*time.Millisecond)
	}
	run(t, `{"id": "a", "prompt": "secret"}`, "publish", s.dataDir)
	awaitLetter(1)
	require.NotContains(t, list(), `"body"`)
	require.Contains(t, list("--bodies"), "secret")
	require.Contains(t, fail(t, "dead", "replay", s.dataDir, "7"), "no dead letter at [7]")
	run(t, "", "dead", "replay", s.dataDir, "--all")
	awaitLetter(2) // It is still malformed, and so it is kept again.
	require.Equal(t, "erased from dead: 1\n", run(t, "", "erase", s.dataDir, "a"))
	require.Empty(t, list())
	require.Contains(t, fail(t, "erase", s.dataDir, "a"), "nothing stored")
}

func TestTheShortSoakLosesAndDoublesNothing(t *testing.T) {
	scenarios, small := []string{"kill", "cluster"}, t.TempDir()
	if err := exec.Command("mount", "-t", "tmpfs", "-o", "size=100m", "tmpfs", small).Run(); err != nil {
		t.Log("the full disk is left out, since no small file system can be mounted:", err)
	} else {
		t.Cleanup(func() { require.NoError(t, syscall.Unmount(small, syscall.MNT_DETACH)) })
		scenarios = append(scenarios, "disk")
	}
	for _, scenario := range scenarios {
		t.Run(scenario, func(t *testing.T) {
			t.Parallel()
			output := run(t, "", "soak", "--events=4000", "--fault-every=3s", "--small-disk="+small, scenario)
			// Events, faults, restarts, scored, shed, dead, lost and doubled.
			require.Regexp(t, regexp.MustCompile(` 4000 +[1-9]\d* +[1-9]\d* +(3998 +0 +2|4000 +0 +0) +0 +0 `), output)
		})
	}
}

func TestTheShortSoakScoresAQuietAppBesideAwkwardEvents(t *testing.T) {
	t.Parallel()
	require.Regexp(t, `awkward events +200 +0 +0 +200 +0 +0 +0 +0 `, run(t, "", "soak", small, "--events=200", "awkward"))
}
