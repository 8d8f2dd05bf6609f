#!/usr/bin/env bash
# Runs the Windows programs and foothold.dll under Wine, against the Linux programs.
source "$(dirname "$0")/common.sh"

# No code page but UTF-8 has all of these letters.
folder="$work/Zoë's 雪 уровень 🦶"
# The same folder, as a Windows user would type it.
typed="Z:${folder//\//\\}"

# expect_failure STATUS TEXT SYSTEM PROGRAM ARGUMENT...
expect_failure() {
  local status=0
  on "${@:3}" >/dev/null 2>"$work/failure.log" || status=$?
  ((status == $1)) && grep -qF "$2" "$work/failure.log" || fail "${*:3} gave $status, not $1 and \"$2\""
}

check_exports() {
  x86_64-w64-mingw32-objdump -p build-windows/bin/foothold.dll |
    sed -n '/Ordinal\/Name Pointer/,/^$/s/^\t\[.*[] ]//p' | sort >"$work/exported"
  nm --dynamic --defined-only --format=just-symbols build/lib/libfoothold.so | sort >"$work/expected"
  diff "$work/expected" "$work/exported" || fail "foothold.dll and libfoothold.so export different names"
  passed "foothold.dll exports the C API's $(wc -l <"$work/exported") functions, and nothing else"
}

# No MSVC is at hand, but clang-cl reads its dialect. Its own headers have all that ours include.
check_headers_in_msvc_dialect() {
  local header language
  for header in bindings/c/include/foothold/{,c/}*.h; do
    for language in "/TC /std:c11" "/TP /std:c++14"; do
      # shellcheck disable=SC2086
      clang --driver-mode=cl --target=x86_64-pc-windows-msvc /Zs /W4 /WX /permissive- /clang:-ffreestanding $language \
        /Ibindings/c/include -- "$header" || fail "clang-cl $language refuses $header"
    done
  done
  passed "clang-cl takes each header of the C API, as C and as C++"
}

check_keys() {
  on windows foothold token keygen -o "$typed\\clés"
  # Wine maps the user's entry to the owner and the group. An ordinary file gets 644.
  [[ $(stat -c %a "$folder/clés") == ??0 ]] || fail "others can read a new key"
  expect_failure 2 "$typed\\clés: it exists already" windows foothold token keygen -o "$typed\\clés"
  on windows foothold token issue --key-file "$typed\\clés" --player 7 | grep -q . || fail "issuing a token"
  passed "a key file is private, and is never overwritten"
}

check_maps() {
  local map
  cp -r tests/importers/samples/. "$folder"
  for map in cave.tmx cave.tmj tower.ldtk; do
    cp "$folder/$map" "$folder/é$map"
    on linux foothold level convert "$folder/é$map" -o "$work/expected.json" 2>"$work/convert.log"
    # From the second on, it replaces the last one's file.
    on windows foothold level convert "$typed\\é$map" -o "$typed\\niveau é.json" 2>"$work/convert.log" ||
      fail "converting $map"
    cmp "$work/expected.json" "$folder/niveau é.json" || fail "$map becomes another level on Windows"
  done
  (cd "$folder" && on windows foothold level check écave.tmx --rules rules_v1.toml >/dev/null) || fail "a relative path"
  expect_failure 2 "replace the input" windows foothold level convert "$typed\\écave.tmx" -o "$typed\\écave.tmx"
  expect_failure 2 "$typed\\無.tmx: no such file" windows foothold level check "$typed\\無.tmx"
  passed "maps in a folder with a non-ASCII name become the same levels as on Linux"
}

check_scenario() {
  cp tests/formats/samples/* "$folder"
  on linux foothold sim "$folder/scenario_v1.json" >"$work/expected.jsonl"
  on windows foothold sim "$typed\\scenario_v1.json" | cmp "$work/expected.jsonl" - ||
    fail "a scenario plays differently on Windows"
  passed "a scenario gives the same rows as on Linux"
}

# verify_recordings NAME COUNT: each system plays back that folder's recordings.
verify_recordings() {
  local files=("$folder/$1"/*.replay) file
  ((${#files[@]} == $2)) && [[ -f ${files[0]} ]] || fail "expected $2 recordings in $1: ${files[*]}"
  for file in "${files[@]}"; do
    on linux foothold replay verify "$file" >"$work/verify.log" 2>&1 || fail "Linux cannot verify $file"
    on windows foothold replay verify "$typed\\$1\\${file##*/}" >"$work/verify.log" 2>&1 ||
      fail "Windows cannot verify $file"
  done
}

check_windows_client() {
  start_server linux --key-file "$folder/clés" --record "$folder/serveur ü"
  play windows --key-file "$typed\\clés" --record "$typed\\録画"
  expect_failure 1 "token" windows foothold-bots --connect "localhost:$port" --count 1 --seconds 30
  stop_server
  verify_recordings "録画" 4
  verify_recordings "serveur ü" 1
  passed "Windows bots join a Linux server by its host name, only with tokens, and play with no desync"
}

# metric NAME: its value on the server's admin port.
metric() {
  local admin
  admin=$(sed -n 's/.* admin="\([^"]*\)".*/\1/p' "$work/server.log")
  curl --silent --fail --noproxy '*' "http://$admin/metrics" | sed -n "s/^$1 //p"
}

check_windows_server() {
  FOOTHOLD_RECORD="$typed\\запись" start_server windows --key-file "$typed\\clés" --admin 127.0.0.1:0 \
    --level "$typed\\écave.tmx" --rules "$typed\\rules_v1.toml"
  play linux --key-file "$folder/clés"
  play windows --key-file "$typed\\clés" --room second
  (($(metric foothold_ticks_total) > 0 && $(metric process_resident_memory_bytes) > 0)) || fail "the metrics"
  expect_failure 1 "cannot listen on 127.0.0.1:$port" windows foothold-server --listen "127.0.0.1:$port"
  stop_server
  verify_recordings "запись" 2
  passed "Linux and Windows bots play on a Windows server, which records them and stops at Ctrl-C"
}

check_c_example() {
  start_server linux
  x86_64-w64-mingw32-gcc-posix -static -Ibindings/c/include examples/client_c/main.c build-windows/bin/foothold.dll \
    -o "$folder/client.exe"
  cp build-windows/bin/foothold.dll "$folder"
  timeout 120 wine "$folder/client.exe" "localhost:$port" >"$work/client.log" 2>&1 || fail "the C example"
  grep -q "the server agrees" "$work/client.log" || fail "the C example did not jump"
  stop_server
  passed "the C example, with only foothold.dll beside it, plays on a Linux server"
}

install_missing binutils clang curl
umask 022
mkdir "$folder"
expect_only_system_imports foothold.dll foothold.exe foothold-bots.exe foothold-server.exe
check_exports
check_headers_in_msvc_dialect
start_wine
check_keys
check_maps
check_scenario
check_windows_client
check_windows_server
check_c_example
