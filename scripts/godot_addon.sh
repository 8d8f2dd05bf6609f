#!/usr/bin/env bash
# Usage: scripts/godot_addon.sh
# Builds the Godot add-on for Linux and Windows, with its dependencies inside, and prints the path of its archive.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh

install_missing cmake ninja-build g++ flatbuffers-compiler python3
headers=$(scripts/godot_headers.sh)
# The SDK's build folder and options, so that the two share their objects.
configure_fetched build-sdk -DCMAKE_BUILD_TYPE=Release -DFOOTHOLD_PROGRAMS=OFF -DFOOTHOLD_HOST=OFF \
  -DFOOTHOLD_GODOT_HEADERS="$headers"
cmake --build build-sdk --target foothold_godot >&2
scripts/build_windows.sh -DFOOTHOLD_GODOT_HEADERS="$headers" foothold_godot
bindings/sdk/godot.py --linux build-sdk --windows build-windows --output build-godot
