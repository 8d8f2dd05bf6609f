foothold_test(importers
  SOURCES maps.cpp advice_test.cpp command_test.cpp ldtk_test.cpp meaning_test.cpp merging_test.cpp
    project_test.cpp tiled_test.cpp
  LIBRARIES foothold_controller foothold_formats)
add_dependencies(importers_test foothold)
