foothold_test(play SOURCES gizmos_test.cpp LIBRARIES foothold_gizmos)
