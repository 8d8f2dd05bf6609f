#!/usr/bin/env bash
# Gives FOOTHOLD_FETCH_DEPENDENCIES its pinned sources from Debian's archive, in place of their own sites.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh
source scripts/debian_archive.sh

FOLDER=$PWD/build-sources
STATE=$FOLDER/.apt

# Each pin's package, in a release that has the pinned version.
declare -A PACKAGES=(
  [asio]=libasio-dev/bookworm [box2d]=box2d/bookworm [cli11]=cli11/trixie [enet]=enet/trixie
  [flatbuffers]=flatbuffers/bookworm [fmt]=fmtlib/trixie [googletest]=googletest/trixie
  [httplib]=cpp-httplib/trixie [json]=nlohmann-json3/trixie [pugixml]=pugixml/trixie [sodium]=libsodium/trixie
  [spdlog]=spdlog/trixie [toml]=libtomlplusplus-dev/bookworm [utf8cpp]=libutfcpp-dev/trixie
  [zlib]=zlib/trixie [zstd]=libzstd/trixie)
# These are only headers, and come from their -dev packages. Upstream has the headers and the licence here:
declare -A HEADERS=([asio]=asio/include [toml]=include [utf8cpp]=source)
declare -A LICENCES=([asio]=asio/LICENSE_1_0.txt [toml]=LICENSE [utf8cpp]=LICENSE)

usage() {
  echo "Usage: scripts/dependency_sources.sh [NAME...]"
  echo "Unpacks these, or all, into build-sources/NAME, and prints the path of a file for cmake -C."
  echo "Names: $(printf '%s\n' "${!PACKAGES[@]}" | sort | xargs)"
}

pinned_version() { awk -v pin="foothold_pin($1" '$1 == pin { print $2 }' cmake/dependencies/Pins.cmake; }

# Reads the indexes that these names need.
prepare_apt() {
  local name kind releases=()
  for name; do
    if [[ -v HEADERS[$name] ]]; then kind=deb; else kind=deb-src; fi
    releases+=("$kind ${PACKAGES[$name]#*/}")
  done
  use_releases "${releases[@]}"
}

# unpack NAME FOLDER, in an empty working folder.
unpack() {
  local name=$1 package=${PACKAGES[$1]} file
  if [[ -v HEADERS[$name] ]]; then
    private_apt download "$package"
    file=$(echo ./*.deb)
    dpkg-deb -x "$file" root
    mkdir -p "$(dirname "$2/${HEADERS[$name]}")"
    mv root/usr/include "$2/${HEADERS[$name]}"
    mv "root/usr/share/doc/${package%/*}/copyright" "$2/${LICENCES[$name]}"
  else
    # Upstream's own archive, without Debian's patches, as the pin would download it.
    private_apt source --download-only --only-source --tar-only "$package"
    file=$(echo ./*.orig.tar.?z)
    tar -xf "$file" -C "$2" --strip-components=1 --no-same-owner
  fi
  echo "$file"
}

fetch() {
  local name=$1 work=$STATE/$1 version file
  version=$(pinned_version "$name")
  mkdir -p "$work/source"
  file=$(cd "$work" && unpack "$name" "$work/source" | tail -n 1)
  [[ $file == *"$version"[-+.]* ]] || { echo "$name is pinned at $version, but Debian has $file" >&2 && return 1; }
  echo "$version" >"$work/source/.version"
  rm -rf "${FOLDER:?}/$name"
  mv "$work/source" "$FOLDER/$name"
}

shopt -s inherit_errexit
(($# > 0)) || set -- "${!PACKAGES[@]}"
missing=()
for name; do
  [[ $name != -h && $name != --help ]] || { usage && exit; }
  [[ -v PACKAGES[$name] ]] || { usage >&2 && exit 2; }
  [[ $(cat "$FOLDER/$name/.version" 2>/dev/null) == "$(pinned_version "$name")" ]] || missing+=("$name")
done

if ((${#missing[@]} > 0)); then
  install_missing debian-archive-keyring xz-utils
  echo "Fetching the sources of ${missing[*]}" >&2
  prepare_apt "${missing[@]}" >&2
  for name in "${missing[@]}"; do fetch "$name"; done
  rm -rf "$STATE"
fi

{
  echo 'set(FOOTHOLD_FETCH_DEPENDENCIES ON CACHE BOOL "")'
  for name in "${!PACKAGES[@]}"; do
    echo "set(FETCHCONTENT_SOURCE_DIR_FOOTHOLD_${name^^} \"\${CMAKE_CURRENT_LIST_DIR}/$name\" CACHE PATH \"\")"
  done
} >"$FOLDER/sources.cmake"
echo "$FOLDER/sources.cmake"
