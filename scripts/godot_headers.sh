#!/usr/bin/env bash
# Usage: scripts/godot_headers.sh
# Writes what the Godot extension includes, Godot's own C interface and the generated glue, and prints their folder.
set -euo pipefail
cd "$(dirname "$0")/.."

folder=$PWD/build-godot/include
mkdir -p "$folder"
if [[ ! -f $folder/gdextension_interface.h ]]; then
  godot=$(scripts/find_godot.sh)
  (cd "$folder" && "$godot" --headless --quiet --dump-gdextension-interface) >&2
fi
bindings/generate/godot_glue.py "$folder"
echo "$folder"
