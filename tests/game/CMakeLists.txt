foothold_test(game
  SOURCES characters_test.cpp contact_room_test.cpp contact_test.cpp leaps_test.cpp props_test.cpp rules_test.cpp
          terrain_test.cpp
  LIBRARIES foothold_replay foothold_stage foothold_udp)
