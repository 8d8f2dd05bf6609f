#!/usr/bin/env bash
# Builds every library with Clang and libc++, as Apple's toolchain has them, and plays a game between them.
# The dependencies are built from source, since Debian's use libstdc++.
source "$(dirname "$0")/../package/common.sh"
install_missing cmake ninja-build clang libc++-dev libc++abi-dev flatbuffers-compiler

# Unoptimised, which takes half the time. File by file, which shows an include that a unity build would not miss.
configure_fetched build-libcxx -DCMAKE_C_COMPILER=clang -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_CXX_FLAGS=-stdlib=libc++ \
  -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG=-O0 -DCMAKE_CXX_FLAGS_DEBUG=-O0 -DFOOTHOLD_UNITY_BUILD=OFF
cmake --build build-libcxx --target foothold_c foothold_c_static foothold-server -- -k 0 >&2
loaded=$(ldd build-libcxx/lib/libfoothold.so build-libcxx/bin/foothold-server)
[[ $loaded == *libc++.so* && $loaded != *libstdc++* ]] || fail "expected libc++ alone: $loaded"

quietly "building the C example" clang examples/client_c/main.c -I bindings/c/include build-libcxx/lib/libfoothold.a \
  -lc++ -lm -o "$work/client"
start_server build-libcxx/bin/foothold-server
expect_output "the server agrees" "$work/client" "$address"
stop_server
passed "the libraries build with libc++, and a client plays against the server"
