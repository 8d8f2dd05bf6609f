foothold_test(switches OPTIMISE
  SOURCES batch_test.cpp digging_test.cpp store_test.cpp
  LIBRARIES foothold_replay foothold_stage)
