# Compiled once, for the shared and the static library.
add_library(foothold_c_objects OBJECT
  arguments.cpp errors.cpp handles.cpp hooked_game.cpp values.cpp
  api/ability.cpp api/base.cpp api/client.cpp api/controller.cpp api/gizmos.cpp api/own_transport.cpp api/room.cpp
  api/server.cpp api/transport.cpp api/units.cpp api/world.cpp)
foothold_configure(foothold_c_objects)
target_compile_definitions(foothold_c_objects PRIVATE FOOTHOLD_BUILDING_C)
target_include_directories(foothold_c_objects PRIVATE include)
target_link_libraries(foothold_c_objects PRIVATE Foothold::client Foothold::server)
set_target_properties(foothold_c_objects PROPERTIES
  POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

add_library(foothold_c SHARED)
foothold_configure(foothold_c)
# Its users write C.
set_property(TARGET foothold_c PROPERTY INTERFACE_COMPILE_FEATURES)
target_include_directories(foothold_c INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(foothold_c PRIVATE foothold_c_objects)
set_target_properties(foothold_c PROPERTIES
  OUTPUT_NAME foothold VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(WIN32)
  # foothold.dll with every compiler. foothold.pdb would be foothold.exe's.
  set_target_properties(foothold_c PROPERTIES PREFIX "" PDB_NAME foothold_c)
elseif(APPLE)
  target_link_options(foothold_c PRIVATE LINKER:-exported_symbol,_foothold_*)
else()
  set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
  target_link_options(foothold_c PRIVATE LINKER:--version-script=${exports})
  set_target_properties(foothold_c PROPERTIES LINK_DEPENDS ${exports})
  if(FOOTHOLD_FETCH_DEPENDENCIES)
    # A player's C++ library may be older than the compiler's. libgcc_s stays shared, since an exception from a
    # game's callback cannot cross between two unwinders.
    target_link_options(foothold_c PRIVATE
      $<$<CXX_COMPILER_ID:GNU>:-static-libstdc++> LINKER:--gc-sections LINKER:--as-needed)
  endif()
endif()

if(FOOTHOLD_FETCH_DEPENDENCIES AND NOT WIN32 AND NOT EMSCRIPTEN)
  include(Static.cmake)
endif()
