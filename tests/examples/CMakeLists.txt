foothold_test(examples OPTIMISE SOURCES arena_test.cpp coop_test.cpp LIBRARIES arena_game coop_game Foothold::server)
