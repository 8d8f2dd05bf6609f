foothold_test(protocol
  SOURCES growth_test.cpp messages_test.cpp peer_map_test.cpp room_entries_test.cpp state_schema_test.cpp world_codec_test.cpp world_packing_test.cpp
  LIBRARIES foothold_schemas foothold_stage foothold_random_level)
