# What the scripts of this folder share. $work is outside the checkout.
source "$(dirname "$0")/../operations/common.sh"
version=$(sed -n 's/^project(Foothold VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)

# quietly WHAT COMMAND...: shows the command's output only if it fails.
quietly() { "${@:2}" >"$work/step.log" 2>&1 || fail "$1"; }

# expect_output TEXT COMMAND...
expect_output() {
  local output
  output=$(timeout 150 "${@:2}") || fail "${*:2} failed: $output"
  [[ $output == *"$1"* ]] || fail "${*:2} printed \"$output\" instead of \"$1\""
}

find_address() { address=$(sed -n 's/.* listening address="\([^"]*\)".*/\1/p' "$work/server.log") && [[ $address ]]; }

# start_server COMMAND...: sets $address.
start_server() {
  : >"$work/server.log"
  "$@" --listen 127.0.0.1:0 2>"$work/server.log" &
  server=$!
  await "$1" find_address
}

stop_server() { kill -INT "$server" && wait "$server" || fail "the server did not stop cleanly"; }

files_in() { (cd "$1" && find . ! -type d | sort); }
