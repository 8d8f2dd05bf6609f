#!/usr/bin/env bash
# A game that takes Foothold with FetchContent from a git URL, or with add_subdirectory.
source "$(dirname "$0")/common.sh"
clone=$work/fetched/foothold-src

# The files as they are now, committed or not.
make_repository() {
  mkdir "$work/origin"
  tar -c --anchored --exclude='./build*' --exclude=./{.git,node_modules} --exclude=./.cache . | tar -x -C "$work/origin"
  local git=(git -C "$work/origin" -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false)
  "${git[@]}" init --quiet --initial-branch=main
  "${git[@]}" add --all
  "${git[@]}" commit --quiet --message Snapshot
}

# configure FOLDER OPTIONS...
configure() {
  quietly "configuring the game" cmake -S tests/package/from_source -B "$1" -G Ninja -DCMAKE_BUILD_TYPE=Release \
    -DFOOTHOLD_WARNINGS_AS_ERRORS="${FOOTHOLD_WARNINGS_AS_ERRORS:-OFF}" "${@:2}"
}

check_fetch_content() {
  local fetch=(-DURL="file://$work/origin" -DFETCHCONTENT_BASE_DIR="$work/fetched")
  configure "$work/first" "${fetch[@]}"
  # From this folder the sources have the same paths as in the checkout's build/, so ccache knows most of them.
  configure "$clone/build" "${fetch[@]}"
  quietly "building the game" cmake --build "$clone/build"
  expect_output "saw the guest jump" "$clone/build/hosting"
  expect_output "$version" "$clone/build/version"

  ! grep -iE '^_*(gtest|benchmark|cli11|spdlog|httplib|asio|sdl|imgui)' "$clone/build/CMakeCache.txt" ||
    fail "it looked for packages that only programs and tests need"
  ! find "$work/fetched/foothold-build" -type f -executable ! -name 'libfoothold.so*' | grep . ||
    fail "it built programs"
  quietly "installing the game" cmake --install "$clone/build" --prefix "$work/game"
  [[ ! -e $work/game ]] || fail "installing the game installs Foothold too"
  passed "through a git URL, a server and a client play, and nothing else is built"
}

check_add_subdirectory() {
  rm -rf "$clone/build"
  configure "$clone/build" -DCHECKOUT="$clone" -DFOOTHOLD_HOST=ON
  quietly "building the dedicated server" cmake --build "$clone/build" --target race_tools
  expect_output "$version" "$clone/build/race_tools" --version
  passed "through add_subdirectory, FOOTHOLD_HOST gives a dedicated server"
}

make_repository
use_ccache
export CCACHE_BASEDIR=$clone
check_fetch_content
check_add_subdirectory
