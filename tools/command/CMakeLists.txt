# A library, so that tests can call the subcommands' parts.
foothold_library(tools
  netsim.cpp output_file.cpp sim.cpp token.cpp trace.cpp virtual_match.cpp
  level/drawing.cpp level/inspection.cpp level/level.cpp level/report.cpp
  replay/replay.cpp replay/reports.cpp)
target_link_libraries(foothold_tools
  PUBLIC foothold_bot_player foothold_replay foothold_room_flags foothold_security foothold_writers)
foothold_optimise(1 foothold_tools)

foothold_program(foothold main.cpp)
target_link_libraries(foothold PRIVATE foothold_tools)
