#!/usr/bin/env bash
# Usage: tools.sh GAME FOOTHOLD. Runs the tools of tools_game.c.
game=$(realpath "$1")
foothold=$(realpath "$2")
source "$(dirname "$0")/../package/common.sh"

expect_output '"desyncs": 0' "$game" netsim --players 2 --seconds 6 --link mobile --record "$work/matches" --json \
  2>"$work/netsim.log"
grep -q "a bot says ready" "$work/netsim.log" || fail "the game's bot or its hook was not used"
expect_output "are as recorded" "$game" replay verify "$work"/matches/*
! "$foothold" replay verify "$work"/matches/* &>"$work/stock.log" || fail "the ability made no difference"
passed "a game in C has its abilities, hooks and bots in the tools"
