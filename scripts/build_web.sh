#!/usr/bin/env bash
# Usage: scripts/build_web.sh [SOURCES...]
# Builds the npm package into build-web/. With a game's C++ sources, which define foothold::web_abilities, it also makes
# build-web/game.wasm.
set -euo pipefail
game=()
for source; do game+=("$(realpath -e "$source")"); done
cd "$(dirname "$0")/.."
source scripts/packages.sh
source scripts/node.sh

install_missing cmake ninja-build emscripten flatbuffers-compiler
use_node_tools

targets=(foothold_wasm)
((${#game[@]} == 0)) || targets+=(game_wasm)
emscripten=$(dirname "$(realpath "$(command -v emcc)")")
[[ -d $emscripten/cmake ]] || emscripten=/usr/share/emscripten
# Debian's Emscripten finds its own modules there.
export NODE_PATH=/usr/share/nodejs
configure_fetched build-web --toolchain "$emscripten/cmake/Modules/Platform/Emscripten.cmake" \
  -DCMAKE_BUILD_TYPE=MinSizeRel -DFOOTHOLD_PROGRAMS=OFF -DFOOTHOLD_HOST=OFF -DFOOTHOLD_INSTALL=OFF \
  -DFOOTHOLD_WARNINGS_AS_ERRORS=OFF -DFOOTHOLD_WEB_GAME="$(IFS=';' && echo "${game[*]}")"
cmake --build build-web --target "${targets[@]}" >&2

package=build-web/package
rm -rf "$package" build-web/foothold-*.tgz
tsc --project bindings/web --outDir "$package"
rm "$package"/{answer,dialer,module,peer,session,system}.d.ts # No public type refers to these.
esbuild bindings/web/src/index.ts --bundle --format=esm --minify --log-level=warning --outdir="$package"
esbuild bindings/web/src/node.ts --format=esm --log-level=warning --outdir="$package"
cp build-web/foothold.wasm bindings/web/{package.json,README.md} LICENSE "$package"
for library in box2d flatbuffers json sodium utf8cpp zstd; do
  printf '%s\n\n' "===== $(sed -n "s/^FOOTHOLD_${library}_TITLE:INTERNAL=//p" build-web/CMakeCache.txt)"
  cat "$(sed -n "s/^FOOTHOLD_${library}_LICENCE:INTERNAL=//p" build-web/CMakeCache.txt)"
done >"$package/THIRD-PARTY.txt"
(cd "$package" && npm pkg set version="$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' ../CMakeCache.txt)" &&
  echo "build-web/$(npm pack --silent --pack-destination ..)")
