foothold_test(importers
  SOURCES maps.cpp command_test.cpp ldtk_test.cpp meaning_test.cpp merging_test.cpp tiled_test.cpp
  LIBRARIES foothold_controller foothold_formats)
add_dependencies(importers_test foothold)
