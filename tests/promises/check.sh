#!/usr/bin/env bash
# Installs build/, and holds it to what each release in releases/ promised. It needs no git history.
source "$(dirname "$0")/../package/common.sh"
prefix=$work/prefix
libraries=$prefix/$(sed -n 's/^CMAKE_INSTALL_LIBDIR:PATH=//p' build/CMakeCache.txt)
use_ccache

# build_project NAME: builds a copy of that folder of the release, in $work/NAME/build.
build_project() {
  rm -rf "${work:?}/$1" && cp -r "$release/$1" "$work/$1"
  quietly "configuring the $1 of $release" cmake -S "$work/$1" -B "$work/$1/build" -G Ninja -DCMAKE_PREFIX_PATH="$prefix"
  CCACHE_BASEDIR=$work quietly "building the $1 of $release" cmake --build "$work/$1/build"
}

# As a game that was compiled back then, and is given today's library.
check_c_program() {
  quietly "building the C program" cc -std=c99 -I "$release/include" "$release/old_game.c" -L "$libraries" -lfoothold \
    -o "$work/old_game"
  expect_output "all as promised" env -C "$release/stored" LD_LIBRARY_PATH="$libraries" "$work/old_game"
  passed "a C program with the headers of ${release##*/} runs on today's library"
}

quietly "installing" cmake --install build --prefix "$prefix"
quietly "installing the window" cmake --install build --prefix "$prefix" --component play
for release in "$PWD"/tests/promises/releases/*; do
  # Debian's own Python has Clang's bindings.
  /usr/bin/python3 -B tests/promises/facts.py check "$prefix" "$release" || fail "a promise of $release is broken"
  check_c_program
  # shellcheck source=tests/promises/releases/0.1.0/play_examples.sh
  source "$release/play_examples.sh"
  passed "the examples and the guide's game of ${release##*/} build and run, unchanged"
done
