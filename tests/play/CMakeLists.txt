foothold_test(play SOURCES contact_test.cpp gizmos_test.cpp sources_test.cpp terrain_level_test.cpp terrain_test.cpp
  view_test.cpp
  LIBRARIES foothold_play foothold_formats foothold_server)

if(FOOTHOLD_PLAY)
  foothold_test(controls SOURCES controls_test.cpp LIBRARIES foothold_window Foothold::external_sdl)
endif()
