foothold_test(server SOURCES joining_test.cpp limits_test.cpp slow_join_test.cpp LIBRARIES foothold_stage)
