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
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 gives this warning falsely for "text" + std::string.
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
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
