//go:build linux

package deploy_test

import (
	"debug/buildinfo"
	"encoding/pem"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/registry"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/stretchr/testify/require"

	"candor/daemon/testtools"
	"candor/model/cudatest"
)

func TestTheImageServesFromItsOwnFilesAndNotAsRoot(t *testing.T) {
	c := unpack(t, builtImage())
	require.Equal(t, "65532:65532", c.User)
	require.Equal(t, "0.1+test\n", output(t, c.command("--version")))

	downloading := make(chan struct{})
	begin := sync.OnceFunc(func() { close(downloading) })
	hub := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		begin()
		<-r.Context().Done()
	}))
	t.Cleanup(hub.Close)
	c.Env = append(c.Env, "HF_ENDPOINT="+hub.URL)
	require.Equal(t, []string{"serve", "--web.listen-address=:9477"}, c.Cmd)
	d := c.start(append(c.Cmd, "--web.listen-address=127.0.0.1:0", "--nats-listen=127.0.0.1:0")...)
	web := d.await(`web=(\S+)`)
	select {
	case <-downloading:
	case <-time.After(time.Minute):
		t.Fatal("it never asked the hub for its model")
	}
	healthy, _ := get(t, web+"/-/healthy")
	ready, _ := get(t, web+"/-/ready")
	require.Equal(t, [2]int{200, 503}, [2]int{healthy, ready}, "a slow download must not get a pod restarted")
	require.Equal(t, string(must(os.ReadFile(c.root+"/var/lib/candor/token"))), output(t, c.command("token")))
	d.stop()
}

func TestTheImageTrustsTheAuthoritiesInItsBundleAndNoOthers(t *testing.T) {
	c := unpack(t, builtImage())
	hub := httptest.NewTLSServer(http.FileServerFS(os.DirFS(t.TempDir())))
	defer hub.Close()
	c.Env = append(c.Env, "HF_ENDPOINT="+hub.URL)
	c.mount(testtools.Write(t, "candor.yaml", "model: acme/absent"), "/candor.yaml")
	require.Contains(t, output(t, c.command("check-config", "/candor.yaml")), "unknown authority")

	const bundle = "/etc/ssl/certs/ca-certificates.crt"
	authorities := string(must(os.ReadFile(c.root + bundle)))
	require.Greater(t, strings.Count(authorities, "BEGIN CERTIFICATE"), 50)
	ours := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: hub.Certificate().Raw})
	c.mount(testtools.Write(t, "bundle", authorities+string(ours)), bundle)
	require.Contains(t, refusal(t, c.command("check-config", "/candor.yaml")), "404 Not Found")
}

func TestAnImageOnABaseIsPushedAndFindsTheGPUsLibraries(t *testing.T) {
	server := httptest.NewServer(registry.New(registry.Logger(log.New(io.Discard, "", 0))))
	defer server.Close()
	host := server.Listener.Addr().String()
	t.Setenv("DOCKER_CONFIG", t.TempDir())
	pushBase := func(architecture string) string {
		base := must(mutate.ConfigFile(empty.Image, &v1.ConfigFile{
			OS: "linux", Architecture: architecture, RootFS: v1.RootFS{Type: "layers"},
			Config: v1.Config{User: "root", Entrypoint: []string{"/bin/sh"}, Env: []string{"HOME=/root", "LD_LIBRARY_PATH=/opt/cuda"}},
		}))
		glibc := must(builtImage().Layers())[0]
		require.NoError(t, remote.Write(must(name.NewTag(host+"/base:"+architecture)), must(mutate.AppendLayers(base, glibc))))
		return "BASE=" + host + "/base:" + architecture
	}
	require.Contains(t, refusal(t, runMake("image", pushBase("s390x"))), "BASE is for linux/s390x")
	output(t, runMake("image", pushBase(must(builtImage().ConfigFile()).Architecture), "IMAGE="+host+"/candor", "PUSH=1"))

	pushed := must(remote.Image(must(name.NewTag(host + "/candor:0.1-test"))))
	require.Equal(t, must(builtImage().ConfigFile()).RootFS, must(pushed.ConfigFile()).RootFS, "the same files give the same layers")
	c := unpack(t, pushed)
	require.Equal(t, "65532:65532", c.User)
	require.NotContains(t, c.Env, "HOME=/root")
	c.Env = append(c.Env, "HF_HUB_OFFLINE=1")
	score := []string{"score", "--backend=cuda", "--model=/absent", "-"}
	require.Contains(t, refusal(t, c.command(score...)), "could not find CUDA driver library")

	variables := cudatest.Machine{}.Install(t)
	at := slices.IndexFunc(variables, func(variable string) bool { return strings.HasPrefix(variable, "GOMLX_CUDA_LIB_DIR=") })
	c.mount(strings.TrimPrefix(variables[at], "GOMLX_CUDA_LIB_DIR="), "/opt/cuda")
	require.Contains(t, refusal(t, c.command(score...)), "neither a folder nor", "the GPU has opened, so it goes on to the model")
}

func TestTheProgramHoldsNoneOfWhatBuildsTheImage(t *testing.T) {
	info := must(buildinfo.ReadFile(candor().Path))
	require.Contains(t, info.String(), "nats-io/nats.go")
	require.NotRegexp(t, "containerregistry|docker|opencontainers/image", info.String())
}
