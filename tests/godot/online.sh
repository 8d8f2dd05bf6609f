#!/usr/bin/env bash
# Usage: tests/godot/online.sh PROJECT
# Saves the sample's level, serves it with foothold-server, and plays the sample there beside C++ bots.
project=$(realpath "$1")
source "$(dirname "$0")/common.sh"
enter_namespace "$project"
BOTS=3

expect_clean "saving the level" --path "$project" --script addons/foothold/save_level.gd -- res://main.tscn "$work/level.json"
start_server build/bin/foothold-server --level "$work/level.json" --config "$work/level.toml"
build/bin/foothold-bots --connect "$address" --count $BOTS --seconds 600 --json >"$work/bots.json" 2>"$work/bots.log" &
bots=$!
run_suites "$project" --max-fps 60 -- online --address="$address" --others=$BOTS
kill -INT $bots && wait $bots || fail "the bots did not play to the end"
expect_good_play "$work/bots.json" $BOTS
stop_server
passed "the sample jumps up through a one-way platform and drops back, on foothold-server, with no desync"
