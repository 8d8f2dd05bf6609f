#!/usr/bin/env bash
# Packs the engine SDK, unpacks it, and uses it as a studio would, against build/bin/foothold-server.
source "$(dirname "$0")/common.sh"
source scripts/wine.sh
install_missing mmdebstrap mono-mcs mono-runtime python3-yaml unzip

archive=$(scripts/sdk.sh)
root=$work/root
sdk=$root/foothold-sdk-$version
linux=$sdk/lib/linux-x86_64
windows=$sdk/lib/windows-x86_64
package=$sdk/unity/com.foothold.platformer

# A root with the C library and nothing else, not even a shell.
unpack_in_clean_root() {
  local release
  release=$(source /etc/os-release && echo "$VERSION_CODENAME")
  quietly "making a root" mmdebstrap --mode=chrootless --variant=extract --include=libc6 "$release" "$root"
  [[ -z $(find "$root" -name 'libstdc++*' -o -name 'libz*' -o -name sh) ]] || fail "the root is not clean"
  quietly "unpacking" unzip "$archive" -d "$root"
}

# expect_only_api LIBRARY: standard input has the names that it shows to a linker.
expect_only_api() {
  diff <(grep -h --exclude=dedicated.h ^FOOTHOLD_API "$sdk"/include/foothold/c/*.h |
    sed 's/.* \(foothold_[a-z_]*\)(.*/\1/' | sort) <(sort) ||
    fail "the symbols of $1 (>) differ from the headers' functions (<)"
}

check_symbols() {
  nm --dynamic --defined-only --format=just-symbols "$linux/libfoothold.so" | expect_only_api libfoothold.so
  nm --extern-only --defined-only --format=just-symbols "$linux/libfoothold.a" | expect_only_api libfoothold.a
  llvm-readobj --coff-exports "$windows/foothold.dll" | sed -n 's/^ *Name: //p' | expect_only_api foothold.dll
  passed "each library shows the C API and nothing else"

  local needed imports
  needed=$(objdump -p "$linux/libfoothold.so" | awk '$1 == "NEEDED" { print $2 }')
  imports=$(objdump -p "$windows/foothold.dll" | sed -n 's/.*DLL Name: //p')
  [[ $needed && $imports ]] || fail "what the libraries load cannot be read"
  ! grep -vE '^(libc|libm|libgcc_s|ld-linux-x86-64)\.so' <<<"$needed" || fail "libfoothold.so needs more than libc"
  ! grep -viE '^(advapi32|kernel32|msvcrt|winmm|ws2_32)\.dll$' <<<"$imports" || fail "foothold.dll needs more than Windows"
  passed "they load only $(xargs <<<"$needed"); and $(xargs <<<"$imports")"
}

check_linux_example() {
  local command
  command=$(grep '^cc ' "$sdk/README.md")
  quietly "the README's command" env --chdir="$sdk" sh -c "$command"
  # The loader finds $ORIGIN in /proc, which this root lacks.
  expect_output "the server agrees" "$sdk/client" "$address"
  expect_output "the server agrees" env LD_LIBRARY_PATH="${linux#"$root"}" \
    unshare --map-root-user --root="$root" "${sdk#"$root"}/client" "$address"
  passed "the C example plays in a root that has only libc"
}

check_static_library() {
  # An engine's own copies of our dependencies must neither clash with ours nor be called in their place.
  printf 'void %s(void) { __builtin_trap(); }\n' enet_initialize sodium_init ZSTD_decompress inflate \
    _ZN13b2DynamicTreeC1Ev >"$work/engine.c"
  quietly "linking statically" cc "$sdk/examples/client.c" "$work/engine.c" -I "$sdk/include" "$linux/libfoothold.a" \
    -lstdc++ -lm -o "$work/static"
  expect_output "the server agrees" "$work/static" "$address"

  # As on iOS, where the binding calls what is linked into the game.
  quietly "linking a stand-in for a game" cc -shared -Wl,--whole-archive "$linux/libfoothold.a" -Wl,--no-whole-archive \
    -lstdc++ -lm -o "$work/game.so"
  quietly "compiling the binding for iOS" mcs -unsafe -define:UNITY_IOS -out:"$work/Ios.exe" \
    "-recurse:$package/Runtime/*.cs" tests/bindings/csharp/*.cs
  expect_output "C# tests passed" env LD_PRELOAD="$work/game.so" mono "$work/Ios.exe"
  passed "the static library links beside an engine's own libraries, and C# calls it as __Internal"
}

check_installed_static_library() {
  quietly "installing" cmake --install build-sdk --prefix "$work/prefix"
  quietly "configuring a game in C" cmake -S tests/package/c_only -B "$work/c_only" -G Ninja \
    -DCMAKE_PREFIX_PATH="$work/prefix" -DLIBRARY=c_static
  quietly "building a game in C" cmake --build "$work/c_only"
  rm -r "$work/prefix"
  expect_output "$version" "$work/c_only/version"
  passed "an installed package gives Foothold::c_static"
}

check_windows_example() {
  use_wine "$PWD/build-windows/wine"
  quietly "compiling for Windows" x86_64-w64-mingw32-gcc-posix "$sdk/examples/client.c" -I "$sdk/include" \
    "$windows/foothold.lib" -static -o "$windows/client.exe"
  expect_output "the server agrees" wine "$windows/client.exe" "$address"
  passed "the C example plays under Wine"
}

check_unity_package() {
  /usr/bin/python3 tests/package/unity_package.py "$package" "$version" || fail "the Unity package is not whole"
  quietly "compiling the C# example" mcs -unsafe -out:"$work/Client.exe" "-recurse:$package/Runtime/*.cs" \
    "$sdk/examples/Client.cs"
  expect_output "the server agrees" env LD_LIBRARY_PATH="$package/Runtime/Plugins/Linux/x86_64" \
    mono "$work/Client.exe" "$address"
  passed "the Unity package is whole, and its binding and library play under Mono"
}

check_notices() {
  local title
  for title in Box2D ENet FlatBuffers libsodium MinGW-w64 nlohmann-json pugixml toml++ UTF8-CPP zlib Zstandard; do
    grep -qF "## $title " "$sdk/Third Party Notices.md" || fail "there is no notice for $title"
  done
  passed "each library inside has its notice"
}

unpack_in_clean_root
check_symbols
check_notices
check_installed_static_library
start_server build/bin/foothold-server
check_linux_example
check_static_library
check_unity_package
check_windows_example
stop_server
