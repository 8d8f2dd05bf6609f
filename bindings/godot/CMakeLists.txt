# The add-on's library, with the whole C API inside. scripts/godot_headers.sh fills FOOTHOLD_GODOT_HEADERS.
add_library(foothold_godot MODULE EXCLUDE_FROM_ALL
  native/conversions.cpp native/engine.cpp native/entry.cpp native/methods.cpp native/variant.cpp)
foothold_configure(foothold_godot)
foothold_optimise(1 foothold_godot)
target_include_directories(foothold_godot SYSTEM PRIVATE ${FOOTHOLD_GODOT_HEADERS})
target_link_libraries(foothold_godot PRIVATE foothold_c_objects)
set_target_properties(foothold_godot PROPERTIES
  CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

if(WIN32)
  set_target_properties(foothold_godot PROPERTIES PREFIX "")
elseif(NOT APPLE)
  # Godot has its own ENet and zstd, which must not stand in for ours.
  target_link_options(foothold_godot PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/native/exports.map)
  if(FOOTHOLD_FETCH_DEPENDENCIES)
    target_link_options(foothold_godot PRIVATE
      $<$<CXX_COMPILER_ID:GNU>:-static-libstdc++> LINKER:--gc-sections LINKER:--as-needed)
  endif()
endif()
