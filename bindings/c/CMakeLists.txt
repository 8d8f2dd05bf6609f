# The structs that foothold_size_of knows are all those of the headers.
file(GLOB headers CONFIGURE_DEPENDS include/foothold/c/*.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
set(sizes)
foreach(header IN LISTS headers)
  file(STRINGS ${header} structs REGEX "^typedef (struct|union) [a-z_]+ {")
  list(TRANSFORM structs REPLACE "^typedef [a-z]+ ([a-z_]+) {.*" "SIZED(\\1),\n")
  string(APPEND sizes ${structs})
endforeach()
file(CONFIGURE OUTPUT struct_sizes.inc CONTENT "@sizes@" @ONLY)

if(EMSCRIPTEN)
  return()  # bindings/web compiles the parts that a page needs.
endif()

# Compiled once, for the shared and the static libraries.
add_library(foothold_c_objects OBJECT
  arguments.cpp errors.cpp handles.cpp hooked_game.cpp server_options.cpp values.cpp
  api/ability.cpp api/base.cpp api/client.cpp api/controller.cpp api/gizmos.cpp api/own_transport.cpp api/replay.cpp
  api/room.cpp api/room_people.cpp api/room_tick.cpp api/server.cpp api/token.cpp api/transport.cpp api/units.cpp
  api/world.cpp)
foothold_configure(foothold_c_objects)
foothold_optimise(2 foothold_c_objects)
target_compile_definitions(foothold_c_objects PUBLIC FOOTHOLD_BUILDING_C)
target_include_directories(foothold_c_objects PUBLIC include PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(foothold_c_objects PUBLIC Foothold::client Foothold::server)
set_target_properties(foothold_c_objects PROPERTIES
  POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

# foothold_c_library(NAME FILE_NAME SOURCES...) makes the shared library Foothold::NAME, with the whole C API in it.
function(foothold_c_library name file_name)
  set(target foothold_${name})
  add_library(${target} SHARED ${ARGN})
  add_library(Foothold::${name} ALIAS ${target})
  foothold_configure(${target})
  # Its users write C.
  set_property(TARGET ${target} PROPERTY INTERFACE_COMPILE_FEATURES)
  target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
  target_link_libraries(${target} PRIVATE foothold_c_objects)
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${file_name} VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

  if(WIN32)
    # foothold.dll with every compiler. foothold.pdb would be foothold.exe's.
    set_target_properties(${target} PROPERTIES PREFIX "" PDB_NAME ${target})
  elseif(APPLE)
    target_link_options(${target} PRIVATE LINKER:-exported_symbol,_foothold_*)
  else()
    set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
    target_link_options(${target} PRIVATE LINKER:--version-script=${exports})
    set_target_properties(${target} PROPERTIES LINK_DEPENDS ${exports})
    if(FOOTHOLD_FETCH_DEPENDENCIES)
      # A player's C++ library may be older than the compiler's. libgcc_s stays shared, since an exception from a
      # game's callback cannot cross between two unwinders.
      target_link_options(${target} PRIVATE
        $<$<CXX_COMPILER_ID:GNU>:-static-libstdc++> LINKER:--gc-sections LINKER:--as-needed)
    endif()
  endif()
endfunction()

foothold_c_library(c foothold)
if(FOOTHOLD_HOST)
  foothold_c_library(c_dedicated foothold_dedicated tools/dedicated.cpp tools/overlay.cpp)
  target_link_libraries(foothold_c_dedicated PRIVATE Foothold::tools)
  foothold_optimise(0 foothold_c_dedicated)
endif()
if(FOOTHOLD_PLAY)
  foothold_c_library(c_window foothold_window tools/dedicated.cpp tools/overlay.cpp)
  target_link_libraries(foothold_c_window PRIVATE Foothold::tools Foothold::window)
  foothold_optimise(0 foothold_c_window)
endif()

if(FOOTHOLD_FETCH_DEPENDENCIES AND NOT WIN32 AND NOT EMSCRIPTEN)
  include(Static.cmake)
endif()
