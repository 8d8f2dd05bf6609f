#!/usr/bin/env bash
# `./run build` on a system that has no apt, made of a PATH without it. A stand-in for CMake notes that it was called.
source "$(dirname "$0")/../operations/common.sh"
install_missing "${BUILD_PACKAGES[@]}" "${PLAY_PACKAGES[@]}"

mkdir "$work/bin"
for program in bash dirname getconf ninja pkg-config flatc c++; do ln -s "$(command -v $program)" "$work/bin"; done
printf '#!/bin/sh\necho "cmake $*"\n' >"$work/bin/cmake"
chmod +x "$work/bin/cmake"

# build [VARIABLE=VALUE...]
build() { env -i PATH="$work/bin" "$@" ./run build &>"$work/run.log"; }
said() { grep -qF -- "$1" "$work/run.log"; }

build && said "cmake --build" && ! said apt || fail "with everything here, it did not just build"
passed "with everything here, it builds"

rm "$work/bin/flatc"
! build PKG_CONFIG_LIBDIR="$work" && ! said "cmake --" || fail "it went on without flatc and SDL"
said "the pkg-config module sdl2 (Debian's libsdl2-dev)" || fail "SDL is not named"
! build && said "the program flatc (Debian's flatbuffers-compiler)" && (($(grep -c "Debian's" "$work/run.log") == 1)) ||
  fail "expected flatc alone to be named"
build FOOTHOLD_CHECK_PACKAGES=OFF && said "cmake --build" || fail "the check cannot be turned off"
ln -s "$(command -v flatc)" "$work/bin"
passed "it names what is missing, and only that"

mkdir -p "$work/other prefix/include"
touch "$work/other prefix/include/sodium.h"
! build CXXFLAGS=-nostdinc && said "the header sodium.h" || fail "a missing header is not named"
! build CXXFLAGS=-nostdinc CMAKE_PREFIX_PATH="/nowhere:$work/other prefix" && said zstd.h && ! said sodium ||
  fail "a header under CMAKE_PREFIX_PATH is not found"
passed "it looks for headers where the compiler and CMake do"
