foothold_library(tools
  netsim.cpp output_file.cpp run_tools.cpp sim.cpp token.cpp trace.cpp virtual_match.cpp
  level/drawing.cpp level/inspection.cpp level/level.cpp level/report.cpp
  replay/replay.cpp replay/reports.cpp)
target_link_libraries(foothold_tools
  PUBLIC foothold_game_parts foothold_host foothold_replay foothold_security foothold_swarm foothold_writers)
foothold_optimise(1 foothold_tools)
foothold_public_target(tools foothold_tools Foothold::client Foothold::host)

if(FOOTHOLD_PROGRAMS)
  foothold_program(foothold main.cpp)
  target_link_libraries(foothold PRIVATE foothold_tools)
endif()
