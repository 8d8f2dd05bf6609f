foothold_test(importers
  SOURCES maps.cpp advice_test.cpp contact_test.cpp ldtk_test.cpp meaning_test.cpp merging_test.cpp
    project_test.cpp terrain_test.cpp tiled_test.cpp
  LIBRARIES foothold_controller foothold_writers)
# These need a POSIX shell.
if(NOT WIN32)
  target_sources(importers_test PRIVATE command_test.cpp)
  add_dependencies(importers_test foothold)
endif()
