# Stands in for sudo, apt and systemd, which need root, so that the tutorial can run under the folder $ROOT.
# $MOVE is a sed script that moves the package's paths and ports there.
set -eu -o pipefail
PATH=$ROOT/usr/bin:$PATH
unit=$ROOT/usr/lib/systemd/system/candor.service
trap 'if [ -n "${MAINPID:-}" ]; then kill "$MAINPID"; wait "$MAINPID"; cat daemon.log; fi' EXIT

sudo() { "$@"; }

apt() {
  [ "$1" = install ]
  mkdir -p "$ROOT/var/lib/dpkg"
  touch "$ROOT/var/lib/dpkg/status"
  dpkg --root="$ROOT" --log=/dev/null --force-not-root --force-script-chrootless --install "$2"
  sed -i "$MOVE" "$unit" "$ROOT/etc/candor/candor.yaml"
}

# Runs the installed unit's own commands, and waits for their effect.
systemctl() {
  case "$*" in
    "enable --now candor")
      touch daemon.log
      $(sed -n 's/^ExecStart=//p' "$unit") >> daemon.log 2>&1 &
      MAINPID=$!
      await msg=ready 1
      ;;
    "reload candor")
      eval "$(sed -n 's/^ExecReload=//p' "$unit" | sed 's|^/bin/kill|kill|')"
      await msg=reloaded $((++reloads))
      ;;
    *) false ;;
  esac
}

reloads=0
await() {
  until [ "$(grep -c "$1" daemon.log)" -ge "$2" ]; do
    kill -0 "$MAINPID"
    if grep 'the reload failed' daemon.log; then false; fi
    sleep 0.1
  done
}
