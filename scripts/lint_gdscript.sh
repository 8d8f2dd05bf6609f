#!/usr/bin/env bash
# Usage: scripts/lint_gdscript.sh
# Checks all GDScript with Godot's own analyser, with every warning an error, and that no line is too long.
set -euo pipefail
cd "$(dirname "$0")/.."

godot=$(scripts/find_godot.sh)
headers=$(scripts/godot_headers.sh)
project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
export XDG_{DATA,CONFIG,CACHE}_HOME=$project/.home

mkdir -p "$project"/{addons,tests}
cp -r examples/godot/. scripts/lint_gdscript.gd "$project"
cp -r bindings/godot/addon "$project/addons/foothold"
cp -r tests/godot/{*.gd,cases,fixtures} "$project/tests"
# A script with the extension's methods stands in for it, so that nothing has to be built.
rm "$project/addons/foothold/foothold.gdextension"
{
  echo "class_name FootholdNative"
  sed -n 's/^ *{"\([a-z_]*\)",.*/static func \1(..._arguments: Array) -> Variant: return null/p' \
    "$headers/methods.inc" bindings/godot/native/methods.cpp
} >"$project/native.gd"

"$godot" --headless --quiet --path "$project" --import >/dev/null 2>&1
"$godot" --headless --no-header --path "$project" --script lint_gdscript.gd
