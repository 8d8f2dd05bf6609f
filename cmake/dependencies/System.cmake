# Finds the system's libraries, and checks their versions. The installed package reads this file too, so it
# keeps to CMake 3.18.

# A package that was built with its libraries' sources has them beside this file.
include(${CMAKE_CURRENT_LIST_DIR}/FootholdExternalTargets.cmake OPTIONAL)

# foothold_find_libraries(PROBLEMS NAME...) makes Foothold::external_NAME for each library that it finds.
# PROBLEMS becomes a line for each that is missing or of a wrong version, and is empty if there is none.
function(foothold_find_libraries result)
  find_package(PkgConfig QUIET)
  set(problems "")
  foreach(name IN LISTS ARGN)
    if(NOT TARGET Foothold::external_${name})
      foothold_describe_library(${name} description)
      foothold_find_library(${name} problem ${description})
      string(APPEND problems "${problem}")
    endif()
  endforeach()
  set(${result} "${problems}" PARENT_SCOPE)
endfunction()

# Each library is looked for in three ways, in this order:
#   MODULE              its name for pkg-config
#   PACKAGE, TARGETS    its CMake package, and the targets that it may have; vcpkg often installs nothing else
#   HEADER, LIBRARY     its bare files; the header's folder is cached in the variable FOLDER
# Versions from FROM up to, but without, BELOW are supported. Where neither pkg-config nor the package has the
# version, it is in the VERSION_MACROS of one of the VERSION_HEADERS.
function(foothold_describe_library name result)
  set(asio TITLE Asio FROM 1.22 BELOW 2 HEADER asio.hpp FOLDER ASIO_INCLUDE_DIR
    VERSION_HEADERS asio/version.hpp VERSION_MACROS ASIO_VERSION)
  set(box2d TITLE Box2D FROM 2.4.1 BELOW 2.5 PACKAGE box2d TARGETS box2d::box2d
    NOTE "Box2D 3 is a rewrite with another interface.")
  set(cli11 TITLE CLI11 FROM 2.1 BELOW 3 PACKAGE CLI11 TARGETS CLI11::CLI11)
  set(crypto TITLE "OpenSSL's libcrypto" FROM 3.0 MODULE libcrypto)
  set(enet TITLE ENet FROM 1.3.17 BELOW 1.4 MODULE libenet PACKAGE unofficial-enet TARGETS unofficial::enet::enet
    HEADER enet/enet.h LIBRARY enet VERSION_HEADERS enet/enet.h VERSION_MACROS "ENET_VERSION_(MAJOR|MINOR|PATCH)")
  set(flatbuffers TITLE FlatBuffers FROM 2.0.8 PACKAGE FlatBuffers TARGETS flatbuffers::flatbuffers
    HEADER flatbuffers/flatbuffers.h
    VERSION_HEADERS flatbuffers/base.h VERSION_MACROS "FLATBUFFERS_VERSION_(MAJOR|MINOR|REVISION)")
  set(httplib TITLE cpp-httplib FROM 0.11 BELOW 1 MODULE cpp-httplib PACKAGE httplib TARGETS httplib::httplib
    VERSION_HEADERS httplib.h VERSION_MACROS CPPHTTPLIB_VERSION)
  set(imgui TITLE "Dear ImGui" FROM 1.86 MODULE imgui)
  set(json TITLE nlohmann-json FROM 3.11 BELOW 4 HEADER nlohmann/json.hpp FOLDER FOOTHOLD_JSON_INCLUDE_DIR
    VERSION_HEADERS nlohmann/detail/abi_macros.hpp nlohmann/json.hpp
    VERSION_MACROS "NLOHMANN_JSON_VERSION_(MAJOR|MINOR|PATCH)")
  set(pugixml TITLE pugixml FROM 1.11 BELOW 2 MODULE pugixml PACKAGE pugixml TARGETS pugixml::pugixml)
  set(sdl TITLE SDL FROM 2.0.22 BELOW 3 MODULE sdl2)
  set(sodium TITLE libsodium FROM 1.0.18 BELOW 2 MODULE libsodium
    PACKAGE unofficial-sodium TARGETS unofficial-sodium::sodium
    HEADER sodium.h LIBRARY sodium VERSION_HEADERS sodium/version.h VERSION_MACROS SODIUM_VERSION_STRING)
  set(spdlog TITLE spdlog FROM 1.10 BELOW 2 PACKAGE spdlog TARGETS spdlog::spdlog)
  set(ssl TITLE "OpenSSL's libssl" FROM 3.0 MODULE libssl)
  set(stb TITLE stb FROM 0 MODULE stb)
  # As headers only, since toml.cpp needs it without the assertions of its shared library.
  set(toml TITLE toml++ FROM 3.3 BELOW 4 HEADER toml++/toml.h FOLDER FOOTHOLD_TOML_INCLUDE_DIR
    VERSION_HEADERS toml++/impl/version.hpp toml++/impl/version.h VERSION_MACROS "TOML_LIB_(MAJOR|MINOR|PATCH)")
  set(usrsctp TITLE usrsctp FROM 0.9.5 BELOW 1 MODULE usrsctp)
  set(utf8cpp TITLE UTF8-CPP FROM 3.2 BELOW 5 HEADER utf8.h FOLDER FOOTHOLD_UTF8CPP_INCLUDE_DIR)
  set(zlib TITLE zlib FROM 1.2.11 BELOW 2 MODULE zlib HEADER zlib.h LIBRARY z zlib zs
    VERSION_HEADERS zlib.h VERSION_MACROS ZLIB_VERSION)
  set(zstd TITLE Zstandard FROM 1.4 BELOW 2 MODULE libzstd
    PACKAGE zstd TARGETS zstd::libzstd zstd::libzstd_shared zstd::libzstd_static
    HEADER zstd.h LIBRARY zstd VERSION_HEADERS zstd.h VERSION_MACROS "ZSTD_VERSION_(MAJOR|MINOR|RELEASE)")
  set(${result} ${${name}} PARENT_SCOPE)
