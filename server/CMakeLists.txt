foothold_library(server
  options.cpp server.cpp worker_pool.cpp
  game/game_host.cpp game/game_room.cpp game/game_room_people.cpp game/lag_compensation.cpp game/level_bodies.cpp
  game/physics.cpp
  lobby/admission.cpp lobby/downloads.cpp lobby/lobby.cpp lobby/lobby_log.cpp lobby/room_directory.cpp lobby/seats.cpp
  players/avatar.cpp players/input_buffer.cpp players/input_queue.cpp players/room_island.cpp
  players/roster.cpp
  recording/room_recording.cpp
  replication/character_replicator.cpp replication/client_connection.cpp replication/common_entries.cpp
  replication/game_replicator.cpp replication/outbox.cpp replication/own_seats.cpp replication/prop_table.cpp
  replication/replication.cpp replication/room_entry_cache.cpp replication/room_replicator.cpp
  replication/roster_replicator.cpp replication/switch_log.cpp replication/switch_replicator.cpp
  room/attendance.cpp room/room.cpp)
target_include_directories(foothold_server PUBLIC include)
target_link_libraries(foothold_server
  PUBLIC foothold_controller foothold_transport
  PRIVATE foothold_recording foothold_security Foothold::external_box2d Threads::Threads)

if(NOT FOOTHOLD_HOST)
  return()
endif()

foothold_library(admin
  admin/histogram.cpp admin/http_client.cpp admin/http_server.cpp admin/log.cpp admin/metrics.cpp admin/monitor.cpp
  admin/routes.cpp)
target_link_libraries(foothold_admin PUBLIC foothold_server foothold_udp
  PRIVATE foothold_asio foothold_platform Foothold::external_httplib Foothold::external_spdlog)

add_subdirectory(web)

foothold_library(room_flags host/room_flags.cpp)
target_link_libraries(foothold_room_flags PUBLIC foothold_server foothold_world_flags)

foothold_library(host
  agones/agones.cpp agones/game_server.cpp agones/seat_counter.cpp host/host.cpp host/serve.cpp)
target_link_libraries(foothold_host
  PUBLIC foothold_admin foothold_room_flags PRIVATE foothold_asio foothold_documents foothold_platform foothold_web)
foothold_optimise(1 foothold_admin foothold_room_flags foothold_host)

if(FOOTHOLD_PROGRAMS)
  foothold_program(foothold-server host/main.cpp)
  target_link_libraries(foothold-server PRIVATE foothold_host)
endif()
