foothold_test(attendance
  SOURCES chaos_test.cpp joining_test.cpp moving_test.cpp recording_test.cpp sofa_test.cpp spectators_test.cpp transports_test.cpp
  LIBRARIES foothold_replay foothold_replay foothold_security foothold_stage)
