foothold_library(server
  crew.cpp server.cpp
  lobby/lobby.cpp lobby/seats.cpp
  room/avatar.cpp room/input_queue.cpp room/pilot.cpp room/room.cpp room/watcher.cpp)
target_include_directories(foothold_server PUBLIC include)
target_link_libraries(foothold_server PUBLIC foothold_transport PRIVATE foothold_security Threads::Threads)

foothold_library(room_flags flags.cpp)
target_link_libraries(foothold_room_flags PUBLIC foothold_cli foothold_server PRIVATE foothold_formats)

foothold_library(host host/host.cpp host/log.cpp host/serve.cpp)
target_link_libraries(foothold_host PUBLIC foothold_room_flags foothold_udp PRIVATE foothold_asio spdlog::spdlog)

foothold_program(foothold-server main.cpp)
target_link_libraries(foothold-server PRIVATE foothold_host)
