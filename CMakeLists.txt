cmake_minimum_required(VERSION 3.25)
project(Foothold VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "Movement and netcode for online 2D platformers")

option(FOOTHOLD_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(FOOTHOLD_CORE_ONLY "Build only the controller and its file formats: no network, no programs" OFF)
option(FOOTHOLD_WARNINGS_AS_ERRORS "Fail the build on a warning" OFF)

include(cmake/Targets.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(shared)

if(FOOTHOLD_CORE_ONLY)
  if(FOOTHOLD_TESTS)
    add_subdirectory(tests/determinism)
  endif()
  return()
endif()

add_subdirectory(schemas)
add_subdirectory(cli)
add_subdirectory(server)
add_subdirectory(client)
add_subdirectory(tools)
add_subdirectory(bindings/c)

if(FOOTHOLD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
