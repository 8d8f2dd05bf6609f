# A library, so that tests can call the subcommands' parts.
foothold_library(tools sim.cpp trace.cpp)
target_link_libraries(foothold_tools PUBLIC foothold_cli foothold_controller foothold_formats)

foothold_program(foothold main.cpp)
target_link_libraries(foothold PRIVATE foothold_tools)
