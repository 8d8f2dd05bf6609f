#!/usr/bin/env bash
# Configures Foothold against made-up packages: of wrong versions, and laid out as vcpkg has them.
set -euo pipefail
cd "$(dirname "$0")/../.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
  printf 'FAILED: %s\n' "$*" >&2
  cat "$work/log" >&2
  exit 1
}

# put FILE LINE...
put() {
  mkdir -p "$(dirname "$work/$1")"
  printf '%s\n' "${@:2}" >"$work/$1"
}

# package PREFIX NAME TARGET [VERSION]
package() {
  put "$1/share/$2/$2-config.cmake" "add_library($3 INTERFACE IMPORTED)" \
    "target_include_directories($3 INTERFACE $work/$1/include)" "target_compile_definitions($3 INTERFACE FROM_${2//-/_})"
  mkdir -p "$work/$1/include"
  [[ -z ${4:-} ]] ||
    put "$1/share/$2/$2-config-version.cmake" "set(PACKAGE_VERSION $4)" "set(PACKAGE_VERSION_COMPATIBLE TRUE)"
}

# enet_header PREFIX MAJOR MINOR PATCH
enet_header() {
  put "$1/include/enet/enet.h" "#define ENET_VERSION_MAJOR $2" "#define ENET_VERSION_MINOR $3" "#define ENET_VERSION_PATCH $4"
}

configure() { cmake -S . -B "$work/build" -G Ninja -DFOOTHOLD_TESTS=OFF "$@" >"$work/log" 2>&1; }

afresh() { rm -f "$work/build/CMakeCache.txt"; }

accepted() { configure "$@" || fail "it refused $*"; }

refused() { ! configure "$@" || fail "it accepted $*"; }

# CMake wraps its messages.
said() { [[ $(tr -s ' \n' ' ' <"$work/log") == *"$1"* ]] || fail "it did not say: $1"; }

check_box2d_3() {
  package three box2d box2d::box2d 3.1.1
  refused -DCMAKE_PREFIX_PATH="$work/three"
  said "Foothold needs Box2D 2.4.1 or later, below 2.5, but found 3.1.1 in $work/three"
  said "-DFOOTHOLD_FETCH_DEPENDENCIES=ON"
  refused -DFOOTHOLD_CORE_ONLY=ON
  said "found 3.1.1"
  # The advice works in the same build folder.
  package two box2d box2d::box2d 2.4.2
  accepted -DFOOTHOLD_CORE_ONLY=OFF -DCMAKE_PREFIX_PATH="$work/two;$work/three"
}

check_every_problem_is_named() {
  put wrong/lib/pkgconfig/libenet.pc "Name: enet" "Description: a fork" "Version: 2.4.8"
  put wrong/include/toml++/toml.h
  put wrong/include/toml++/impl/version.h "#define TOML_LIB_MAJOR 2" "#define TOML_LIB_MINOR 5" "#define TOML_LIB_PATCH 0"
  put wrong/include/asio.hpp
  put wrong/include/asio/version.hpp "#define ASIO_VERSION_HPP" "#define ASIO_VERSION 101202 // 1.12.2"
  refused -DCMAKE_PREFIX_PATH="$work/wrong" -DCMAKE_DISABLE_FIND_PACKAGE_spdlog=ON
  said "ENet 1.3.17 or later, below 1.4, but found 2.4.8"
  said "toml++ 3.3 or later, below 4, but found 2.5.0"
  said "Asio 1.22 or later, below 2, but found 1.12.2"
  said "spdlog 1.10 or later, below 2, and found none"
  accepted -DCMAKE_PREFIX_PATH= -DCMAKE_DISABLE_FIND_PACKAGE_spdlog=OFF
}

check_without_pkg_config() {
  package vcpkg unofficial-enet unofficial::enet::enet
  package vcpkg unofficial-sodium unofficial-sodium::sodium
  package vcpkg httplib httplib::httplib 0.20.1
  enet_header vcpkg 1 3 13
  refused -DCMAKE_PREFIX_PATH="$work/vcpkg" -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON
  said "ENet 1.3.17 or later, below 1.4, but found 1.3.13"
  enet_header vcpkg 1 3 18
  accepted
  for name in unofficial_enet unofficial_sodium httplib; do
    grep -q "DFROM_$name" "$work/build/build.ninja" || fail "the package $name is not used"
  done
}

check_flatc() {
  put flatc '#!/bin/sh' 'echo flatc version 1.12.0'
  chmod +x "$work/flatc"
  refused -DFOOTHOLD_FLATC="$work/flatc"
  said "does not run here as flatc"
}

check_source_folder() {
  refused -DFOOTHOLD_CORE_ONLY=ON -DFOOTHOLD_FETCH_DEPENDENCIES=ON -DFETCHCONTENT_FULLY_DISCONNECTED=ON \
    -DFETCHCONTENT_SOURCE_DIR_FOOTHOLD_BOX2D="$work"
  said "$work is not the source of Box2D 2.4.1"
}

for check in box2d_3 every_problem_is_named without_pkg_config flatc source_folder; do
  afresh
  "check_$check"
  echo "passed: $check"
done
