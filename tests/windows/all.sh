#!/usr/bin/env bash
# Cross-builds everything, and runs the portable suites and the programs under Wine.
source "$(dirname "$0")/common.sh"

# CMake looks for Wine when it configures.
install_missing "${WINE_PACKAGES[@]}"
scripts/build_windows.sh -DFOOTHOLD_TESTS=ON
start_wine
ctest --preset windows --parallel "$CMAKE_BUILD_PARALLEL_LEVEL"
tests/windows/programs.sh
