# Debian's packages for each job, and a way to install the missing ones. For other scripts to source.

SCRIPTS_FOLDER=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

CORE_PACKAGES=(g++ cmake ninja-build libbox2d-dev nlohmann-json3-dev libtomlplusplus-dev libutfcpp-dev)
BUILD_PACKAGES=("${CORE_PACKAGES[@]}" pkgconf libcli11-dev libenet-dev libflatbuffers-dev flatbuffers-compiler
  flatbuffers-compiler-dev libasio-dev libspdlog-dev libsodium-dev libcpp-httplib-dev libpugixml-dev zlib1g-dev
  libzstd-dev libssl-dev libusrsctp-dev)
PLAY_PACKAGES=(libsdl2-dev libimgui-dev libstb-dev fonts-dejavu-core)
TEST_PACKAGES=("${BUILD_PACKAGES[@]}" libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev)
FUZZ_PACKAGES=("${TEST_PACKAGES[@]}" clang libclang-rt-dev)
CSHARP_PACKAGES=("${BUILD_PACKAGES[@]}" mono-mcs mono-runtime)
PACKAGING_PACKAGES=("${CSHARP_PACKAGES[@]}" ccache dpkg-dev file git)
BINDINGS_PACKAGES=(gcc libclang-dev python3-clang)
LINT_PACKAGES=("${TEST_PACKAGES[@]}" "${BINDINGS_PACKAGES[@]}" clang-format clang-tidy python3)

has_display() { [[ ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]]; }

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

install_missing() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    source "$SCRIPTS_FOLDER/without_apt.sh"
    require_present "$@"
    return
  fi
  local package missing=()
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  if ((EUID != 0)) && ! command -v sudo >/dev/null; then
    echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
    return 1
  fi
  echo "Installing ${missing[*]}" >&2
  # One unreachable source, perhaps someone else's, need not stop the installation.
  as_root apt-get update -qq >&2 || true
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}" >&2
}

# Lets CMake compile through ccache, where it is installed, and share results between checkouts.
use_ccache() {
  command -v ccache >/dev/null || return 0
  export CMAKE_{C,CXX}_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1
}

# configure_fetched FOLDER OPTIONS...: a build with its dependencies from source. Where apt is, they come through it.
configure_fetched() {
  local sources options=(-DFOOTHOLD_FETCH_DEPENDENCIES=ON)
  if command -v apt-get >/dev/null; then
    sources=$("$SCRIPTS_FOLDER/dependency_sources.sh") || return
    options+=(-C "$sources")
  fi
  use_ccache
  cmake -S . -B "$1" -G Ninja --log-level=WARNING "${options[@]}" -DFOOTHOLD_TESTS=OFF \
    -DFOOTHOLD_WARNINGS_AS_ERRORS="${FOOTHOLD_WARNINGS_AS_ERRORS:-OFF}" "${@:2}" >&2
}

# Ninja's own default starts more compilers than there are cores.
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
