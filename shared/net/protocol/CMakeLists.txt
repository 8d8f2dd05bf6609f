foothold_library(protocol
  commands.cpp control.cpp game_delta.cpp input_changes.cpp input_packet.cpp room_codec.cpp
  room_entries.cpp settings_codec.cpp snapshot.cpp world_codec.cpp)
target_link_libraries(foothold_protocol PUBLIC foothold_contact PRIVATE foothold_schemas)
# Only a program that has rooms with contact need link their simulation.
set_source_files_properties(room_codec.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
