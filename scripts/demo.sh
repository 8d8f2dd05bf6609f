#!/usr/bin/env bash
# A real server and 16 bots on the terrain level. With a display, you play among them through a slow, lossy link, and
# flags go to foothold-play. Without one, the bots get that link and report on it, and flags go to foothold-bots.
# With `coop` or `arena` first, it is that sample game: in its window with a display, and otherwise among its bots.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh

if [[ ${1:-} == coop || ${1:-} == arena ]]; then
  game=build/examples/$1/$1
  shift
  if has_display; then
    [[ " $* " =~ \ --(link|rtt|connect)[\ =] ]] || set -- --link mobile "$@"
    exec "$game" play "$@"
  fi
  (($# == 0)) || { echo "The flags are for the window, and there is no display." >&2; exit 2; }
  exec "${game}_match"
fi

if has_display; then
  program=foothold-play defaults=("--bots 16") server_flags=(--room-size 256) who="You join"
else
  program=foothold-bots defaults=("--count 16" "--seconds 10") server_flags=() who="The bots join"
fi

log=$(mktemp)
build/bin/foothold-server --listen 127.0.0.1:0 --builtin terrain "${server_flags[@]}" 2>"$log" &
server=$!
trap 'kill -INT "$server" 2>/dev/null && wait "$server"; rm -f "$log"' EXIT

until address=$(sed -n 's/.* listening address="\([^"]*\)".*/\1/p' "$log") && [[ $address ]]; do
  kill -0 "$server" 2>/dev/null || { cat "$log" >&2; exit 1; }
  sleep 0.05
done

echo "foothold-server is listening on $address. $who over a simulated link." >&2
flags=("$@")
for default in "${defaults[@]}" "--rtt 150" "--loss 5"; do
  read -r flag value <<<"$default"
  [[ " $* " == *" $flag"[\ =]* || ($flag =~ rtt|loss && " $* " == *" --link"[\ =]*) ]] || flags+=("$flag" "$value")
done
"build/bin/$program" --connect "$address" "${flags[@]}"
