if(FOOTHOLD_CORE_ONLY OR EMSCRIPTEN)
  foothold_library(importers absent.cpp)
  target_link_libraries(foothold_importers PUBLIC foothold_support)
  return()
endif()

foothold_library(importers
  import.cpp
  model/figure.cpp model/map.cpp model/sources.cpp
  tiled/cells.cpp tiled/fields.cpp tiled/library.cpp tiled/project.cpp tiled/properties.cpp
  tiled/tiled.cpp tiled/xml.cpp
  ldtk/layers.cpp ldtk/ldtk.cpp
  meaning/conventions.cpp meaning/courses.cpp meaning/layer_survey.cpp meaning/names.cpp meaning/rules.cpp
  meaning/survey.cpp meaning/contact_conventions.cpp meaning/terrain_conventions.cpp
  advice/clues.cpp advice/doubts.cpp advice/rule_text.cpp advice/rules_file.cpp advice/selection.cpp
  advice/doubt_warnings.cpp advice/witnesses.cpp
  building/blocks.cpp building/builder.cpp building/findings.cpp building/plates.cpp building/shape_set.cpp)
target_link_libraries(foothold_importers PUBLIC foothold_world
  PRIVATE foothold_base64 foothold_documents Foothold::external_pugixml Foothold::external_zlib Foothold::external_zstd)
foothold_optimise(2 foothold_importers)
# A fused multiply-add rounds differently, and a map must give the same level on every platform.
target_compile_options(foothold_importers PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-ffp-contract=off>)
