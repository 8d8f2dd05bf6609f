#!/usr/bin/env bash
# The C# binding's tests on .NET 8, against build/lib/. Debian has no .NET, so it is the one on the PATH or
# conda-forge's.
source "$(dirname "$0")/../package/common.sh"
install_missing iproute2
export DOTNET_CLI_HOME=$work DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1

dotnet=dotnet
if [[ $(dotnet --version 2>/dev/null) != 8.* ]]; then
  dotnet=$PWD/build-dotnet/lib/dotnet/dotnet
  if [[ ! -x $dotnet ]]; then
    command -v micromamba >/dev/null || skip "there is neither .NET 8 nor micromamba to install it"
    quietly "installing .NET 8" micromamba create --yes --prefix "$PWD/build-dotnet" --channel conda-forge dotnet-sdk=8
  fi
fi

# With only loopback, dotnet can neither download nor report anything.
offline() { unshare --map-root-user --net bash -c 'ip link set lo up && exec "$@"' - "$@"; }
offline true 2>/dev/null || skip "this machine allows no network namespace"

quietly "compiling the tests" offline "$dotnet" build tests/bindings/csharp/Tests.csproj --configuration Release \
  --artifacts-path "$work/artifacts" --disable-build-servers
offline env LD_LIBRARY_PATH="$PWD/build/lib" timeout 300 "$dotnet" "$work/artifacts/bin/Tests/release/Tests.dll" ||
  fail "the binding's tests failed"
passed "the tests pass on .NET $(offline "$dotnet" --version)"
