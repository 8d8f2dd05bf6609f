#!/usr/bin/env bash
# Builds the core for each platform, runs the golden scenarios there and compares the hashes.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh
source scripts/wine.sh

PLATFORMS=(gcc gcc-O0 clang-fast-math arm64 windows wasm)
GOLDEN=tests/determinism/golden.txt

usage() {
  echo "Usage: scripts/determinism.sh [PLATFORM...]  check these, or all of: ${PLATFORMS[*]}"
  echo "       scripts/determinism.sh --update       rewrite $GOLDEN from the gcc build"
}

# Installs a platform's tools. Sets `options` for CMake and `command`, which runs the result.
prepare() {
  local program=$PWD/build-core-$1/tests/determinism/print_hashes sources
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
      install_missing "${MINGW_PACKAGES[@]}"
      use_wine "$PWD/build-wine"
      options+=(--toolchain cmake/toolchains/mingw-w64.cmake)
      command=(wine "$program.exe")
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
  # The other compilers cannot use this system's compiled libraries.
  if [[ $1 != gcc* ]]; then
    sources=$(scripts/dependency_sources.sh box2d json toml utf8cpp)
    options+=(-C "$sources")
  fi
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
