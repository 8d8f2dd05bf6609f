foothold_library(cli command.cpp program.cpp replace_file.cpp)
target_link_libraries(foothold_cli
  PUBLIC foothold_support PRIVATE foothold_documents foothold_platform $<BUILD_INTERFACE:Foothold::external_cli11>)

foothold_library(world_flags world_flags.cpp)
target_link_libraries(foothold_world_flags PUBLIC foothold_cli foothold_world PRIVATE foothold_formats)
foothold_optimise(0 foothold_cli foothold_world_flags)
