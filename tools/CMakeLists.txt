# A library, so that tests can call the subcommands' parts.
foothold_library(tools netsim.cpp sim.cpp token.cpp trace.cpp virtual_match.cpp)
target_sources(foothold_tools PRIVATE
  level/drawing.cpp level/inspection.cpp level/level.cpp output_file.cpp level/report.cpp
  replay/replay.cpp replay/reports.cpp)
target_link_libraries(foothold_tools
  PUBLIC foothold_bot_player foothold_formats foothold_replay foothold_room_flags foothold_security)

foothold_program(foothold main.cpp)
target_link_libraries(foothold PRIVATE foothold_tools)
