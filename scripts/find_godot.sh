#!/usr/bin/env bash
# Usage: scripts/find_godot.sh
# Prints the path of Godot 4.5 or later: the one on the PATH, or else Debian unstable's, unpacked in build-godot/engine/.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh
source scripts/debian_archive.sh

ENGINE=$PWD/build-godot/engine
STATE=$ENGINE/.apt

# Godot needs a newer C library than Debian 12's, so all its dependencies come along, and nothing is installed.
unpack_godot() {
  local package program=$ENGINE/root/usr/bin/godot libraries=$ENGINE/root/usr/lib/x86_64-linux-gnu
  install_missing debian-archive-keyring patchelf
  echo "Fetching Godot from Debian unstable (535 MB unpacked)" >&2
  rm -rf "$ENGINE"
  use_releases "deb sid"
  private_apt install --yes --download-only --no-install-recommends godot libgl1 libglx-mesa0 libgl1-mesa-dri
  for package in "$STATE"/cache/archives/*.deb; do dpkg-deb -x "$package" "$ENGINE/root"; done
  rm -rf "$STATE"
  # Written into the program, since the editor starts itself again to run a game.
  patchelf --set-interpreter "$libraries/ld-linux-x86-64.so.2" "$program"
  patchelf --force-rpath --set-rpath "$libraries:$libraries/pulseaudio" "$program"
  # Their own search path would hide the program's.
  patchelf --remove-rpath "$libraries"/{libpulse*.so.0,libLLVM.so.*}
  printf '#!/usr/bin/env bash\nLIBGL_DRIVERS_PATH=%q exec %q "$@"\n' "$libraries/dri" "$program" >"$ENGINE/godot"
  chmod +x "$ENGINE/godot"
  "$ENGINE/godot" --version
}

if [[ $(godot --version 2>/dev/null) =~ ^4\.([5-9]|[1-9][0-9]) ]]; then
  command -v godot
  exit
fi
if ! "$ENGINE/godot" --version >/dev/null 2>&1; then
  command -v apt-get >/dev/null || { echo "Put Godot 4.5 or later on the PATH, as godot." >&2 && exit 1; }
  unpack_godot >&2
fi
echo "$ENGINE/godot"
