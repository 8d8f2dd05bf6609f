# The tools of package.json. For other scripts to source, after packages.sh.

# Installs them if they are missing or stale, puts them on the PATH, and writes the TypeScript that is generated.
use_node_tools() {
  command -v npm >/dev/null || install_missing nodejs npm
  install_missing python3
  if ! cmp -s package-lock.json node_modules/.installed; then
    npm ci --ignore-scripts --no-audit --no-fund >&2
    cp package-lock.json node_modules/.installed
  fi
  PATH=$PWD/node_modules/.bin:$PATH
  bindings/generate/typescript.py
}

# Bundles the demo page into build-web/site/, with the package and the game.wasm that are built.
build_site() {
  esbuild examples/web/page/main.ts --bundle --format=esm --minify --log-level=warning --outdir=build-web/site \
    --alias:foothold=./build-web/package/index.js
  cp examples/web/page/{index.html,style.css} build-web/package/foothold.wasm build-web/site
  cp build-web/game.wasm build-web/site/coop.wasm
}

# compile_for_node FILE: prints the path of a TypeScript program as one file of JavaScript.
compile_for_node() {
  local output
  output=build-web/node/$(basename "$1" .ts).mjs
  esbuild "$1" --bundle --platform=node --format=esm --packages=external --log-level=warning --outfile="$output" \
    --tsconfig-raw='{}' --sourcemap=inline && echo "$output"
}
