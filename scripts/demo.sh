#!/usr/bin/env bash
# A real server, and 16 bots that reach it over UDP through a slow, lossy link. Flags go to the bots.
set -euo pipefail
cd "$(dirname "$0")/.."

log=$(mktemp)
build/bin/foothold-server --listen 127.0.0.1:0 2>"$log" &
server=$!
trap 'kill -INT "$server" 2>/dev/null && wait "$server"; rm -f "$log"' EXIT

until address=$(sed -n 's/.* listening address="\([^"]*\)".*/\1/p' "$log") && [[ $address ]]; do
  kill -0 "$server" 2>/dev/null || { cat "$log" >&2; exit 1; }
  sleep 0.05
done

echo "foothold-server is listening on $address. The bots join over a simulated link." >&2
flags=("$@")
for default in "--count 16" "--seconds 10" "--rtt 150" "--loss 5"; do
  read -r flag value <<<"$default"
  [[ " $* " == *" $flag"[\ =]* || ($flag =~ rtt|loss && " $* " == *" --link"[\ =]*) ]] || flags+=("$flag" "$value")
done
build/bin/foothold-bots --connect "$address" "${flags[@]}"
