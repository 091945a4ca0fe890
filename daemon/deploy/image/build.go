package main

import (
	"debug/elf"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
)

const (
	// user is also the group. It is a number so that Kubernetes can tell that it is not root.
	user       = 65532
	entryPoint = "/usr/bin/candor"
	dataDir    = "/var/lib/candor"
	modelsDir  = "/var/cache/candor"
)

// environment moves the defaults to the folders of the systemd install. CANDOR_ variables would override a mounted configuration.
var environment = []string{
	"HOME=" + dataDir, "XDG_STATE_HOME=/var/lib", "XDG_CACHE_HOME=/var/cache",
	"HF_HOME=" + modelsDir, "CUDA_CACHE_PATH=" + modelsDir + "/cuda",
}

func isReplaced(variable string) bool {
	name, _, _ := strings.Cut(variable, "=")
	return slices.ContainsFunc(environment, func(ours string) bool { return strings.HasPrefix(ours, name+"=") })
}

func build(o options) (v1.Image, error) {
	platform, err := platformOf(o.binary)
	if err != nil {
		return nil, err
	}
	base, err := baseImage(o, platform)
	if err != nil {
		return nil, err
	}
	binary, err := os.ReadFile(o.binary)
	if err != nil {
		return nil, err
	}
	license, err := os.ReadFile("LICENSE")
	if err != nil {
		return nil, err
	}
	image, err := withLayer(base, []entry{
		{path: dataDir + "/", mode: 0o700, owner: user},
		{path: modelsDir + "/", mode: 0o755, owner: user},
		{path: "/usr/share/doc/candor/LICENSE", mode: 0o644, contents: license},
		{path: entryPoint, mode: 0o755, contents: binary},
	})
	if err != nil {
		return nil, err
	}
	file, err := image.ConfigFile()
	if err != nil {
		return nil, err
	}
	return mutate.Config(image, v1.Config{
		User:       fmt.Sprintf("%d:%[1]d", user),
		Entrypoint: []string{entryPoint},
		Cmd:        []string{"serve", "--web.listen-address=:9477"},
		// A CUDA base says in its variables where its libraries are, and which driver it needs.
		Env:          append(slices.DeleteFunc(file.Config.Env, isReplaced), environment...),
		WorkingDir:   dataDir,
		ExposedPorts: map[string]struct{}{"9477/tcp": {}},
		Labels:       map[string]string{"org.opencontainers.image.title": "candor", "org.opencontainers.image.version": o.version},
	})
}

func platformOf(binary string) (v1.Platform, error) {
	file, err := elf.Open(binary)
	if err != nil {
		return v1.Platform{}, fmt.Errorf("%s is no Linux program: %w", binary, err)
	}
	defer file.Close()
	architecture, ok := map[elf.Machine]string{elf.EM_X86_64: "amd64", elf.EM_AARCH64: "arm64"}[file.Machine]
	if !ok {
		return v1.Platform{}, fmt.Errorf("%s is for %s: an image is for amd64 or arm64", binary, file.Machine)
	}
	return v1.Platform{OS: "linux", Architecture: architecture}, nil
}

func baseImage(o options, platform v1.Platform) (v1.Image, error) {
	if o.base != "" {
		return pull(o.base, platform)
	}
	files, err := hostFiles(o.binary)
	if err != nil {
		return nil, fmt.Errorf("%w. Set BASE to an image with glibc and CA certificates", err)
	}
	image, err := mutate.ConfigFile(empty.Image, &v1.ConfigFile{
		OS: platform.OS, Architecture: platform.Architecture, RootFS: v1.RootFS{Type: "layers"},
		Config: v1.Config{Env: []string{"PATH=/usr/bin"}},
	})
	if err != nil {
		return nil, err
	}
	return withLayer(image, files)
}

func pull(base string, platform v1.Platform) (v1.Image, error) {
	reference, err := name.ParseReference(base)
	if err != nil {
		return nil, fmt.Errorf("BASE: %w", err)
	}
	image, err := remote.Image(reference, login, remote.WithPlatform(platform))
	if err != nil {
		return nil, fmt.Errorf("pull BASE: %w", err)
	}
	file, err := image.ConfigFile()
	if err != nil {
		return nil, fmt.Errorf("pull BASE: %w", err)
	}
	if file.OS != platform.OS || file.Architecture != platform.Architecture {
		return nil, fmt.Errorf("BASE is for %s/%s, and the program for %s: set GOARCH", file.OS, file.Architecture, platform)
	}
	return image, nil
}
