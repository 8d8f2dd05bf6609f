foothold_test(replay
  SOURCES explain_test.cpp files_test.cpp forecast_test.cpp online_room_test.cpp recording_test.cpp
    room_codec_test.cpp room_test.cpp
  LIBRARIES foothold_programs foothold_replay foothold_stage)
if(NOT WIN32)
  target_sources(replay_test PRIVATE real_server_test.cpp)
endif()
