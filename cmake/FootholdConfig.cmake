# What find_package(Foothold) reads. The components are the targets' names: shared, client, server, host and c.
#
# Without COMPONENTS it gives them all, though Foothold::host only where its libraries are found.
# With COMPONENTS c alone, it looks for no other library.
if(CMAKE_VERSION VERSION_LESS 3.18)
  set(Foothold_NOT_FOUND_MESSAGE "Foothold needs CMake 3.18 or later")
  set(Foothold_FOUND FALSE)
  return()
endif()

include(CMakeFindDependencyMacro)

# As find_dependency, for libraries that the build found with pkg-config.
macro(foothold_find_modules name)
  pkg_check_modules(${name} QUIET IMPORTED_TARGET ${ARGN})
  if(NOT ${name}_FOUND)
    set(Foothold_NOT_FOUND_MESSAGE "Foothold needs pkg-config to find: ${ARGN}")
    set(Foothold_FOUND FALSE)
    return()
  endif()
endmacro()

include(${CMAKE_CURRENT_LIST_DIR}/FootholdCTargets.cmake)

if(NOT Foothold_FIND_COMPONENTS STREQUAL "c")
  find_dependency(Threads)
  find_dependency(box2d CONFIG)
  find_dependency(PkgConfig)
  foothold_find_modules(enet libenet)
  foothold_find_modules(sodium libsodium)
  foothold_find_modules(zstd libzstd)
  foothold_find_modules(map_libraries pugixml zlib libzstd)
  include(${CMAKE_CURRENT_LIST_DIR}/FootholdTargets.cmake)

  if(NOT Foothold_FIND_COMPONENTS OR "host" IN_LIST Foothold_FIND_COMPONENTS)
    find_package(spdlog CONFIG QUIET)
    pkg_check_modules(httplib QUIET IMPORTED_TARGET cpp-httplib)
    if(spdlog_FOUND AND httplib_FOUND)
      include(${CMAKE_CURRENT_LIST_DIR}/FootholdHostTargets.cmake OPTIONAL)
    endif()
  endif()
endif()

foreach(foothold_component IN LISTS Foothold_FIND_COMPONENTS)
  if(TARGET Foothold::${foothold_component})
    set(Foothold_${foothold_component}_FOUND TRUE)
  elseif(Foothold_FIND_REQUIRED_${foothold_component})
    set(Foothold_NOT_FOUND_MESSAGE "There is no Foothold::${foothold_component}. \
The components are shared, client, server, c and host, which needs spdlog and cpp-httplib.")
    set(Foothold_FOUND FALSE)
  endif()
endforeach()
