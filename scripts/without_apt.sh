# Where nothing can be installed: looks for what each of Debian's packages would give. For packages.sh to source.

# Prints "KIND NAME", the sign that a package's contents are here, or nothing for one that has no such sign.
sign_of() {
  case $1 in
    g++) echo "program ${CXX:-c++}" ;;
    ninja-build) echo program ninja ;;
    pkgconf) echo program pkg-config ;;
    flatbuffers-compiler) echo program flatc ;;
    mono-mcs) echo program mcs ;;
    mono-runtime) echo program mono ;;
    xvfb) echo program Xvfb ;;
    iproute2) echo program ip ;;
    llvm) echo program llvm-dlltool ;;
    g++-mingw-w64-x86-64-posix) echo program x86_64-w64-mingw32-g++ ;;
    cmake | git | file | curl | python3 | clang | clang-format | clang-tidy | xdotool | wine | buildah | podman | \
      runc | mmdebstrap) echo "program $1" ;;
    libasio-dev) echo header asio.hpp ;;
    libbenchmark-dev) echo header benchmark/benchmark.h ;;
    libbox2d-dev) echo header box2d/box2d.h ;;
    libcli11-dev) echo header CLI/App.hpp ;;
    libcpp-httplib-dev) echo header httplib.h ;;
    libenet-dev) echo header enet/enet.h ;;
    libflatbuffers-dev) echo header flatbuffers/flatbuffers.h ;;
    libgmock-dev) echo header gmock/gmock.h ;;
    libgtest-dev) echo header gtest/gtest.h ;;
    libpugixml-dev) echo header pugixml.hpp ;;
    librapidcheck-dev) echo header rapidcheck.h ;;
    libsodium-dev) echo header sodium.h ;;
    libspdlog-dev) echo header spdlog/spdlog.h ;;
    libssl-dev) echo header openssl/ssl.h ;;
    libusrsctp-dev) echo header usrsctp.h ;;
    libtomlplusplus-dev) echo header toml++/toml.h ;;
    libutfcpp-dev) echo header utf8cpp/utf8.h ;;
    libzstd-dev) echo header zstd.h ;;
    nlohmann-json3-dev) echo header nlohmann/json.hpp ;;
    zlib1g-dev) echo header zlib.h ;;
    libimgui-dev) echo pkg-config module imgui ;;
    libsdl2-dev) echo pkg-config module sdl2 ;;
    libstb-dev) echo pkg-config module stb ;;
  esac
}

# Where the compiler looks, or under a folder of CMAKE_PREFIX_PATH.
has_header() {
  local prefix IFS=:
  for prefix in ${CMAKE_PREFIX_PATH:-}; do
    [[ ! -e $prefix/include/$1 ]] || return 0
  done
  IFS=' '
  printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$1" | ${CXX:-c++} ${CXXFLAGS:-} -E -x c++ - &>/dev/null
}

has_module() {
  local prefixes=${CMAKE_PREFIX_PATH:+$CMAKE_PREFIX_PATH:}
  PKG_CONFIG_PATH=${prefixes//://lib/pkgconfig:}${PKG_CONFIG_PATH:-} pkg-config --exists "$1" 2>/dev/null
}

is_present() {
  case $1 in
    program) command -v "$2" >/dev/null ;;
    header) has_header "$2" ;;
    pkg-config) has_module "$3" ;;
  esac
}

# require_present PACKAGE...: fails, with a list, unless the contents of each are here.
require_present() {
  [[ ${FOOTHOLD_CHECK_PACKAGES:-ON} != OFF ]] || return 0
  local package sign missing=
  for package; do
    sign=$(sign_of "$package")
    [[ -z $sign ]] || is_present $sign || missing+="  the $sign (Debian's $package)"$'\n'
  done
  [[ $missing ]] || return 0
  printf '%s\n%s%s\n' "This system has no apt, so install these yourself:" "$missing" \
    "If they are elsewhere, name their prefix in CMAKE_PREFIX_PATH, or set FOOTHOLD_CHECK_PACKAGES=OFF to go on." >&2
  return 1
}
