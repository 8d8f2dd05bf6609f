foothold_test(replay
  SOURCES explain_test.cpp files_test.cpp recording_test.cpp
  LIBRARIES foothold_programs foothold_replay foothold_stage)
