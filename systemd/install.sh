#!/bin/sh
# Installs the binary, the unit, the manual and, unless one is there, the configuration.
# PREFIX is /usr/local by default, and DESTDIR stages it all under another root.
set -eu
cd "$(dirname "$0")/.."
prefix=${PREFIX:-/usr/local}
root=${DESTDIR:-}
case $prefix in
  /usr | /usr/local) etc=/etc ;;
  *) etc=$prefix/etc ;;
esac
unit=$root$prefix/lib/systemd/system/candor.service

install -D -m 755 bin/candor "$root$prefix/bin/candor"
install -D -m 644 -t "$root$prefix/share/doc/candor" README.md CHANGELOG.md LICENSE
cp -R docs "$root$prefix/share/doc/candor/"
install -D -m 644 systemd/candor.service "$unit"
sed -i "s|/usr/bin/candor|$prefix/bin/candor|; s|/etc/candor/|$etc/candor/|" "$unit"
[ -e "$root$etc/candor/candor.yaml" ] || install -D -m 644 systemd/candor.yaml "$root$etc/candor/candor.yaml"
