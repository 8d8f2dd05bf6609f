#!/usr/bin/env bash
# Usage: scripts/build_windows.sh [-DOPTION=VALUE...] [TARGET...]
# Cross-builds the programs and the C library, or these targets, into build-windows/bin/.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh
source scripts/wine.sh

options=(-DFOOTHOLD_WARNINGS_AS_ERRORS="${FOOTHOLD_WARNINGS_AS_ERRORS:-OFF}")
while [[ ${1:-} == -D* ]]; do options+=("$1") && shift; done

# The system's own compiler builds flatc, where the packaged one is not of the pinned version.
install_missing cmake ninja-build g++ flatbuffers-compiler "${MINGW_PACKAGES[@]}"
if command -v apt-get >/dev/null; then
  sources=$(scripts/dependency_sources.sh)
  options+=(-C "$sources")
fi
use_ccache
export CMAKE_C_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER:-}
cmake --preset windows --log-level=WARNING "${options[@]}" >&2
cmake --build --preset windows --target "${@:-all}" >&2
