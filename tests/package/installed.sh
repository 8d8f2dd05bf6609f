#!/usr/bin/env bash
# Installs build/, and uses the package as a game would: every example, the guide, the .deb and the archive.
source "$(dirname "$0")/common.sh"
prefix=$work/prefix
libraries=$prefix/$(sed -n 's/^CMAKE_INSTALL_LIBDIR:PATH=//p' build/CMakeCache.txt)
examples=$work/examples/build

# build_game FOLDER [OPTIONS]: as linkers other than Debian's GCC do, it keeps every library that it is given.
build_game() {
  quietly "configuring $1" cmake -S "$1" -B "$1/build" -G Ninja -DCMAKE_PREFIX_PATH="$prefix" \
    -DCMAKE_CXX_FLAGS="-Wall -Wextra -Wpedantic -Wshadow -Werror" -DCMAKE_EXE_LINKER_FLAGS=-Wl,--no-as-needed "${@:2}"
  quietly "building $1" cmake --build "$1/build"
}

check_install() {
  quietly "installing" cmake --install build --prefix "$work/first place"
  mv "$work/first place" "$prefix"
  ! grep -rIlF -e "$PWD" -e "first place" "$prefix" || fail "these name the checkout, or where they were installed"
  for program in foothold foothold-bots foothold-server; do expect_output "$version" "$prefix/bin/$program" --version; done
  printf '%s\n' "$prefix"/include/foothold/*.hpp |
    xargs -d '\n' -n 1 -P "$CMAKE_BUILD_PARALLEL_LEVEL" "${CXX:-c++}" -std=c++20 -fsyntax-only -I "$prefix/include" \
      -x c++ /dev/null -include || fail "a header does not compile alone"
  passed "the package can be moved, and each header compiles alone"
}

check_c_library() {
  cp -r tests/package/c_only "$work"
  build_game "$work/c_only" -DCMAKE_DISABLE_FIND_PACKAGE_{box2d,PkgConfig}=ON
  expect_output "$version" "$work/c_only/build/version"

  local flags
  flags=$(PKG_CONFIG_PATH=$libraries/pkgconfig pkg-config --cflags --libs "foothold = $version")
  quietly "building with pkg-config" cc "$work/c_only/version.c" $flags -o "$work/version"
  expect_output "$version" env LD_LIBRARY_PATH="$libraries" "$work/version"
  passed "C finds the library through CMake and pkg-config"
}

# Whether a program holds, or would load, anything of ENet or libsodium.
has_networking() { { nm "$1" && ldd "$1"; } | grep -E 'enet|sodium' >/dev/null; }

check_examples() {
  cp -r examples "$work"
  build_game "$work/examples"
  expect_output landed "$examples/controller/controller"
  has_networking "$examples/client/client" || fail "networking goes unnoticed"
  ! has_networking "$examples/controller/controller" || fail "the controller alone has networking linked"
  expect_output " 0 desyncs" "$examples/double_jump/double_jump"
  (($(wc -l <examples/double_jump/main.cpp) < 100)) || fail "the double jump takes 100 lines or more"
  expect_output " 0 corrections and 0 desyncs" "$examples/rope/rope"
  expect_output "saw the guest jump" "$examples/hosting/hosting"
  expect_output "3 finished" "$examples/race/race"
  expect_output "Solved over a 150 ms link with 5% loss; 0 desyncs" "$examples/coop/coop_match"
  expect_output "Finished over a 150 ms link with 5% loss; 0 desyncs" "$examples/arena/arena_match"
  expect_output '"desyncs": 0' "$examples/lobby/lobby" netsim --players 5 --seconds 30 --link mobile \
    --record "$work/lobby" --json
  compgen -G "$work/lobby/*match*" >/dev/null || fail "the lobby began no match"

  start_server "$prefix/bin/foothold-server"
  expect_output "the server agrees" "$examples/client/client" "$address"
  expect_output "the server agrees" "$examples/client_c/client_c" "$address"
  quietly "building the C# client" mcs -unsafe -out:"$work/Client.exe" "$work/examples/client_csharp/Client.cs" \
    "-recurse:$prefix/share/foothold/csharp/*.cs"
  expect_output "the server agrees" env LD_LIBRARY_PATH="$libraries" mono "$work/Client.exe" "$address"
  expect_output "the server agrees" "$examples/client_c/client_c" "$address"
  stop_server

  start_server "$examples/race/race_tools" server
  expect_output "3 finished" "$examples/race/race" "$address"
  stop_server

  start_server "$examples/arena/arena" server --record "$work/arena"
  expect_output '"connected": 8, "characters": 8, "spectators": 2,' "$examples/arena/arena" bots --connect "$address" \
    --count 8 --spectators 2 --seconds 4 --json
  stop_server
  for file in "$work"/arena/*; do expect_output "are as recorded" "$examples/arena/arena" replay verify "$file"; done
  passed "every example builds and runs"
}

check_without_host_libraries() {
  local configure=(cmake -G Ninja -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_DISABLE_FIND_PACKAGE_spdlog=ON)
  quietly "a server in a game needs spdlog" "${configure[@]}" -S "$work/examples/hosting" -B "$work/hosting"
  ! "${configure[@]}" -S "$work/examples/race" -B "$work/race" >"$work/step.log" 2>&1 &&
    grep -q "There is no Foothold::tools" "$work/step.log" || fail "a missing Foothold::tools is not explained"
  passed "only Foothold::host and Foothold::tools need their libraries"
}

# Each block of the page that begins with a file's name is that file, and the block of text is the output.
check_guide() {
  mkdir "$work/guide"
  awk -v folder="$work/guide" '
    /^```/ { file = ($0 == "```text") ? "expected" : ""; opened = ($0 != "```"); next }
    opened && /^(\/\/|#) [A-Za-z]+\.[a-z]+$/ { file = $2 }
    { opened = 0 }
    file { print > (folder "/" file) }' docs/first-game.md
  build_game "$work/guide"
  local game=$work/guide/build/coins level=$work/guide/level.json
  start_server "$game" server --level "$level"
  expect_output "$(<"$work/guide/expected")" "$work/guide/build/client" "$address"
  expect_output '"desyncs": 0' "$game" bots --connect "$address" --count 8 --seconds 3 --json
  stop_server
  expect_output '"desyncs": 0' "$game" netsim --level "$level" --players 4 --seconds 10 --link awful --json
  if [[ -e $prefix/include/foothold/window.hpp ]]; then
    expect_output '"players":4' "$game" play --level "$level" --bots 3 --link mobile --frames 30 --json
  fi
  passed "the guide's game does what the guide says"
}

# expect_whole_package FOLDER
expect_whole_package() {
  diff <(files_in "$prefix") <(files_in "$1") || fail "$1 differs from what is installed"
  expect_output "$version" "$1/bin/foothold-server" --version
}

check_archive_and_deb() {
  quietly "packing" cpack --config build/CPackConfig.cmake -B "$work/packed"
  mkdir "$work/archive"
  tar -xf "$work"/packed/*.tar.gz -C "$work/archive" --strip-components=1
  expect_whole_package "$work/archive"
  dpkg-deb --extract "$work"/packed/*.deb "$work/deb"
  expect_whole_package "$work/deb/usr"

  quietly "apt would not install the .deb" apt-get install --simulate "$work"/packed/*.deb
  local depends library owner
  depends=" $(dpkg-deb --field "$work"/packed/*.deb Depends | tr ',' ' ') "
  [[ $depends == *" libenet7 "* ]] || fail "the .deb lacks what its programs load: $depends"
  for library in $(grep -o '/usr/lib/[^ ]*\.\(so\|a\)\b[^ ]*' "$examples/build.ninja" | sed 's/\.so\..*/.so/' | sort -u); do
    owner=$(dpkg-query --search "$library" | cut -d: -f1)
    [[ $depends == *" $owner "* ]] || fail "games link $library, but the .deb does not depend on $owner"
  done
  passed "the archive and the .deb hold the package, and the .deb depends on all that games link"
}

check_install
check_c_library
check_examples
check_without_host_libraries
check_guide
check_archive_and_deb