endfunction()

function(foothold_find_library name result)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "TITLE;FROM;BELOW;NOTE;MODULE;PACKAGE;HEADER;FOLDER;VERSION_MACROS"
    "TARGETS;LIBRARY;VERSION_HEADERS")
  if(NOT arg_FOLDER)
    set(arg_FOLDER foothold_${name}_INCLUDE_DIR)
  endif()
  set(links "")
  set(folders "")
  set(version "")

  if(arg_MODULE AND PKG_CONFIG_FOUND)
    pkg_check_modules(foothold_${name} QUIET IMPORTED_TARGET ${arg_MODULE})
    if(foothold_${name}_FOUND)
      set(links PkgConfig::foothold_${name})
      set(version "${foothold_${name}_VERSION}")
      set(place "${foothold_${name}_PREFIX}")
    endif()
  endif()

  if(arg_PACKAGE AND NOT links)
    find_package(${arg_PACKAGE} CONFIG QUIET)
    foreach(target IN LISTS arg_TARGETS)
      if(${arg_PACKAGE}_FOUND AND TARGET ${target})
        set(links ${target})
        set(version "${${arg_PACKAGE}_VERSION}")
        set(place "${${arg_PACKAGE}_DIR}")
        break()
      endif()
    endforeach()
  endif()

  if(arg_HEADER AND NOT links)
    find_path(${arg_FOLDER} ${arg_HEADER} PATH_SUFFIXES ${name})
    if(arg_LIBRARY)
      find_library(foothold_${name}_LIBRARY NAMES ${arg_LIBRARY})
    endif()
    if(${arg_FOLDER} AND (foothold_${name}_LIBRARY OR NOT arg_LIBRARY))
      set(folders "${${arg_FOLDER}}")
      set(links "${foothold_${name}_LIBRARY}")
      set(place "${folders}")
    endif()
  endif()

  if(NOT version AND arg_VERSION_MACROS)
    set(header_folders "${folders}")
    if(TARGET "${links}")
      get_target_property(header_folders ${links} INTERFACE_INCLUDE_DIRECTORIES)
    endif()
    foothold_read_version(version "${header_folders}" "${arg_VERSION_HEADERS}" "${arg_VERSION_MACROS}")
  endif()

  set(needs "Foothold needs ${arg_TITLE} ${arg_FROM} or later")
  if(arg_BELOW)
    string(APPEND needs ", below ${arg_BELOW}")
  endif()
  if(NOT links AND NOT folders)
    set(${result} "${needs}, and found none.\n" PARENT_SCOPE)
  elseif(version AND (version VERSION_LESS arg_FROM OR (arg_BELOW AND version VERSION_GREATER_EQUAL arg_BELOW)))
    set(${result} "${needs}, but found ${version} in ${place}. ${arg_NOTE}\n" PARENT_SCOPE)
    # So that the next run looks again.
    foreach(cached foothold_${name}_FOUND foothold_${name}_LIBRARY ${arg_PACKAGE}_DIR ${arg_FOLDER})
      unset(${cached} CACHE)
    endforeach()
  else()
    set(${result} "" PARENT_SCOPE)
    set(FOOTHOLD_${name}_VERSION "${version}" CACHE INTERNAL "")
    if(WIN32)
      # No package names all of these.
      list(APPEND links advapi32 mswsock winmm ws2_32)
    endif()
    add_library(Foothold::external_${name} INTERFACE IMPORTED)
    set_target_properties(Foothold::external_${name} PROPERTIES
      INTERFACE_INCLUDE_DIRECTORIES "${folders}" INTERFACE_LINK_LIBRARIES "${links}")
  endif()
endfunction()

# Joins the last number on each line that defines one of the MACROS, in the first header that has any.
function(foothold_read_version result folders headers macros)
  foreach(folder IN LISTS folders)
    foreach(header IN LISTS headers)
      if(EXISTS "${folder}/${header}")
        file(STRINGS "${folder}/${header}" lines REGEX "^#define ${macros}[ \t]")
        if(lines)
          list(TRANSFORM lines REPLACE "^.*[ \t\"]([0-9][0-9.]*)[^0-9]*$" "\\1")
          list(JOIN lines . version)
          set(${result} "${version}" PARENT_SCOPE)
          return()
        endif()
      endif()
    endforeach()
  endforeach()
endfunction()
