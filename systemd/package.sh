#!/bin/sh
# Packs bin/candor as a tarball and a .deb. Usage: package.sh VERSION ARCH FOLDER
set -eu
umask 022
version=$1 arch=$2
out=$(mkdir -p "$3" && cd "$3" && pwd)
cd "$(dirname "$0")/.."
name=candor-$version-linux-$arch

tar -czf "$out/$name.tar.gz" --owner=0 --group=0 --transform "s|^|$name/|" \
  bin/candor README.md CHANGELOG.md LICENSE docs daemon/bench/peers.py systemd/install.sh systemd/candor.service systemd/candor.yaml

root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT
chmod 755 "$root"
DESTDIR=$root PREFIX=/usr systemd/install.sh
mkdir "$root/DEBIAN"
echo /etc/candor/candor.yaml > "$root/DEBIAN/conffiles"
cat > "$root/DEBIAN/control" << END
Package: candor
Version: $version
Architecture: $arch
Maintainer: The Candor project
Section: admin
Priority: optional
Recommends: ca-certificates
Description: hallucination monitor for LLM traffic
 Checks each claim of an answer against its evidence, alerts, and can change
 an answer before the user sees it.
END
# The service is not started on install, since its first start downloads a model.
script() {
  printf '#!/bin/sh\nset -e\nif [ -z "${DPKG_ROOT:-}" ] && [ -d /run/systemd/system ] && [ "$1" = %s ]; then\n  %s\nfi\n' \
    "$2" "$3" > "$root/DEBIAN/$1"
  chmod 755 "$root/DEBIAN/$1"
}
script postinst configure 'systemctl daemon-reload && systemctl try-restart candor.service'
script prerm remove 'systemctl disable --now candor.service'
dpkg-deb --root-owner-group -Zgzip -z6 --build "$root" "$out/candor_${version}_$arch.deb"
