# What the scripts of this folder share. Sourcing it moves to the repository's root and makes the folder $work.
set -euo pipefail
script=$(realpath "$0")
cd "$(dirname "$script")/../.."
source scripts/packages.sh

skip() {
  echo "${script##*/}: SKIPPED: $*"
  exit 0
}

fail() {
  echo "${script##*/}: FAILED: $*" >&2
  tail -n 30 "$work"/*.log >&2 || true
  exit 1
}

passed() { echo "${script##*/}: ok: $*"; }

# become_root REASON: starts the script again through sudo, if it must.
become_root() {
  ((EUID != 0)) || return 0
  command -v sudo >/dev/null || skip "$1, and there is no sudo"
  rmdir "$work"
  exec sudo "$script"
}

# await WHAT COMMAND...: tries the command until it succeeds, for a minute at most.
await() {
  local deadline=$((SECONDS + 60))
  until "${@:2}"; do
    ((SECONDS < deadline)) || fail "gave up waiting for $1"
    sleep 0.1
  done
}

# json_field NAME: the first value of that name on standard input, from a report or a log.
json_field() { sed -n "/\"$1\":/{s/.*\"$1\": *\"\?\([^\",}]*\).*/\1/p;q}"; }

# expect_good_play REPORT COUNT
expect_good_play() {
  (($(json_field connected <"$1") == $2 && $(json_field ticks <"$1") > 0 && $(json_field desyncs <"$1") == 0)) ||
    fail "expected $2 bots to play without a desync: $(<"$1")"
}

# A script replaces this with its own.
clean_up() { :; }
on_exit() {
  local job
  { for job in $(jobs -pr); do kill -KILL "$job" || true; done && wait; } 2>/dev/null
  clean_up || true
  rm -rf "$work"
}

work=$(mktemp -d)
trap on_exit EXIT
