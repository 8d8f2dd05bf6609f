# Reaches other releases of Debian without changing the system's apt. For other scripts to source, after packages.sh.
# They set $STATE to a folder for apt's lists.

# The archive that this system gets Debian's packages from.
debian_archive() {
  apt-cache madison libbox2d-dev | awk -F '|' '/Packages$/ && !seen++ { split($3, words, " "); print words[1] }'
}

# With a state of its own, so that the system's sources stay as they are.
private_apt() {
  apt-get -qq -o Dir::Etc::SourceList="$STATE/sources.list" -o Dir::Etc::SourceParts="$STATE/parts" \
    -o Dir::State::Lists="$STATE/lists" -o Dir::State::status=/dev/null -o Dir::Cache="$STATE/cache" \
    -o APT::Sandbox::User="$(id -un)" -o Acquire::Languages=none "$@"
}

# use_releases "deb|deb-src RELEASE"...: reads their indexes.
use_releases() {
  local archive source
  [[ -n $(debian_archive) ]] || as_root apt-get update -qq
  archive=$(debian_archive)
  [[ -n $archive ]] || { echo "apt knows no Debian archive" >&2 && return 1; }
  rm -rf "$STATE"
  mkdir -p "$STATE"/{lists/partial,cache,parts}
  for source; do
    echo "${source% *} [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $archive ${source#* } main"
  done | sort -u >"$STATE/sources.list"
  private_apt update
}
