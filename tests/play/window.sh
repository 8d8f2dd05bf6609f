#!/usr/bin/env bash
# Plays foothold-play under Xvfb with synthetic keys, against a real server. It asserts on where the server says
# that the character is, and each key is held until that is so: a slow machine only takes longer.
source "$(dirname "$0")/../operations/common.sh"
install_missing xvfb xdotool

# A floor, a wall at x = 6, and a one-way platform 2 m up beside the wall.
cat >"$work/level.json" <<'JSON'
{"spawns": [[0, 0]], "shapes": [
  {"kind": "solid", "box": [-9, -1, 9, 0]},
  {"kind": "solid", "box": [6, 0, 9, 9]},
  {"kind": "one_way", "line": [[3, 2], [6, 2]]}]}
JSON

Xvfb -displayfd 3 -screen 0 800x600x24 -nolisten tcp 3>"$work/display" 2>"$work/xvfb.log" &
xvfb=$!
# Asked to stop, it removes its socket.
trap 'kill "$xvfb" && wait "$xvfb" || true; on_exit' EXIT
await "a display" test -s "$work/display"
DISPLAY=:$(<"$work/display")
export DISPLAY SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software

build/bin/foothold-server --listen 127.0.0.1:0 --level "$work/level.json" --max-players 1 --log-format json \
  --record "$work/recordings" 2>"$work/server.log" &
server=$!
await "the server" grep -qs '"address"' "$work/server.log"
address=$(json_field address <"$work/server.log")

# open_window NAME FLAGS...: the window's trace goes to NAME.log.
open_window() {
  trace=$work/$1.log
  touch "$trace"
  build/bin/foothold-play --width 640 --height 360 --trace "${@:2}" >"$trace" &
  window=$!
}
# The last line may be half written.
shows() { [[ $(tail -n 2 "$trace") == *$1* ]]; }
happened() { grep -q "\"events\":\[[^]]*\"$1\"" "$trace"; }
rests_at() { shows "\"mode\":\"idle\",\"position\":[[]$1],\"confirmed\":[[]$1]"; }

open_window player --connect "$address" --rtt 100 --screenshot "$work/last.png"
await "the character to appear" rests_at 0.000000,0.000000
xdotool search --sync --name '^Foothold$' windowfocus --sync

xdotool keydown Right
await "a run to the wall" shows '"confirmed":[[]5.750000,0.000000]'
xdotool keyup Right
happened footstep || fail "there were no footsteps"
passed "ran to the wall"

xdotool keydown space
await "a landing on the platform" rests_at 5.750000,2.000000
xdotool keyup space
happened jumped && ! happened dropped || fail "expected a jump, and no drop yet"
passed "jumped up through the one-way platform"

# A release and a press that reach the same tick are no press, so it may take another.
drop() { rests_at 5.750000,2.000000 && xdotool key space; happened dropped && rests_at 5.750000,0.000000; }
xdotool keydown Down
await "a drop to the floor" drop
xdotool keyup Down
passed "dropped back through it"

player=$window
open_window latecomer --connect "$address"
await "a refusal" shows "Refused: $address: the server is full"
kill "$window"
wait "$window" || fail "the refused window did not close cleanly"
passed "a second window was refused, with the reason"

open_window spectator --connect "$address" --spectate
await "a spectator to see the player" shows '"position":[[]5.750000,0.000000]'
kill "$window"
wait "$window" || fail "the spectator's window did not close cleanly"
passed "a spectator watched the full server"

trace=$work/player.log
kill -INT "$server"
await "word of the shutdown" shows "Disconnected: $address: the server shut down"
passed "the shutdown showed, with the reason"

xdotool search --sync --name '^Foothold$' windowfocus --sync windowsize --sync 700 500
xdotool key Escape
wait "$player" || fail "the window did not close cleanly"
# A PNG's width and height are its bytes 16 to 23.
size=$(od -An -tu4 --endian=big -j16 -N8 "$work/last.png" | xargs)
[[ $size == "700 500" ]] || fail "the resized window's picture is $size"
passed "resized, closed, and saved its last frame"

wait "$server"
open_window replay --replay "$work"/recordings/*
xdotool search --sync --name '^Foothold$' windowfocus --sync key bracketright bracketright bracketright
await "the drop in the recording" happened dropped
xdotool key Escape
wait "$window" || fail "the recording's window did not close cleanly"
passed "replayed the server's recording"

# The first player has a crate and a wall on its right. The second has a wall on its left.
cat >"$work/yard.json" <<'JSON'
{"spawns": [[0, 0], [-1, 0]], "objects": [{"kind": "crate", "box": [1, 0, 2, 1]}], "shapes": [
  {"kind": "solid", "box": [-9, -1, 9, 0]},
  {"kind": "solid", "box": [-9, 0, -3, 9]},
  {"kind": "solid", "box": [3, 0, 9, 9]}]}
JSON
printf '[contact]\nenabled = true\n' >"$work/contact.toml"
open_window two --players 2 --level "$work/yard.json" --config "$work/contact.toml"
xdotool search --sync --name '^Foothold$' windowfocus --sync keydown d keydown Left
await "both to reach their walls" shows '"second":[[]-2.750000,0.000000],"objects":[[][[]2.500000,0.500000]]'
xdotool keyup d keyup Left key Escape
wait "$window" || fail "the two players' window did not close cleanly"
passed "two played on one keyboard, and one shoved a crate"
