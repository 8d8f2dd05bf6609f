#!/usr/bin/env bash
# Builds the core for each platform, runs the golden scenarios there and compares the hashes.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh

PLATFORMS=(gcc gcc-O0 clang-fast-math arm64 windows wasm)
GOLDEN=tests/determinism/golden.txt
# What the other compilers may see of this system's libraries: Box2D's source and two sets of headers.
PORTABLE=$PWD/build-core-libraries

usage() {
  echo "Usage: scripts/determinism.sh [PLATFORM...]  check these, or all of: ${PLATFORMS[*]}"
  echo "       scripts/determinism.sh --update       rewrite $GOLDEN from the gcc build"
}

# Prints "URI SUITE/COMPONENT" of the repository that this system gets Box2D from.
box2d_repository() {
  apt-cache madison libbox2d-dev | awk -F '|' '/Packages$/ && !seen++ { split($3, words, " "); print words[1], words[2] }'
}

# Through an apt state of its own, so that the system's sources stay as they are.
fetch_box2d_source() {
  local state=$PORTABLE/apt uri release
  [[ -n $(box2d_repository) ]] || as_root apt-get update -qq
  read -r uri release <<<"$(box2d_repository)"
  [[ -n $uri ]] || { echo "apt knows no repository with Box2D" >&2 && return 1; }
  rm -rf "$state"
  mkdir -p "$state"/{lists/partial,cache,parts,unpacked}
  echo "deb-src $uri ${release%/*} ${release##*/}" >"$state/sources.list"
  local apt=(apt-get -qq -o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts="$state/parts"
    -o Dir::State::Lists="$state/lists" -o Dir::Cache="$state/cache" -o APT::Sandbox::User="$(id -un)")
  "${apt[@]}" update
  (cd "$state" && "${apt[@]}" source --download-only box2d)
  tar -xf "$state"/box2d_*.orig.tar.* -C "$state/unpacked" --strip-components=1
  mv "$state/unpacked" "$PORTABLE/box2d"
  rm -rf "$state"
}

# Adds to `options` what makes a build independent of this system's compiled libraries.
use_portable_libraries() {
  [[ -d $PORTABLE/box2d ]] || fetch_box2d_source
  mkdir -p "$PORTABLE/include"
  ln -sfn /usr/include/nlohmann /usr/include/toml++ "$PORTABLE/include/"
  options+=(-DFOOTHOLD_BOX2D_SOURCE="$PORTABLE/box2d" -DFOOTHOLD_JSON_INCLUDE_DIR="$PORTABLE/include"
    -DFOOTHOLD_TOML_INCLUDE_DIR="$PORTABLE/include")
}

# Installs a platform's tools. Sets `options` for CMake and `command`, which runs the result.
prepare() {
  local program=$PWD/build-core-$1/tests/determinism/print_hashes
  options=(-DCMAKE_BUILD_TYPE=Release)
  command=("$program")
  install_missing "${CORE_PACKAGES[@]}"
  case $1 in
    gcc) options+=(-DCMAKE_CXX_COMPILER=g++) ;;
    gcc-O0) options=(-DCMAKE_CXX_COMPILER=g++ -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG=-O0) ;;
    clang-fast-math)
      install_missing clang
      options+=(-DCMAKE_CXX_COMPILER=clang++ "-DCMAKE_CXX_FLAGS=-ffast-math -march=native")
      ;;
    arm64)
      install_missing g++-aarch64-linux-gnu qemu-user
      options+=(-DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64
        -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ -DCMAKE_EXE_LINKER_FLAGS=-static)
      command=(qemu-aarch64 "$program")
      ;;
    windows)
      install_missing g++-mingw-w64-x86-64-posix wine64 wine
      options+=(-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix
        -DCMAKE_EXE_LINKER_FLAGS=-static)
      # The overrides stop a new prefix from offering to download Mono and Gecko.
      command=(env WINEPREFIX="$PWD/build-core-$1/wine" WINEDEBUG=-all "WINEDLLOVERRIDES=mscoree,mshtml="
        wine "$program.exe")
      ;;
    wasm)
      install_missing emscripten nodejs
      export NODE_PATH=/usr/share/nodejs
      options+=(-DCMAKE_TOOLCHAIN_FILE=/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake
        -DCMAKE_CXX_FLAGS=-fexceptions "-DCMAKE_EXE_LINKER_FLAGS=-O1 -sSINGLE_FILE=1 -sNODERAWFS=1 -sALLOW_MEMORY_GROWTH=1")
      command=(node "$program.js")
      ;;
    *) usage >&2 && exit 2 ;;
  esac
  [[ $1 == gcc* ]] || use_portable_libraries
}

# Leaves the platform's hashes in build-core-PLATFORM/hashes.txt.
compute_hashes() {
  local folder=build-core-$1 options command
  prepare "$1"
  cmake -S . -B "$folder" -G Ninja --log-level=WARNING -DFOOTHOLD_CORE_ONLY=ON -DFOOTHOLD_TESTS=ON \
    -DFOOTHOLD_WARNINGS_AS_ERRORS="${FOOTHOLD_WARNINGS_AS_ERRORS:-OFF}" "${options[@]}"
  cmake --build "$folder"
  timeout 600 "${command[@]}" | tr -d '\r' >"$folder/hashes.txt"
}

use_ccache
case ${1:-} in
  -h | --help) usage ;;
  --update)
    compute_hashes gcc >&2
    cp build-core-gcc/hashes.txt "$GOLDEN"
    ;;
  *)
    (($# > 0)) || set -- "${PLATFORMS[@]}"
    status=0
    for platform; do
      compute_hashes "$platform" >&2
      if diff "$GOLDEN" "build-core-$platform/hashes.txt"; then
        echo "$platform: all $(wc -l <"$GOLDEN") scenarios match"
      else
        echo "$platform: DIFFERS from $GOLDEN"
        status=1
      fi
    done
    exit $status
    ;;
esac
