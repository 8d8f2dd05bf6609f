foothold_library(client
  client.cpp connection.cpp internals.cpp match.cpp switch_receiver.cpp
  contact/predicted_room.cpp contact/room_events.cpp contact/room_inputs.cpp contact/room_predictor.cpp
  contact/room_scene.cpp
  drawing/touching.cpp
  party/friends.cpp party/local_party.cpp
  prediction/local_player.cpp prediction/predicted_events.cpp prediction/predictor.cpp
  recording/client_recording.cpp recording/contact_recording.cpp
  remote/known_players.cpp remote/prop_tracks.cpp remote/remote_player.cpp remote/remote_players.cpp
  timing/clocks.cpp timing/estimate.cpp timing/input_pacer.cpp)
target_include_directories(foothold_client PUBLIC include)
target_link_libraries(foothold_client PUBLIC foothold_controller foothold_transport PRIVATE foothold_recording)

if(NOT FOOTHOLD_HOST)
  return()
endif()

foothold_library(bot bots/bot.cpp)
target_link_libraries(foothold_bot PUBLIC foothold_math)

foothold_library(bot_player bots/bot_plan.cpp bots/bot_player.cpp bots/flags.cpp bots/report.cpp)
target_link_libraries(foothold_bot_player PUBLIC foothold_bot foothold_cli foothold_client)

foothold_library(swarm bots/load_test.cpp bots/swarm.cpp)
target_link_libraries(foothold_swarm
  PUBLIC foothold_bot_player foothold_udp PRIVATE foothold_asio foothold_documents foothold_platform)
foothold_optimise(1 foothold_bot_player foothold_swarm)

if(FOOTHOLD_PROGRAMS)
  foothold_program(foothold-bots bots/main.cpp)
  target_link_libraries(foothold-bots PRIVATE foothold_swarm)
endif()
