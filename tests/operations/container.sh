#!/usr/bin/env bash
# Builds the image, and one with a game's own server, and plays on them with buildah and podman. It needs neither Docker nor a registry.
source "$(dirname "$0")/common.sh"
become_root "podman is run as root"
install_missing buildah podman runc mmdebstrap iptables curl

storage=(--root "$work/store" --runroot "$work/run" --storage-driver overlay)
podman() {
  command podman "${storage[@]}" --tmpdir "$work/tmp" --events-backend none --cgroup-manager cgroupfs \
    --runtime runc "$@"
}
# The cgroup and ulimit flags let it work where this machine is itself a container.
run() {
  podman run --pull never --cgroups=no-conmon --cgroup-parent=. --ulimit nofile=1024:1024 \
    --ulimit nproc=1024:1024 --read-only --cap-drop all --security-opt no-new-privileges "$@"
}
run_once() { run --rm --no-healthcheck "$@"; }
clean_up() {
  podman rm --all --force --time 0 >/dev/null 2>&1
  umount "$work/store/overlay" 2>/dev/null
}

make_base() {
  local sources=/etc/apt/sources.list.d/debian.sources mirror=()
  if grep -qs bookworm "$sources"; then mirror=("$sources"); fi
  mmdebstrap --variant=minbase bookworm "$work/base.tar" "${mirror[@]}" &>"$work/base.out" ||
    skip "no base image can be made: $(tail -n 3 "$work/base.out")"
  { podman import "$work/base.tar" localhost/base && run_once localhost/base true; } &>"$work/base.out" ||
    skip "this machine cannot run containers: $(tail -n 3 "$work/base.out")"
}

# build_image TAG OPTIONS AND FOLDER...
build_image() {
  local cache=()
  # What this machine has just compiled need not be compiled again.
  if command -v ccache >/dev/null && [[ -d $(ccache -k cache_dir) ]]; then
    cache=(--volume "$(ccache -k cache_dir):/root/.cache/ccache")
  fi
  # Only Docker's format has a health check.
  buildah "${storage[@]}" build --isolation chroot --format docker --pull-never --layers "${cache[@]}" \
    -t "localhost/$1" "${@:2}" &>"$work/build.log" || fail "the image $1 does not build"
  rm "$work/build.log"
  passed "$1 builds, by $SECONDS s: $(podman images --format '{{.Size}}' "localhost/$1")"
}

build_images() {
  local stock=(--build-arg BASE=localhost/base --build-arg CXX="${CXX:-c++}" --build-arg LANG="${LANG:-C}"
    --build-arg FOOTHOLD_WARNINGS_AS_ERRORS="${FOOTHOLD_WARNINGS_AS_ERRORS:-OFF}" -f docker/Dockerfile)
  build_image foothold "${stock[@]}" .
  build_image foothold-sdk "${stock[@]}" --target sdk .
  build_image arena -f "$PWD/docker/game.Dockerfile" --build-arg GAME=arena examples/arena
}

check_contents() {
  local found
  found=$(run_once --network none --entrypoint sh localhost/foothold -c \
    'id -u; for tool in curl c++ cmake; do command -v $tool; done; find /usr/include -type f')
  [[ $found == 10001 ]] || fail "expected user 10001, and no tools or headers: $found"
  local status=0
  run_once --network none localhost/foothold &>"$work/unkeyed.log" || status=$?
  ((status == 2)) || fail "with neither a key nor --open, the exit status is $status"
  passed "it is not root, holds no build tools, and is not open by default"
}

is_healthy() { podman healthcheck run server &>"$work/health.log"; }
has_players() { [[ $(curl -sf --noproxy '*' "http://$(podman port server 7778/tcp)/rooms") == '{"players":'$1,* ]]; }

make_key() {
  install -d -o 10001 "$work/keys"
  run_once --network none --volume "$work/keys:/keys" --entrypoint foothold localhost/foothold \
    token keygen -o /keys/key
}

# start_server IMAGE
start_server() {
  run --detach --name server --volume "$work/keys:/keys:ro" --env FOOTHOLD_KEY_FILE=/keys/key \
    --env FOOTHOLD_LISTEN_WEB=0.0.0.0:7779 --env FOOTHOLD_DRAIN_SECONDS=1 \
    --publish 127.0.0.1::7777/udp --publish 127.0.0.1::7778/tcp \
    "localhost/$1" &>"$work/podman.log" || fail "the server does not start"
  await "the health check to pass" is_healthy
  passed "the health check passes"
}

bots() {
  run_once --network host --volume "$work/keys:/keys:ro" "${bots_image[@]}" \
    --connect "$(podman port server 7777/udp)" --key-file /keys/key --json "$@"
}

check_play() {
  bots --count 8 --seconds 5 >"$work/report" 2>"$work/bots.log" || fail "the bots could not play"
  expect_good_play "$work/report" 8
  passed "bots play through $(podman port server 7777/udp)"
}

check_stop() {
  bots --count 2 --seconds 60 &>"$work/bots.log" &
  await "two players" has_players 2
  podman stop server &>"$work/podman.log" || fail "the server does not stop"
  podman logs server &>"$work/server.log"
  local status
  status=$(podman inspect --format '{{.State.ExitCode}}' server)
  ((status == 0)) || fail "podman stop gave exit status $status"
  wait $! || true
  grep -q "the server shut down" "$work/bots.log" || fail "the players were not told of the stop"
  passed "podman stop drains, and gives exit status 0"
}

make_base
build_images
check_contents
make_key
bots_image=(--entrypoint foothold-bots localhost/foothold)
start_server foothold
check_play
check_stop

podman rm server >/dev/null
bots_image=(--entrypoint game localhost/arena bots)
start_server arena
check_play
check_stop
