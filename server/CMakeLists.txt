foothold_library(server
  crew.cpp options.cpp server.cpp
  game/game_room.cpp game/hindsight.cpp game/physics.cpp game/referee.cpp game/scenery.cpp
  lobby/downloads.cpp lobby/lobby.cpp lobby/logbook.cpp lobby/seats.cpp
  recording/room_recording.cpp
  room/avatar.cpp room/common_entries.cpp room/game_feed.cpp room/input_queue.cpp room/member.cpp
  room/outbox.cpp room/pilot.cpp room/prop_table.cpp room/room.cpp room/switch_log.cpp room/watcher.cpp)
target_include_directories(foothold_server PUBLIC include)
target_link_libraries(foothold_server
  PUBLIC foothold_transport PRIVATE foothold_recording foothold_security Foothold::external_box2d Threads::Threads)

if(NOT FOOTHOLD_HOST)
  return()
endif()

foothold_library(room_flags flags.cpp)
target_link_libraries(foothold_room_flags PUBLIC foothold_server foothold_world_flags)

foothold_library(log admin/log.cpp)
target_link_libraries(foothold_log PUBLIC foothold_server PRIVATE foothold_platform Foothold::external_spdlog)

foothold_library(admin
  admin/histogram.cpp admin/http_client.cpp admin/http_server.cpp admin/metrics.cpp admin/monitor.cpp
  admin/routes.cpp)
target_link_libraries(foothold_admin
  PUBLIC foothold_server foothold_udp PRIVATE foothold_asio foothold_platform Foothold::external_httplib)

foothold_library(agones agones/agones.cpp agones/game_server.cpp agones/seat_counter.cpp)
target_link_libraries(foothold_agones
  PUBLIC foothold_admin foothold_log PRIVATE foothold_cli $<BUILD_INTERFACE:Foothold::external_json>)

foothold_library(host host/host.cpp host/serve.cpp)
target_link_libraries(foothold_host
  PUBLIC foothold_log foothold_room_flags foothold_udp PRIVATE foothold_agones foothold_asio foothold_documents foothold_platform)

if(FOOTHOLD_PROGRAMS)
  foothold_program(foothold-server main.cpp)
  target_link_libraries(foothold-server PRIVATE foothold_host)
endif()
