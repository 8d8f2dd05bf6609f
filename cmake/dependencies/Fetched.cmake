# Builds libraries from their sources: static, position-independent and with hidden symbols.
#
# Their own build files are not run. Those would put targets, options and install rules into a game's project,
# where they could clash with the game's copies of the same libraries, and libsodium has none for CMake.
#
# Two global properties say what was built:
#   FOOTHOLD_FETCHED   the names, each of which has the variables FOOTHOLD_NAME_{TITLE,VERSION,SOURCE,LICENCE}
#   FOOTHOLD_EXTERNALS the targets that are static libraries
include(FetchContent)
include(${CMAKE_CURRENT_LIST_DIR}/Pins.cmake)

# Downloads a pinned source, unless FETCHCONTENT_SOURCE_DIR_FOOTHOLD_<NAME> gives its folder.
function(foothold_fetch name)
  set(pin ${FOOTHOLD_PIN_${name}})
  list(POP_FRONT pin version title licence url sha256)
  # A folder with no CMakeLists.txt makes FetchContent stop after unpacking.
  FetchContent_Declare(foothold_${name} URL ${url} URL_HASH SHA256=${sha256} SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(foothold_${name})
  set(source ${foothold_${name}_SOURCE_DIR})
  if(NOT EXISTS ${source}/${licence})
    message(FATAL_ERROR "${source} is not the source of ${title} ${version}: it has no ${licence}")
  endif()

  set_property(GLOBAL APPEND PROPERTY FOOTHOLD_FETCHED ${name})
  set(FOOTHOLD_${name}_TITLE ${title} CACHE INTERNAL "")
  set(FOOTHOLD_${name}_VERSION ${version} CACHE INTERNAL "")
  set(FOOTHOLD_${name}_SOURCE ${source} CACHE INTERNAL "")
  set(FOOTHOLD_${name}_LICENCE ${source}/${licence} CACHE INTERNAL "")
endfunction()

# foothold_external(NAME HEADERS folders... [SOURCES patterns...] [DEFINES macros...] [PUBLIC_DEFINES macros...]
#                   [LINKS libraries...]) makes Foothold::external_NAME.
function(foothold_external name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;SOURCES;DEFINES;PUBLIC_DEFINES;LINKS")
  set(target foothold_external_${name})
  if(arg_SOURCES)
    file(GLOB_RECURSE sources ${arg_SOURCES})
    add_library(${target} STATIC ${sources})
    set_target_properties(${target} PROPERTIES
      POSITION_INDEPENDENT_CODE ON COMPILE_WARNING_AS_ERROR OFF
      C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
    target_compile_definitions(${target} PRIVATE ${arg_DEFINES})
    target_compile_options(${target} PRIVATE $<IF:$<BOOL:${MSVC}>,/w,-w>)
    set_property(GLOBAL APPEND PROPERTY FOOTHOLD_EXTERNALS ${target})
    set(scope PUBLIC)
  else()
    add_library(${target} INTERFACE)
    set(scope INTERFACE)
  endif()
  target_include_directories(${target} SYSTEM ${scope} "$<BUILD_INTERFACE:${arg_HEADERS}>")
  target_compile_definitions(${target} ${scope} ${arg_PUBLIC_DEFINES})
  target_link_libraries(${target} ${scope} ${arg_LINKS})
  set_target_properties(${target} PROPERTIES EXPORT_NAME external_${name})
  add_library(Foothold::external_${name} ALIAS ${target})
endfunction()

function(foothold_build_asio source)
  foothold_external(asio HEADERS ${source}/asio/include LINKS "$<$<PLATFORM_ID:Windows>:ws2_32;mswsock>")
endfunction()

function(foothold_build_box2d source)
  set(files *.cpp)
  if(FOOTHOLD_CORE_ONLY OR EMSCRIPTEN)
    # Only the tree, which is all that the core uses.
    set(files b2_dynamic_tree.cpp b2_math.cpp b2_settings.cpp)
  endif()
  list(TRANSFORM files PREPEND ${source}/src/)
  foothold_external(box2d HEADERS ${source}/include SOURCES ${files})
  target_include_directories(foothold_external_box2d PRIVATE ${source}/src)
  target_compile_features(foothold_external_box2d PRIVATE cxx_std_11)
endfunction()

function(foothold_build_cli11 source)
  foothold_external(cli11 HEADERS ${source}/include)
endfunction()

function(foothold_build_enet source)
  # Every Unix of this century has what ENet's own build would probe for.
  foothold_external(enet HEADERS ${source}/include SOURCES ${source}/*.c
    DEFINES HAS_FCNTL HAS_POLL HAS_GETADDRINFO HAS_GETNAMEINFO HAS_INET_NTOP HAS_INET_PTON HAS_MSGHDR_FLAGS
      HAS_SOCKLEN_T
    LINKS "$<$<PLATFORM_ID:Windows>:ws2_32;winmm>")
endfunction()

function(foothold_build_flatbuffers source)
  foothold_external(flatbuffers HEADERS ${source}/include)
endfunction()

function(foothold_build_googletest source)
  set(test ${source}/googletest)
  set(mock ${source}/googlemock)
  add_library(foothold_googletest STATIC ${test}/src/gtest-all.cc ${mock}/src/gmock-all.cc)
  target_include_directories(foothold_googletest SYSTEM PUBLIC ${test}/include ${mock}/include PRIVATE ${test} ${mock})
  target_compile_features(foothold_googletest PUBLIC cxx_std_20)
  target_link_libraries(foothold_googletest PUBLIC Threads::Threads)
  add_library(foothold_googletest_main STATIC ${mock}/src/gmock_main.cc)
  target_link_libraries(foothold_googletest_main PUBLIC foothold_googletest)
  add_library(GTest::gmock ALIAS foothold_googletest)
  add_library(GTest::gmock_main ALIAS foothold_googletest_main)
  # The tests' find_package then succeeds, with these targets.
  file(TOUCH ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/GTestConfig.cmake)
endfunction()

function(foothold_build_httplib source)
  foothold_external(httplib HEADERS ${source} LINKS Threads::Threads $<$<PLATFORM_ID:Windows>:ws2_32>)
endfunction()

function(foothold_build_json source)
  foothold_external(json HEADERS ${source}/include)
endfunction()

function(foothold_build_pugixml source)
  foothold_external(pugixml HEADERS ${source}/src SOURCES ${source}/src/pugixml.cpp)
endfunction()

# This is its portable C, without the assembly and vector code.
function(foothold_build_sodium source)
  set(library ${source}/src/libsodium)
  # Its `configure` would write this header. The copy meant for Visual Studio suits every platform.
  set(generated ${PROJECT_BINARY_DIR}/sodium)
  configure_file(${source}/builds/msvc/version.h ${generated}/sodium/version.h COPYONLY)
  configure_file(${library}/include/sodium/export.h ${generated}/sodium/export.h COPYONLY)

  set(defines CONFIGURED=1)
  if(CMAKE_C_BYTE_ORDER STREQUAL "LITTLE_ENDIAN")
    list(APPEND defines NATIVE_LITTLE_ENDIAN)
  endif()
  if(NOT MSVC AND CMAKE_SIZEOF_VOID_P EQUAL 8)
    list(APPEND defines HAVE_TI_MODE)  # 128-bit products, for Curve25519 and Poly1305.
  endif()
  if(EMSCRIPTEN)
    # Its own source of random bytes needs Emscripten's JavaScript. The browser's module gives it another.
    list(APPEND defines RANDOMBYTES_CUSTOM_IMPLEMENTATION RANDOMBYTES_DEFAULT_IMPLEMENTATION=NULL)
    set_source_files_properties(${library}/randombytes/randombytes.c PROPERTIES COMPILE_OPTIONS -U__EMSCRIPTEN__)
  elseif(NOT WIN32)
    list(APPEND defines HAVE_PTHREAD)  # Or sodium_init takes no lock.
  endif()
  foothold_external(sodium HEADERS ${library}/include ${generated} SOURCES ${library}/*.c
    DEFINES ${defines} PUBLIC_DEFINES SODIUM_STATIC LINKS Threads::Threads $<$<PLATFORM_ID:Windows>:advapi32>)
  target_include_directories(foothold_external_sodium PRIVATE ${library}/include/sodium ${generated}/sodium)
  if(NOT MSVC)
    target_compile_options(foothold_external_sodium PRIVATE -fno-strict-aliasing -fno-strict-overflow)
  endif()
endfunction()

function(foothold_build_spdlog source)
  foothold_fetch(fmt)
  foothold_external(spdlog HEADERS ${source}/include ${FOOTHOLD_fmt_SOURCE}/include
    PUBLIC_DEFINES SPDLOG_FMT_EXTERNAL FMT_HEADER_ONLY LINKS Threads::Threads)
endfunction()

function(foothold_build_toml source)
  foothold_external(toml HEADERS ${source}/include)
endfunction()

function(foothold_build_utf8cpp source)
  foothold_external(utf8cpp HEADERS ${source}/source)
endfunction()

function(foothold_build_zlib source)
  file(GLOB sources ${source}/*.c)
  list(FILTER sources EXCLUDE REGEX "/gz[a-z]+\\.c$")  # These open files, and need a `configure`.
  foothold_external(zlib HEADERS ${source} SOURCES ${sources})
endfunction()

function(foothold_build_zstd source)
  foothold_external(zstd HEADERS ${source}/lib
    SOURCES ${source}/lib/common/*.c ${source}/lib/compress/*.c ${source}/lib/decompress/*.c
    DEFINES ZSTD_DISABLE_ASM ZSTD_TRACE=0 ${FOOTHOLD_SMALL_ZSTD} PUBLIC_DEFINES ZSTDLIB_VISIBLE= ZSTDERRORLIB_VISIBLE=)
endfunction()
