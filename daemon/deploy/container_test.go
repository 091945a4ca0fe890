//go:build linux

// Package deploy_test checks the image and the chart, as far as that can be done with no container runtime and no cluster.
package deploy_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/stretchr/testify/require"
)

const root = "../.."

// dist is the folder that make writes to.
var dist string

func TestMain(m *testing.M) {
	var err error
	if dist, err = os.MkdirTemp("", "candor-deploy"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(dist)
	m.Run()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func output(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	var stderr strings.Builder
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	require.NoError(t, err, "%s%s", stdout, stderr.String())
	return string(stdout)
}

func refusal(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	printed, err := cmd.CombinedOutput()
	require.Error(t, err, string(printed))
	return string(printed)
}

func runMake(args ...string) *exec.Cmd {
	return exec.Command("make", append([]string{"-C", root, "VERSION=0.1+test", "DIST=" + dist}, args...)...)
}

var builtImage = sync.OnceValue(func() v1.Image {
	if printed, err := runMake("image").CombinedOutput(); err != nil {
		panic(string(printed))
	}
	kept := filepath.Join(dist, "first.tar") // Another test makes an image too.
	if err := os.Rename(filepath.Join(dist, "candor-image.tar"), kept); err != nil {
		panic(err)
	}
	return must(tarball.ImageFromPath(kept, nil))
})

// candor runs the image's program outside the image.
func candor(args ...string) *exec.Cmd {
	builtImage()
	return exec.Command(filepath.Join(dist, "image", "candor"), args...)
}

// container is an image's files in a folder. Its commands see nothing else, and run as the image's user.
type container struct {
	v1.Config
	t    *testing.T
	root string
}

func unpack(t *testing.T, image v1.Image) *container {
	if os.Geteuid() != 0 && os.Getenv("CI") == "" {
		t.Skip("only root can change a process's root folder and user")
	}
	c := &container{Config: must(image.ConfigFile()).DeepCopy().Config, t: t, root: t.TempDir()}
	require.NoError(t, os.Chmod(c.root, 0o755))
	files := mutate.Extract(image)
	defer files.Close()
	tar := exec.Command("tar", "--extract", "--numeric-owner", "--directory", c.root)
	tar.Stdin = files
	output(t, tar)
	return c
}

// mount copies a file or a folder in.
func (c *container) mount(from, to string) {
	const script = `umask 022; mkdir -p "$(dirname "$2")" && cp -RLT --no-preserve=mode "$1" "$2"`
	output(c.t, exec.Command("sh", "-c", script, "-", from, c.root+to))
}

func (c *container) command(args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(c.t.Context(), 5*time.Minute)
	c.t.Cleanup(cancel)
	user := &syscall.Credential{}
	must(fmt.Sscanf(c.User, "%d:%d", &user.Uid, &user.Gid))
	cmd := exec.CommandContext(ctx, c.Entrypoint[0], slices.Concat(c.Entrypoint[1:], args)...)
	cmd.Env, cmd.Dir, cmd.SysProcAttr = c.Env, c.WorkingDir, &syscall.SysProcAttr{Chroot: c.root, Credential: user}
	return cmd
}

// daemon is a running `candor serve`.
type daemon struct {
	*exec.Cmd
	t   *testing.T
	log *bufio.Scanner
}

func (c *container) start(args ...string) *daemon {
	d := &daemon{Cmd: c.command(args...), t: c.t}
	d.log = bufio.NewScanner(must(d.StderrPipe()))
	require.NoError(c.t, d.Start())
	c.t.Cleanup(func() { _ = d.Wait() }) // The end of the test's context has killed it.
	return d
}

// await reads the log up to a match of pattern, and returns its last group.
func (d *daemon) await(pattern string) string {
	d.t.Helper()
	for d.log.Scan() {
		d.t.Log(d.log.Text())
		if match := regexp.MustCompile(pattern).FindStringSubmatch(d.log.Text()); match != nil {
			return match[len(match)-1]
		}
	}
	d.t.Fatalf("the log ended without %q", pattern)
	return ""
}

func (d *daemon) stop() {
	require.NoError(d.t, d.Process.Signal(syscall.SIGTERM))
	for d.log.Scan() {
		d.t.Log(d.log.Text())
	}
	require.NoError(d.t, d.Wait())
}

func get(t *testing.T, url string) (status int, body string) {
	response, err := http.Get(url)
	require.NoError(t, err)
	defer response.Body.Close()
	return response.StatusCode, string(must(io.ReadAll(response.Body)))
}
