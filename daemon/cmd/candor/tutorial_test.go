package main_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"candor/daemon/loopback"
	"candor/daemon/testtools"
	"candor/model/decoder"
	"candor/model/hub"
)

// codeBlocks joins the fenced blocks of one language.
func codeBlocks(page []byte, language string) (code string) {
	for _, block := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllSubmatch(page, -1) {
		code += string(block[1])
	}
	return code
}

// runTutorial runs the page's commands on the .deb in dist. Only its paths, its ports, the provider and the replay model are changed.
func runTutorial(t *testing.T, dist string) {
	for _, program := range []string{"bash", "curl", "python3", "promtool"} {
		testtools.Need(t, program)
	}
	page, err := os.ReadFile("../../../docs/tutorial.md")
	require.NoError(t, err)
	system, err := os.ReadFile("testdata/system.sh")
	require.NoError(t, err)
	web, err := loopback.Reserve(t.Context())
	require.NoError(t, err)
	provider, root, home := testtools.NewProvider(t, forgetful), t.TempDir(), t.TempDir()
	require.NoError(t, os.Symlink(dist, filepath.Join(home, "dist")))

	moves := map[string]string{"127.0.0.1:9477": web, "127.0.0.1:4222": "127.0.0.1:0", "https://api.openai.com": provider.URL}
	for _, path := range []string{"/etc/candor", "/usr/bin/candor", "/usr/share/doc/candor", "/var/lib/candor"} {
		moves[path] = root + path
	}
	commands, sedScript := codeBlocks(page, "sh"), ""
	for from, to := range moves {
		commands = strings.ReplaceAll(commands, from, to)
		sedScript += fmt.Sprintf("s|%s|%s|;", from, to)
	}
	require.Subset(t, []string{"http://" + web, provider.URL}, regexp.MustCompile(`\w+://[^/\s]+`).FindAllString(commands, -1))

	ctx, cancel := context.WithTimeout(t.Context(), 8*time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, "bash", "-c", string(system)+commands)
	cmd.Dir, cmd.SysProcAttr = home, &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	cmd.Env = append(os.Environ(), "ROOT="+root, "MOVE="+sedScript, "CANDOR_MODEL="+decoder.Small, "CANDOR_TOKEN=", "CANDOR_CONFIG=",
		"CANDOR_CHECKER=base", "OPENAI_API_KEY=sk-callers-key",
		"HF_HUB_CACHE="+hub.FromEnv().CacheDir, "XDG_CACHE_HOME="+home, "XDG_STATE_HOME="+home)
	output, err := cmd.CombinedOutput()
	t.Log(string(output))
	require.NoError(t, err)

	trimmed := strings.TrimSpace(strings.TrimPrefix(codeBlocks(page, "json"), `"text":`))
	rest := string(output)
	for _, shown := range []string{
		`"topic":"scores"`,
		"X-Candor-Status: queued", "Entry is free. The museum opens at 11.",
		"labelled 54",
		"labels exported: 54", "wrote profile.json",
		`candor_tripped_total{app="museum"`, "SUCCESS",
		"X-Candor-Tripped: true", trimmed,
		`"calibration":"context"`, `"text":` + trimmed, // The built-in calibration would be "claims".
	} {
		var found bool
		_, rest, found = strings.Cut(rest, shown)
		require.True(t, found, "%s is missing, or out of order", shown)
	}
	require.Len(t, provider.Requests(), 2)
}
