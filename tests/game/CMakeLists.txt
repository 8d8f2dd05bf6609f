foothold_test(game SOURCES contact_test.cpp props_test.cpp rules_test.cpp LIBRARIES foothold_stage foothold_udp)
