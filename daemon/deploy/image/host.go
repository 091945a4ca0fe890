package main

import (
	"crypto/x509"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
)

// certificateFiles are where Debian, Red Hat and SUSE keep the authorities. The image has them at the first.
var certificateFiles = []string{"/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/ca-bundle.pem"}

// licenseFiles go with what is copied, where the host has them.
var licenseFiles = []string{
	"/usr/share/doc/libc6/copyright", "/usr/share/common-licenses/LGPL-2.1", "/usr/share/doc/ca-certificates/copyright",
}

// hostFiles stand in for a base image. Even without cgo the program needs glibc, through which it can load NVIDIA's driver.
func hostFiles(binary string) ([]entry, error) {
	files, err := libraries(binary)
	if err != nil {
		return nil, err
	}
	authorities, err := certificates()
	if err != nil {
		return nil, err
	}
	for _, path := range licenseFiles {
		if contents, err := os.ReadFile(path); err == nil {
			files = append(files, entry{path: path, mode: 0o644, contents: contents})
		}
	}
	return append(files,
		entry{path: certificateFiles[0], mode: 0o644, contents: authorities},
		entry{path: "/etc/passwd", mode: 0o644, contents: fmt.Appendf(nil, "candor:x:%d:%[1]d::%s:/sbin/nologin\n", user, dataDir)},
		entry{path: "/etc/group", mode: 0o644, contents: fmt.Appendf(nil, "candor:x:%d:\n", user)},
		entry{path: "/tmp/", mode: 0o1777},
	), nil
}

// libraryPath matches the first path on each line that ldd prints.
var libraryPath = regexp.MustCompile(`(?m)^[^/\n]*(/\S+)`)

// libraries returns the dynamic loader and all that it loads for the program, each at the path where it is looked for.
func libraries(binary string) (files []entry, err error) {
	ldd := exec.Command("ldd", binary)
	ldd.Env = []string{"LC_ALL=C"} // LD_LIBRARY_PATH would choose libraries that the image's loader can't find.
	listing, err := ldd.Output()
	if err != nil || strings.Contains(string(listing), "not found") {
		return nil, errors.New("this host has no C library that runs the program")
	}
	for _, match := range libraryPath.FindAllStringSubmatch(string(listing), -1) {
		contents, err := os.ReadFile(match[1])
		if err != nil {
			return nil, err
		}
		files = append(files, entry{path: match[1], mode: 0o755, contents: contents})
	}
	return files, nil
}

func certificates() ([]byte, error) {
	for _, path := range certificateFiles {
		if contents, err := os.ReadFile(path); err == nil && x509.NewCertPool().AppendCertsFromPEM(contents) {
			return contents, nil
		}
	}
	return nil, errors.New("this host has no CA certificates")
}
