foothold_library(protocol
  commands.cpp client_messages.cpp server_messages.cpp game_delta.cpp input_changes.cpp input_packet.cpp room_codec.cpp
  room_entries.cpp settings_codec.cpp shape_runs.cpp snapshot.cpp switch_batch.cpp world_codec.cpp world_packing.cpp)
target_link_libraries(foothold_protocol PUBLIC foothold_contact PRIVATE foothold_schemas Foothold::external_zstd)
