#!/usr/bin/env bash
# The C# binding under Mono: its tests, its layouts against the headers, and the example against a real server.
source "$(dirname "$0")/../package/common.sh"
export LD_LIBRARY_PATH=$PWD/build/lib

# compile NAME OPTIONS AND FILES...
compile() { mcs -unsafe -optimize -warn:4 -warnaserror -out:"$work/$1" '-recurse:bindings/csharp/*.cs' "${@:2}"; }

{ echo 'using System; using Foothold;' && sed -n '/^```csharp$/,/^```$/{/^```/!p}' docs/bindings.md; } >"$work/Manual.cs"
compile Unity.dll -target:library -define:UNITY_5_3_OR_NEWER tests/bindings/csharp/unity/*.cs "$work/Manual.cs"
passed "it and the manual's example compile against stand-ins for Unity's types"

compile Tests.exe tests/bindings/csharp/*.cs
timeout 300 mono "$work/Tests.exe" || fail "the binding's tests failed"
mono "$work/Tests.exe" --layouts >"$work/layouts.cpp"
"${CXX:-c++}" -std=c++20 -fsyntax-only -I bindings/c/include "$work/layouts.cpp" ||
  fail "the binding differs from the headers"
passed "its $(grep -c '^static_assert' "$work/layouts.cpp") sizes, offsets, constants and signatures are the headers'"

# With no JIT, as on a console or a phone. Mono's own assemblies must then be compiled too.
cp /usr/lib/mono/4.5/{mscorlib,Mono.Security,System{,.Configuration,.Core,.Numerics,.Security,.Xml}}.dll "$work"
quietly "compiling ahead of time" xargs -0 -n 1 -P "$CMAKE_BUILD_PARALLEL_LEVEL" env MONO_PATH="$work" mono --aot=full \
  < <(printf '%s\0' "$work"/{mscorlib,Mono.*,System*}.dll "$work/Tests.exe")
MONO_PATH=$work timeout 300 mono --full-aot "$work/Tests.exe" || fail "the tests failed without a JIT"
passed "the tests pass when compiled ahead of time"

compile Game.exe -define:FOOTHOLD_DEDICATED tests/bindings/csharp/dedicated/Game.cs
tests/bindings/dedicated.sh build/bin/foothold-bots mono "$work/Game.exe"

compile Client.exe examples/client_csharp/Client.cs
start_server build/bin/foothold-server
expect_output "the server agrees" mono "$work/Client.exe" "$address"
stop_server
passed "the example plays against foothold-server"
