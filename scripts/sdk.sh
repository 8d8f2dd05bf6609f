#!/usr/bin/env bash
# Builds the C library for Linux and Windows, with its dependencies inside, and packs the engine SDK.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh

usage() {
  echo "Usage: scripts/sdk.sh [--ios LIBRARY]"
  echo "Packs build-sdk/foothold-sdk-VERSION.zip, and prints its path. LIBRARY is a libfoothold.a built on a Mac."
}

case $#:${1:-} in
  0:) ;;
  2:--ios) [[ -f $2 ]] || { echo "$2: there is no such file" >&2 && exit 2; } ;;
  1:-h | 1:--help) usage && exit ;;
  *) usage >&2 && exit 2 ;;
esac

install_missing cmake ninja-build g++ flatbuffers-compiler llvm python3
configure_fetched build-sdk -DCMAKE_BUILD_TYPE=Release -DFOOTHOLD_PROGRAMS=OFF -DFOOTHOLD_HOST=OFF
cmake --build build-sdk >&2
scripts/build_windows.sh foothold_c
bindings/sdk/pack.py --linux build-sdk --windows build-windows --output build-sdk "$@"
