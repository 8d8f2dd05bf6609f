find_package(benchmark CONFIG REQUIRED)

foothold_program(foothold-bench box2d_game.cpp controller_bench.cpp load_bench.cpp motif_level.cpp stall_level.cpp)
target_link_libraries(foothold-bench PRIVATE foothold_controller foothold_bot Foothold::external_box2d benchmark::benchmark_main)

target_sources(foothold-bench PRIVATE bare_enet.cpp contact_bench.cpp join_bench.cpp map_bench.cpp server_bench.cpp)
target_link_libraries(foothold-bench PRIVATE foothold_formats foothold_platform foothold_recording foothold_server foothold_swarm Foothold::external_enet)
