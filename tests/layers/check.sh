#!/usr/bin/env bash
# Shows that scripts/check_layers.py fails on each kind of wrong include.
source "$(dirname "$0")/../operations/common.sh"

# expect_refusal TEXT FILE INCLUDED: adds that include to a copy of the source.
expect_refusal() {
  rm -rf "$work/tree" && mkdir "$work/tree" && cp -r bindings cli client server shared tools "$work/tree"
  echo "#include $3" >>"$work/tree/$2"
  ! scripts/check_layers.py "$work/tree" >"$work/layers.log" || fail "$2 may include $3"
  grep -q "$1" "$work/layers.log" || fail "expected \"$1\""
}

expect_refusal "may not include" shared/net/transport/reason.cpp '"shared/net/protocol/protocol.hpp"'
expect_refusal "may not include" client/match.cpp '<foothold/server.hpp>'
expect_refusal "folders include each other" server/recording/room_recording.cpp '"server/room/hooks.hpp"'
expect_refusal "files include each other" server/lobby/seats.cpp '"lobby.hpp"'
passed "the check of the layers refuses wrong-way includes and cycles"
