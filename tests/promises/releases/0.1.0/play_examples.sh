# shellcheck shell=bash disable=SC2154
# Builds and runs this release's games. For check.sh to source.
build_project examples
examples=$work/examples/build
expect_output landed "$examples/controller/controller"
expect_output " 0 desyncs" "$examples/double_jump/double_jump"
expect_output "saw the guest jump" "$examples/hosting/hosting"
expect_output "3 finished" "$examples/race/race"

quietly "building the C# client" mcs -unsafe -out:"$work/Client.exe" "$work/examples/client_csharp/Client.cs" \
  "-recurse:$prefix/share/foothold/csharp/*.cs"
start_server "$prefix/bin/foothold-server"
expect_output "the server agrees" "$examples/client/client" "$address"
expect_output "the server agrees" "$examples/client_c/client_c" "$address"
expect_output "the server agrees" env LD_LIBRARY_PATH="$libraries" mono "$work/Client.exe" "$address"
stop_server

start_server "$examples/race/race_server"
expect_output "3 finished" "$examples/race/race" "$address"
stop_server

build_project guide
start_server "$work/guide/build/server" --level "$work/guide/level.json"
expect_output "$(<"$work/guide/expected")" "$work/guide/build/client" "$address"
stop_server

build_project by_version
