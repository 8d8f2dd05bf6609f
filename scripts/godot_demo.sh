#!/usr/bin/env bash
# Plays examples/godot, from a copy in build-godot/sample/ that has the add-on. Flags go to Godot, so --editor opens it.
# Without a display, it joins a real server by itself, among bots.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh

godot=$(scripts/find_godot.sh)
sample=$PWD/build-godot/sample
mkdir -p "$sample/addons/foothold/bin"
cp -ru examples/godot/. "$sample"
cp -ru bindings/godot/addon/. "$sample/addons/foothold"
cp -u --remove-destination build/lib/libfoothold_godot.so "$sample/addons/foothold/bin"

echo "Importing the sample into $sample" >&2
# Godot may crash if it quits while it is still documenting an extension that it has just found.
"$godot" --headless --quiet --path "$sample" --import --frame-delay 1000 >&2
if has_display || (($# > 0)); then exec "$godot" --path "$sample" "$@"; fi
exec tests/godot/online.sh "$sample"
