#!/usr/bin/env bash
# Usage: dedicated.sh BOTS SERVER... Plays against a game's own dedicated server, whose `on_join` greets the player.
source "$(dirname "$0")/../package/common.sh"

status=0
"${@:2}" --room-size 0 2>"$work/refusal" || status=$?
((status == 2)) && grep -q -- --room-size "$work/refusal" || fail "a bad flag was not refused"

start_server "${@:2}"
quietly "a bot's match" "$1" --connect "$address" --count 1 --seconds 1
stop_server
grep -q "the game greets player 1, with 1 goal" "$work/server.log" || fail "the game's hook or level was not used"
grep -q " joined " "$work/server.log" || fail "the server's own log is missing"
passed "a game's own dedicated server takes the flags, runs its hook, logs, and stops on a signal"
