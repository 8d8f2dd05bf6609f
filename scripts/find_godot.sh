#!/usr/bin/env bash
# Usage: scripts/find_godot.sh
# Prints the path of Godot 4: the one on the PATH, or else Debian unstable's, which it unpacks into build-godot/engine/.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh
source scripts/debian_archive.sh

ENGINE=$PWD/build-godot/engine
STATE=$ENGINE/.apt

# Godot needs a newer C library than Debian 12's, so all its dependencies come along, and nothing is installed.
unpack_godot() {
  local package
  install_missing debian-archive-keyring
  echo "Fetching Godot from Debian unstable (535 MB unpacked)" >&2
  use_releases "deb sid"
  private_apt install --yes --download-only --no-install-recommends godot libgl1 libglx-mesa0 libgl1-mesa-dri
  for package in "$STATE"/cache/archives/*.deb; do dpkg-deb -x "$package" "$ENGINE/root"; done
  rm -rf "$STATE"
  cat >"$ENGINE/godot" <<'TEXT'
#!/usr/bin/env bash
root=$(dirname "$(realpath "$0")")/root
libraries=$root/usr/lib/x86_64-linux-gnu
LIBGL_DRIVERS_PATH=$libraries/dri exec "$libraries/ld-linux-x86-64.so.2" \
  --library-path "$libraries:$libraries/pulseaudio" "$root/usr/bin/godot" "$@"
TEXT
  chmod +x "$ENGINE/godot"
}

if [[ $(godot --version 2>/dev/null) == 4.* ]]; then
  command -v godot
  exit
fi
if [[ ! -x $ENGINE/godot ]]; then
  command -v apt-get >/dev/null || { echo "Put Godot 4 on the PATH, as godot." >&2 && exit 1; }
  unpack_godot >&2
fi
echo "$ENGINE/godot"
