#!/usr/bin/env bash
# Tests the packed Godot add-on, headless, in copies of the sample and of the guide's game. It needs build/bin/.
source "$(dirname "$0")/common.sh"
install_missing unzip
[[ ${FOOTHOLD_IN_NAMESPACE:-} ]] || FOOTHOLD_GODOT_ADDON=$(scripts/godot_addon.sh)
export FOOTHOLD_GODOT_ADDON
enter_namespace
echo "Godot $(run_godot --version)"

check_libraries() {
  local bin=$work/sample/addons/foothold/bin
  ! objdump -p "$bin/libfoothold_godot.so" | grep NEEDED | grep -Ev 'lib(c|m|gcc_s)\.so|ld-linux' ||
    fail "the Linux library needs more than the C library"
  x86_64-w64-mingw32-objdump -p "$bin/foothold_godot.dll" >"$work/dll.txt"
  grep -q '] foothold_godot_init$' "$work/dll.txt" || fail "the Windows library has no entry"
  ! grep 'DLL Name' "$work/dll.txt" | grep -Eiv 'kernel32|msvcrt|ws2_32|winmm|advapi32|bcrypt' ||
    fail "the Windows library needs more than Windows has"
  passed "both libraries need only their system's own"
}

check_sample() {
  cp -r examples/godot "$work/sample"
  unzip -q "$FOOTHOLD_GODOT_ADDON" -d "$work/sample"
  expect_clean "opening the sample in the editor" --path "$work/sample" "${import[@]}"
  build/bin/foothold token keygen -o "$work/key" >/dev/null
  run_suites "$work/sample" --fixed-fps 60 -- level play scripts lifetime hashes --foothold="$PWD/build/bin/foothold"
  run_suites "$work/sample" --max-fps 60 -- hosting --key-file="$work/key"
  run_godot --headless --path "$work/sample" --editor --script tests/editor.gd >"$work/editor.log" 2>&1
  # With --script the editor reports leaks as it ends, even in an empty project.
  ! sed '/: ok: /q' "$work/editor.log" | grep -E 'ERROR|WARNING' || fail "the editor complained"
  grep ': ok: ' "$work/editor.log" || fail "the editor's checks did not end"
  tests/godot/online.sh "$work/sample"
}

# play_guide LOG FLAGS...: until the guide's rules have told this player of the goal.
play_guide() {
  : >"$work/$1.log"
  "${private_godot[@]}" --headless --path "$work/guide" --max-fps 60 "${@:2}" >"$work/$1.log" 2>&1 &
  await "the guide's game as $1" grep -q 'has reached the goal\|is serving on' "$work/$1.log"
  ! grep -E '^(SCRIPT )?(ERROR|WARNING)' "$work/$1.log" || fail "the guide's game complained as $1"
}

check_guide() {
  mkdir "$work/guide"
  unzip -q "$FOOTHOLD_GODOT_ADDON" -d "$work/guide"
  tests/godot/guide.py "$work/guide"
  expect_clean "opening the guide's game in the editor" --path "$work/guide" "${import[@]}"
  expect_clean "quitting in mid-game" --path "$work/guide" --fixed-fps 60 --quit-after 120
  grep -q 'Player 1 has reached' "$work/godot.log" || fail "the guide's game did not play offline"
  play_guide host --host
  play_guide guest --join=127.0.0.1
  await "the host to hear of its guest" grep -q 'Player 2 has reached' "$work/host.log"
  play_guide server -- --server --port=0
  play_guide client --join="127.0.0.1:$(sed -n 's/.*is serving on .*://p' "$work/server.log")"
  passed "the guide's game plays offline, with a host, and on a headless server"
}

check_sample
check_libraries
check_guide
