foothold_library(contact
  contact_room.cpp crate_mover.cpp crowd.cpp projectiles.cpp room_state.cpp room_tick.cpp rows.cpp triggers.cpp)
target_link_libraries(foothold_contact PUBLIC foothold_controller)
target_compile_options(foothold_contact PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
