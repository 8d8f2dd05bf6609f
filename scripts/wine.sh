# What building for Windows and running under Wine need. For other scripts to source, after packages.sh.

MINGW_PACKAGES=(gcc-mingw-w64-x86-64-posix g++-mingw-w64-x86-64-posix)
WINE_PACKAGES=(wine64 wine)

# Installs Wine, and has it keep its state in FOLDER.
use_wine() {
  install_missing "${WINE_PACKAGES[@]}"
  mkdir -p "$1"
  # The overrides stop a new prefix from offering to download Mono and Gecko. Wine reads names in the locale's encoding.
  export WINEPREFIX=$1 WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml= LC_ALL=C.UTF-8
}
