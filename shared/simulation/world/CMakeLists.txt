foothold_library(world
  box_tree.cpp compile_contact.cpp compile_level.cpp free_place.cpp machinery.cpp medium.cpp mirror.cpp outline.cpp
  piece_index.cpp route.cpp settings.cpp switches.cpp tuning.cpp world.cpp)
target_link_libraries(foothold_world PUBLIC foothold_math PRIVATE Foothold::external_box2d)
