#!/usr/bin/env bash
# The README's two commands in a fresh Debian 13 root, and then the window. The root is thrown away, but
# build-debian13/ keeps its compiler's cache, its log and a picture of the window.
source "$(dirname "$0")/../operations/common.sh"
become_root "a root is made and entered as root"
install_missing mmdebstrap debian-archive-keyring
root=$work/root
kept=$PWD/build-debian13

make_root() {
  mmdebstrap --variant=apt --include=ccache trixie "$root" &>"$work/root.log" || fail "no Debian 13 root can be made"
  rm "$work/root.log"
  # An installer writes this file; mmdebstrap does not.
  echo "127.0.0.1 localhost" >"$root/etc/hosts"
  mkdir -p "$root"/{foothold,kept} "$kept"
  # The files as they are now, committed or not.
  tar -c --anchored --exclude='./build*' --exclude=./{.git,node_modules} --exclude=./.cache . | tar -x -C "$root/foothold"
  : >"$kept/log"
}

# Its mounts and processes end with the command. The shell stays as process 1, where xvfb-run would hang.
in_root() {
  unshare --mount --pid --fork --kill-child bash -ec '
    mount -t proc proc "$1/proc"
    mount --rbind /dev "$1/dev"
    mount --bind "$2" "$1/kept"
    chroot "$1" "${@:3}"
    exit' - "$root" "$kept" \
    env -i --chdir=/foothold PATH=/usr/sbin:/usr/bin HOME=/root LANG=C.UTF-8 CCACHE_DIR=/kept/ccache \
    CMAKE_BUILD_PARALLEL_LEVEL="$CMAKE_BUILD_PARALLEL_LEVEL" "$@"
}

# step COMMAND...
step() {
  in_root "$@" 2>&1 | tee -a "$kept/log" >"$work/step.log" || fail "$*; build-debian13/log has the rest"
  passed "$*, by $SECONDS s"
}

make_root
step ./run demo
step ./run test
step ./run test window
step apt-get install -y -qq --no-install-recommends xauth
step xvfb-run -a ./run demo --frames 300 --screenshot /kept/window.png
! grep -E ': warning: .*\[-W' "$kept/log" || fail "Debian 13's compiler warns"
passed "Debian $(<"$root/etc/debian_version") builds it without a warning"
