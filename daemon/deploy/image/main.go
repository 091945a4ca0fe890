// Command image packs a built candor as a container image, with no Docker engine. `make image` runs it.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
)

type options struct {
	binary, version, base, tag, out string
	push                            bool
}

// login is what `docker login` or `podman login` saved.
var login = remote.WithAuthFromKeychain(authn.DefaultKeychain)

func main() {
	var o options
	flag.StringVar(&o.binary, "binary", "", "The candor to pack, built for Linux.")
	flag.StringVar(&o.version, "version", "", "Its version.")
	flag.StringVar(&o.base, "base", "", "An image with glibc and CA certificates to build on. By default, this host's are copied.")
	flag.StringVar(&o.tag, "tag", "", "The image's name and tag.")
	flag.StringVar(&o.out, "out", "", "The archive to write.")
	flag.BoolVar(&o.push, "push", false, "Also push the image to the registry in its name.")
	flag.Parse()
	if err := run(o); err != nil {
		fmt.Fprintln(os.Stderr, "image:", err)
		os.Exit(1)
	}
}

func run(o options) error {
	tag, err := name.NewTag(o.tag)
	if err != nil {
		return fmt.Errorf("IMAGE: %w", err)
	}
	if _, err := name.NewTag(o.tag, name.StrictValidation); err != nil && o.push {
		return errors.New("to push, IMAGE must name its registry, as in registry.example.com/team/candor")
	}
	image, err := build(o)
	if err != nil {
		return err
	}
	if err := tarball.WriteToFile(o.out, tag, image); err != nil {
		return err
	}
	fmt.Println("wrote", tag, "to", o.out)
	if !o.push {
		return nil
	}
	if err := remote.Write(tag, image, login); err != nil {
		return fmt.Errorf("push: %w", err)
	}
	fmt.Println("pushed", tag)
	return nil
}
