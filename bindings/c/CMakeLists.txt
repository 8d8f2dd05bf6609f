add_library(foothold_c SHARED
  arguments.cpp errors.cpp handles.cpp hooked_game.cpp values.cpp
  api/ability.cpp api/base.cpp api/client.cpp api/controller.cpp api/gizmos.cpp api/own_transport.cpp api/room.cpp
  api/server.cpp api/transport.cpp api/units.cpp api/world.cpp)
foothold_configure(foothold_c)
# Its users write C.
set_property(TARGET foothold_c PROPERTY INTERFACE_COMPILE_FEATURES)
target_include_directories(foothold_c PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(foothold_c PRIVATE Foothold::client Foothold::server)
set_target_properties(foothold_c PROPERTIES
  CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON
  OUTPUT_NAME foothold VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib DEFINE_SYMBOL FOOTHOLD_BUILDING_C)

if(APPLE)
  target_link_options(foothold_c PRIVATE LINKER:-exported_symbol,_foothold_*)
elseif(NOT WIN32)
  set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
  target_link_options(foothold_c PRIVATE LINKER:--version-script=${exports})
  set_target_properties(foothold_c PROPERTIES LINK_DEPENDS ${exports})
endif()
