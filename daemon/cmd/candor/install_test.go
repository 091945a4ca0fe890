package main_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/daemon/testtools"
	"candor/model/decoder"
	"candor/model/hub"
	"candor/scoring/claims"
	"candor/stream/event"
)

func shell(t *testing.T, dir, script string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "sh", "-ec", script)
	cmd.Dir = dir
	output, err := cmd.CombinedOutput()
	require.NoError(t, err, string(output))
	return string(output)
}

func TestEachWayToInstallScoresAnEventWithNoNetwork(t *testing.T) {
	testtools.Need(t, "dpkg-deb")
	analyze := testtools.Need(t, "systemd-analyze")
	run(t, "", "score", small, "-") // It downloads the model.
	snapshot, err := hub.FromEnv().Resolve(t.Context(), decoder.Small, "config.json")
	require.NoError(t, err)
	fit, err := claims.BuiltIn[claims.Base]()
	require.NoError(t, err)
	checker, err := hub.FromEnv().Resolve(t.Context(), fit.Name, "config.json")
	require.NoError(t, err)
	dir := t.TempDir()
	t.Setenv("WORK", dir)
	shell(t, "../../..", `make dist DIST="$WORK/dist" && make install PREFIX="$WORK/clone"`)
	shell(t, dir, `cp -RL `+snapshot+` model && ln -s `+checker+` checker
		tar -xzf dist/*.tar.gz && PREFIX="$WORK/tarball" candor-*/systemd/install.sh
		mkdir -p deb/var/lib/dpkg && touch deb/var/lib/dpkg/status &&
		dpkg --root="$WORK/deb" --log=/dev/null --force-not-root --force-script-chrootless --install dist/*.deb`)

	t.Run("the tutorial runs as written", func(t *testing.T) { runTutorial(t, filepath.Join(dir, "dist")) })

	noHub := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { t.Error("it asked the hub for", r.URL) }))
	defer noHub.Close()
	t.Setenv("HF_ENDPOINT", noHub.URL)
	t.Setenv("HF_HOME", t.TempDir())
	for prefix, etc := range map[string]string{"clone": "clone/etc", "tarball": "tarball/etc", "deb/usr": "deb/etc"} {
		output := shell(t, dir, `echo '{`+museum+`, "response": "It opens at 11."}' | `+
			prefix+`/bin/candor score --config `+etc+`/candor/candor.yaml --model model --checker base --checker-model checker -`)
		require.True(t, decodeLines[event.Result](t, output)[0].Tripped, prefix)
	}

	unit := filepath.Join(dir, "clone/lib/systemd/system/candor.service")
	require.Empty(t, shell(t, dir, analyze+" verify --recursive-errors=no "+unit))
	shell(t, dir, analyze+" security --offline=true --threshold=24 "+unit)
	installed, err := os.ReadFile(unit)
	require.NoError(t, err)
	require.True(t,
		strings.Contains(string(installed), "ExecStart="+dir+"/clone/bin/candor serve --config "+dir+"/clone/etc/candor/candor.yaml"))
}
