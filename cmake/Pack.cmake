# `cpack` in the build folder makes an archive and, where dpkg is, a .deb.
set(CPACK_PACKAGE_NAME foothold)
set(CPACK_PACKAGE_CONTACT "The Foothold authors")
set(CPACK_PACKAGE_DESCRIPTION "The C++ and C libraries, their headers, the dedicated server and the tools.")
set(CPACK_PACKAGE_FILE_NAME foothold-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_GENERATOR TGZ)
find_program(FOOTHOLD_DPKG dpkg)
if(FOOTHOLD_DPKG)
  list(APPEND CPACK_GENERATOR DEB)
endif()

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
# dpkg-shlibdeps finds what the programs load. These are what a game needs to link the static layers.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(development_packages
  libbox2d-dev libcpp-httplib-dev libenet-dev libfmt-dev libpugixml-dev libsodium-dev libspdlog-dev libzstd-dev
  pkgconf zlib1g-dev)
if(FOOTHOLD_PLAY)
  list(APPEND development_packages libimgui-dev libsdl2-dev libstb-dev)
endif()
if(FOOTHOLD_WEB)
  list(APPEND development_packages libssl-dev libusrsctp-dev)
endif()
list(JOIN development_packages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "cmake, g++")

include(CPack)
