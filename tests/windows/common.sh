# What the scripts of this folder share. The Linux programs must be in build/bin/.
source "$(dirname "$0")/../operations/common.sh"
source scripts/wine.sh
root=$PWD

[[ -x build/bin/foothold-server ]] || fail "there are no Linux programs to play against; run ./run build"

# One lasting Wine server makes each program start quickly. It serves only this checkout's prefix.
start_wine() {
  use_wine "$root/build-wine"
  wineserver --persistent=60 >/dev/null 2>&1 || true
  wine wineboot >/dev/null 2>&1 || fail "Wine does not start"
  clean_up() { wineserver --kill; }
}

# command_for SYSTEM PROGRAM: sets the array $command.
command_for() {
  case $1 in
    linux) command=("$root/build/bin/$2") ;;
    windows) command=(wine "$root/build-windows/bin/$2.exe") ;;
  esac
}

# on SYSTEM PROGRAM ARGUMENT...
on() {
  local command
  command_for "$1" "$2"
  timeout 300 "${command[@]}" "${@:3}" </dev/null
}

find_port() { port=$(sed -n 's/.* listening address="[^"]*:\([0-9]*\)".*/\1/p' "$work/server.log") && [[ $port ]]; }

# start_server SYSTEM FLAG...: sets $server and $port.
start_server() {
  local command
  command_for "$1" foothold-server
  : >"$work/server.log"
  "${command[@]}" --listen localhost:0 "${@:2}" </dev/null 2>"$work/server.log" &
  server=$!
  await "the $1 server" find_port
}

has_ended() { ! kill -0 "$1" 2>/dev/null; }

# Wine turns SIGINT into a console's Ctrl-C.
stop_server() {
  kill -INT "$server"
  await "the server to stop" has_ended "$server"
  wait "$server" || fail "Ctrl-C ended the server with status $?"
  grep -q 'stopping cause="SIGINT"' "$work/server.log" || fail "the server did not say why it stopped"
  grep -q ' summary ' "$work/server.log" || fail "the server did not write its summary"
}

# play SYSTEM FLAG...: four bots join the server by its host name, over a bad link.
play() {
  on "$1" foothold-bots --connect "localhost:$port" --count 4 --seconds 8 --link wifi --json "${@:2}" \
    >"$work/report.json" 2>"$work/bots.log" || fail "the $1 bots failed"
  expect_good_play "$work/report.json" 4
}

# expect_only_system_imports FILE...: these DLLs are part of every Windows.
expect_only_system_imports() {
  local file imports
  for file; do
    imports=$(x86_64-w64-mingw32-objdump -p "build-windows/bin/$file" | sed -n 's/.*DLL Name: //p')
    [[ ${imports,,} == *kernel32.dll* ]] || fail "cannot read the imports of $file"
    ! grep -viE '^(advapi32|kernel32|msvcrt|mswsock|winmm|ws2_32)\.dll$' <<<"$imports" ||
      fail "$file needs more than Windows has"
  done
  passed "only Windows' own libraries are needed by $*"
}
