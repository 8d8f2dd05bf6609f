# How every Foothold target is made.

# A source file for one kind of system ends in _posix.cpp or _windows.cpp.
if(WIN32)
  set(FOOTHOLD_SYSTEM windows)
else()
  set(FOOTHOLD_SYSTEM posix)
endif()

function(foothold_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  target_compile_definitions(${target} PRIVATE FOOTHOLD_VERSION="${PROJECT_VERSION}")
  set_target_properties(${target} PROPERTIES
    CXX_EXTENSIONS OFF
    # Most of a file's time goes to headers and templates that its neighbours need too. The price is that names in
    # unnamed namespaces must differ throughout a target.
    UNITY_BUILD ${FOOTHOLD_UNITY_BUILD}
    UNITY_BUILD_BATCH_SIZE 0
    COMPILE_WARNING_AS_ERROR ${FOOTHOLD_WARNINGS_AS_ERRORS})
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8 /bigobj /permissive- /Zc:__cplusplus)
  else()
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion)
  endif()
  if(WIN32)
    # Windows 10, no min and max macros, no first Winsock, and no warning against the standard C library.
    target_compile_definitions(${target} PRIVATE
      _WIN32_WINNT=0x0A00 NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS)
  endif()
  if(MINGW)
    # Windows does not have MinGW's runtime libraries.
    target_link_options(${target} PRIVATE -static)
    target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND FOOTHOLD_UNITY_BUILD)
    # GCC takes each included source for a header, which must not use unnamed namespaces.
    target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 gives this warning falsely for "text" + std::string.
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
endfunction()

# foothold_optimise(LEVEL TARGETS...) lowers the optimisation of targets whose speed matters little, to build sooner.
function(foothold_optimise level)
  foreach(target IN LISTS ARGN)
    target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O${level}>)
  endforeach()
endfunction()

# foothold_library(NAME SOURCES...) makes the layer foothold_NAME. It is installed if a public target needs it.
function(foothold_library name)
  add_library(foothold_${name} STATIC ${ARGN})
  foothold_configure(foothold_${name})
  # A layer may end up in a shared library, such as an engine's plug-in. Hidden symbols stay out of its exports,
  # and can still be inlined.
  set_target_properties(foothold_${name} PROPERTIES
    POSITION_INDEPENDENT_CODE ON
    CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON)
  set_property(GLOBAL APPEND PROPERTY FOOTHOLD_LAYERS foothold_${name})
endfunction()

# foothold_program(NAME SOURCES...) makes bin/NAME in the build folder. It is installed unless it is a test.
function(foothold_program name)
  add_executable(${name} ${ARGN})
  foothold_configure(${name})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  if(WIN32)
    target_sources(${name} PRIVATE ${PROJECT_SOURCE_DIR}/cli/utf8.$<IF:$<BOOL:${MSVC}>,manifest,rc>)
  endif()
  set_property(GLOBAL APPEND PROPERTY FOOTHOLD_EXECUTABLES ${name})
endfunction()

# Sets RESULT to the layers that were made in FOLDER or below it.
function(foothold_layers_in folder result)
  cmake_path(ABSOLUTE_PATH folder)
  get_property(layers GLOBAL PROPERTY FOOTHOLD_LAYERS)
  set(found)
  foreach(layer IN LISTS layers)
    get_target_property(source ${layer} SOURCE_DIR)
    cmake_path(IS_PREFIX folder ${source} is_inside)
    if(is_inside)
      list(APPEND found ${layer})
    endif()
  endforeach()
  set(${result} ${found} PARENT_SCOPE)
endfunction()

# foothold_public_target(NAME LIBRARIES...) makes Foothold::NAME, which is what a game links.
function(foothold_public_target name)
  add_library(foothold_public_${name} INTERFACE)
  add_library(Foothold::${name} ALIAS foothold_public_${name})
  target_link_libraries(foothold_public_${name} INTERFACE ${ARGN})
  set_target_properties(foothold_public_${name} PROPERTIES EXPORT_NAME ${name})
endfunction()
