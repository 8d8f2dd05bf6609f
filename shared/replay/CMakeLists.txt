if(EMSCRIPTEN)
  # A page records nothing.
  foothold_library(recording forecast.cpp)
  target_link_libraries(foothold_recording PUBLIC foothold_protocol foothold_timeline)
  return()
endif()

# Servers and clients link only the first, which needs none of the file formats.
foothold_library(recording
  block_codec.cpp block_writer.cpp container.cpp folder.cpp forecast.cpp recorder.cpp run_writer.cpp)
target_link_libraries(foothold_recording
  PUBLIC foothold_protocol foothold_timeline
  PRIVATE foothold_platform foothold_schemas Foothold::external_zstd Threads::Threads)
foothold_optimise(2 foothold_recording)

foothold_library(replay
  explain.cpp playback.cpp recording.cpp replay.cpp room_log.cpp room_playback.cpp scenario_writer.cpp)
target_link_libraries(foothold_replay PUBLIC foothold_recording PRIVATE foothold_writers)
foothold_optimise(1 foothold_replay)
