# Sets `flatc` to the schema compiler, and `flatc_dependencies` to what must be built before it can run.
# It runs on the building machine, and the code that it writes compiles only with headers of its own version.

set(FOOTHOLD_FLATC "" CACHE FILEPATH "A flatc that runs on this machine, of the FlatBuffers headers' version")

function(foothold_check_flatc result program)
  execute_process(COMMAND ${program} --version OUTPUT_VARIABLE said ERROR_QUIET)
  string(REGEX MATCH "[0-9][0-9.]+" version "${said}")
  if(NOT version VERSION_EQUAL FOOTHOLD_flatbuffers_VERSION)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()

set(flatc_dependencies)
if(FOOTHOLD_FLATC)
  set(matches TRUE)
  foothold_check_flatc(matches ${FOOTHOLD_FLATC})
  if(NOT matches)
    message(FATAL_ERROR "FOOTHOLD_FLATC is ${FOOTHOLD_FLATC}, which does not run here as flatc "
      "${FOOTHOLD_flatbuffers_VERSION}. Name one of that version, or leave FOOTHOLD_FLATC empty.")
  endif()
  set(flatc ${FOOTHOLD_FLATC})
  return()
endif()

# vcpkg keeps it off the PATH, and names it in the package.
set(package_folder)
if(TARGET flatbuffers::flatc)
  get_target_property(package_flatc flatbuffers::flatc LOCATION)
  cmake_path(GET package_flatc PARENT_PATH package_folder)
endif()
unset(flatc)
find_program(flatc flatc HINTS ${package_folder} VALIDATOR foothold_check_flatc NO_CACHE NO_CMAKE_FIND_ROOT_PATH)
if(flatc)
  return()
endif()

if(NOT FOOTHOLD_FETCH_DEPENDENCIES)
  message(FATAL_ERROR "Foothold needs flatc ${FOOTHOLD_flatbuffers_VERSION}, as the FlatBuffers headers are, and "
    "found none. Install it, or name it in FOOTHOLD_FLATC, or configure with -DFOOTHOLD_FETCH_DEPENDENCIES=ON.")
endif()

# A project of its own gets this machine's compiler, even in a cross-build. Unoptimised, it builds far sooner.
include(ExternalProject)
set(flatc_folder ${PROJECT_BINARY_DIR}/flatc)
set(flatc ${flatc_folder}/bin/flatc)
if(CMAKE_HOST_WIN32)
  string(APPEND flatc .exe)
endif()
set(host_compiler -DCMAKE_TOOLCHAIN_FILE=)
if(NOT CMAKE_CROSSCOMPILING)
  list(APPEND host_compiler -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER})
endif()
ExternalProject_Add(foothold_flatc
  SOURCE_DIR ${FOOTHOLD_flatbuffers_SOURCE} PREFIX ${flatc_folder}
  CMAKE_ARGS ${host_compiler} -DCMAKE_MAKE_PROGRAM=${CMAKE_MAKE_PROGRAM} -DCMAKE_BUILD_TYPE=Debug
    -DCMAKE_RUNTIME_OUTPUT_DIRECTORY_DEBUG=${flatc_folder}/bin -DFLATBUFFERS_BUILD_TESTS=OFF --log-level=WARNING
  BUILD_COMMAND ${CMAKE_COMMAND} --build . --config Debug --target flatc
  BUILD_BYPRODUCTS ${flatc}
  INSTALL_COMMAND "")
set(flatc_dependencies foothold_flatc)
