# What the scripts of this folder share.
source "$(dirname "$0")/../package/common.sh"
godot=$(scripts/find_godot.sh)

# With only loopback, nothing that Godot does can leave this machine.
enter_namespace() {
  [[ ! ${FOOTHOLD_IN_NAMESPACE:-} ]] || return 0
  install_missing iproute2
  unshare --map-root-user --net true 2>/dev/null || return 0
  rm -rf "$work"
  FOOTHOLD_IN_NAMESPACE=1 exec unshare --map-root-user --net bash -c 'ip link set lo up && exec "$@"' - "$script" "$@"
}

# Godot keeps its settings and each project's user:// in $work.
private_godot=(env XDG_{DATA,CONFIG,CACHE}_HOME="$work/home" "$godot")
# Godot may crash if it quits while it is still documenting an extension that it has just found.
import=(--import --frame-delay 1000)
run_godot() { timeout 600 "${private_godot[@]}" "$@"; }

# expect_clean WHAT ARGUMENTS...: runs Godot headless. It must print no error and no warning.
expect_clean() {
  run_godot --headless "${@:2}" >"$work/godot.log" 2>&1 || fail "$1: Godot's exit status was $?"
  ! grep -E '^(SCRIPT )?(ERROR|WARNING)' "$work/godot.log" || fail "$1: Godot complained"
}

# run_suites PROJECT GODOT_FLAGS... -- SUITES_AND_FLAGS...
run_suites() {
  mkdir -p "$1/tests" && cp -r tests/godot/{*.gd,cases,fixtures} "$1/tests"
  run_godot --headless --path "$1" --script tests/run.gd "${@:2}" >"$work/suites.out" 2>"$work/suites.log" ||
    { cat "$work/suites.out" && fail "a suite failed"; }
  ! grep -E 'leaked|still in use|orphan' "$work/suites.log" || fail "Godot found a leak"
  grep -E '^(Among|[0-9]+ passed)' "$work/suites.out"
}
