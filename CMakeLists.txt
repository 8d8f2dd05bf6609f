cmake_minimum_required(VERSION 3.25)
project(Foothold VERSION 0.2.0 LANGUAGES CXX
  DESCRIPTION "Movement and netcode for online 2D platformers")

option(FOOTHOLD_TESTS "Build the tests and benchmarks, and so the programs" ${PROJECT_IS_TOP_LEVEL})
option(FOOTHOLD_PROGRAMS "Build the programs, and so Foothold::host" ${PROJECT_IS_TOP_LEVEL})
option(FOOTHOLD_PLAY "Build Foothold::window and foothold-play, which alone need SDL, and so the programs" OFF)
option(FOOTHOLD_EXAMPLES "Add the examples' targets, to be built by name, and so the programs" OFF)
option(FOOTHOLD_HOST "Build Foothold::host and Foothold::tools, for a game's own programs" ${PROJECT_IS_TOP_LEVEL})
option(FOOTHOLD_WEB "Let dedicated servers take browsers, which needs the system's OpenSSL and usrsctp" OFF)
option(FOOTHOLD_INSTALL "Install what is built, as a package" ${PROJECT_IS_TOP_LEVEL})
option(FOOTHOLD_CORE_ONLY "Build only the controller and its file formats: no network, no programs" OFF)
option(FOOTHOLD_FETCH_DEPENDENCIES "Download pinned sources of the libraries needed, and link them statically" OFF)
option(FOOTHOLD_UNITY_BUILD "Compile each target as one file: quicker from cold, but slower after a small edit" ON)
option(FOOTHOLD_WARNINGS_AS_ERRORS "Fail the build on a warning" OFF)
set(FOOTHOLD_GODOT_HEADERS "" CACHE PATH "Add the target foothold_godot, with the folder from scripts/godot_headers.sh")

if(FOOTHOLD_TESTS OR FOOTHOLD_PLAY OR FOOTHOLD_EXAMPLES)
  set(FOOTHOLD_PROGRAMS ON)
endif()
if(FOOTHOLD_PROGRAMS)
  set(FOOTHOLD_HOST ON)
endif()
if(NOT PROJECT_IS_TOP_LEVEL AND NOT FOOTHOLD_INSTALL AND NOT FOOTHOLD_PROGRAMS)
  # A game builds only the layers that it links.
  set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

if(EMSCRIPTEN AND NOT FOOTHOLD_CORE_ONLY)
  include(cmake/Emscripten.cmake)
endif()
include(cmake/Targets.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(shared)
foothold_layers_in(shared shared_layers)
foothold_public_target(shared ${shared_layers})
# Not every compiler does this by default. With it, a game that only moves characters loads no network library.
target_link_options(foothold_public_shared INTERFACE $<$<PLATFORM_ID:Linux>:LINKER:--as-needed>)

if(FOOTHOLD_CORE_ONLY)
  if(FOOTHOLD_TESTS)
    add_subdirectory(tests/determinism)
  endif()
  return()
endif()

add_subdirectory(schemas)
add_subdirectory(server)
add_subdirectory(client)
foothold_public_target(server foothold_server Foothold::shared)
foothold_public_target(client foothold_client Foothold::shared)

if(FOOTHOLD_HOST)
  add_subdirectory(cli)
  foothold_public_target(host foothold_host Foothold::server)
  add_subdirectory(tools/game)
  add_subdirectory(tools/command)
endif()

add_subdirectory(bindings/c)
if(FOOTHOLD_GODOT_HEADERS)
  add_subdirectory(bindings/godot)
endif()
if(EMSCRIPTEN OR FOOTHOLD_TESTS)
  add_subdirectory(bindings/web/module)
endif()

if(FOOTHOLD_INSTALL)
  include(cmake/Install.cmake)
endif()

# After the package's programs, which must not come to need SDL.
if(FOOTHOLD_PLAY OR (FOOTHOLD_TESTS AND NOT WIN32))
  add_subdirectory(tools/play)
endif()

if(FOOTHOLD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(FOOTHOLD_TESTS OR FOOTHOLD_EXAMPLES)
  # For the demos, editors and clang-tidy. Their find_package gets this build.
  file(TOUCH ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/FootholdConfig.cmake)
  add_subdirectory(examples EXCLUDE_FROM_ALL)
endif()
