foothold_test(play SOURCES gizmos_test.cpp sources_test.cpp view_test.cpp
  LIBRARIES foothold_play foothold_formats foothold_server)

if(FOOTHOLD_PLAY)
  foothold_test(controls SOURCES controls_test.cpp LIBRARIES foothold_window)
endif()
