#!/usr/bin/env bash
# Usage: scripts/fuzz.sh SECONDS [TARGET...]
# Runs each fuzz target for that long. `./run fuzz` builds them first.
set -euo pipefail
cd "$(dirname "$0")/.."

if [[ ! ${1:-} =~ ^[1-9][0-9]*$ ]]; then
  echo "Usage: ./run fuzz [SECONDS [server|client|token|level|settings|tiled|ldtk|replay|web]...]" >&2
  exit 2
fi
seconds=$1
targets=("${@:2}")
((${#targets[@]} > 0)) || targets=(server client token level settings tiled ldtk replay web)
export UBSAN_OPTIONS=print_stacktrace=1 TIMEFORMAT='%U s user, %S s system'

# The corpus stays, so each run goes on from the last.
fuzz() {
  local folder=build-fuzz/runs/$1
  mkdir -p "$folder/corpus"
  { time build-fuzz/bin/foothold-fuzz --target="$1" --seeds="$folder/corpus" "$folder/corpus" \
    -max_total_time="$seconds" -max_len=8192 -timeout=25 -rss_limit_mb=1024 -malloc_limit_mb=64 \
    -print_funcs=0 -artifact_prefix="$folder/"; } >"$folder/log" 2>&1
}

report() {
  local log=build-fuzz/runs/$1/log
  if fuzz "$1"; then
    echo "$1: $(awk '$2 == "DONE" {print substr($1, 2) " runs, " $4 " edges"}' "$log"), $(tail -n 1 "$log")"
    return
  fi
  grep -v '^#[0-9]' "$log" | tail -n 80 >&2
  echo "$1 FAILED. To repeat: build-fuzz/bin/foothold-fuzz --target=$1 FILE" >&2
  return 1
}

# One for each core at a time.
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-1}
status=0
for ((first = 0; first < ${#targets[@]}; first += jobs)); do
  running=()
  for target in "${targets[@]:first:jobs}"; do
    report "$target" &
    running+=($!)
  done
  for job in "${running[@]}"; do wait "$job" || status=1; done
done
exit "$status"
