foothold_test(formats
  SOURCES damage_test.cpp file_test.cpp level_test.cpp playground_test.cpp scenario_test.cpp settings_test.cpp
  LIBRARIES foothold_formats foothold_controller)
