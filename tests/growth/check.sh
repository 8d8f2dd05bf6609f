#!/usr/bin/env bash
# Adds a setting, a state field, a mode, an event and a command to a copy of the source. Old files must then open
# as before, and the new things must work online and in recordings.
source "$(dirname "$0")/../package/common.sh"
install_missing "${TEST_PACKAGES[@]}" "${BINDINGS_PACKAGES[@]}"
copy=$work/copy
today=build/bin/foothold
grown=$copy/build/bin/foothold

mkdir "$copy"
tar -c --anchored --exclude='./build*' --exclude=./{.git,node_modules} . | tar -x -C "$copy"
python3 tests/growth/grow.py "$copy"
"$copy/bindings/generate/generate.py"
grep -q "Dead = 8,.* Glide = " <(tr -d '\n' <"$copy/bindings/csharp/Interop/Generated.cs") || fail "C# lacks the mode"
cp tests/growth/grown_game.cpp.in "$copy/tests/support/grown_game.cpp"
cat >>"$copy/tests/support/CMakeLists.txt" <<'TEXT'
foothold_program(grown_game grown_game.cpp)
target_link_libraries(grown_game PRIVATE foothold_stage)
TEXT
quietly "configuring" cmake -S "$copy" -B "$copy/build" -G Ninja -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG=-O0
quietly "building" cmake --build "$copy/build" --target foothold foothold_c_objects grown_game print_hashes

"$copy/build/tests/determinism/print_hashes" | diff tests/determinism/golden.txt - || fail "the golden hashes changed"
for file in tests/replay/samples/*.replay; do
  for command in trace explain; do
    cmp <($today replay $command "$file" 2>&1) <("$grown" replay $command "$file" 2>&1) || fail "$file reads differently"
  done
done
$today replay explain tests/replay/samples/client_v1.replay --scenario "$work/old.json" &>/dev/null
[[ -s $work/old.json ]] && cmp <($today sim "$work/old.json" 2>&1) <("$grown" sim "$work/old.json" 2>&1) ||
  fail "an old scenario, with a whole state in it, runs differently"
passed "with one of each added, the golden hashes, old recordings and an old scenario are as they were"

seen="glides 1, facing -1, events 1, desyncs 0; "
expect_output "$seen$seen${seen/events 1/events 0}" "$copy/build/bin/grown_game" "$work/new"
passed "the owner, a witness and a latecomer all have the new state, event and command, with no desync"

for file in "$work"/new/*; do
  expect_output "as recorded" "$grown" replay verify "$file"
  expect_output '"mode":"glide"' "$grown" replay trace "$file"
  ! $today replay verify "$file" 2>"$work/refusal" && grep -q 'glide_speed.*newer release' "$work/refusal" ||
    fail "a release without the setting did not say so"
done
expect_output "the server's command: turn" "$grown" replay explain "$work"/new/*player* --scenario "$work/new.json"
expect_output '"facing":"left"' "$grown" sim "$work/new.json"
passed "they are recorded, explained and simulated again, and an older release says what it lacks"
