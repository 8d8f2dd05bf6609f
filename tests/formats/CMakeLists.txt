foothold_test(formats
  SOURCES contact_test.cpp crowding_test.cpp damage_test.cpp file_test.cpp level_test.cpp playground_test.cpp
    scenario_test.cpp settings_test.cpp terrain_test.cpp
  LIBRARIES foothold_writers foothold_protocol foothold_formats foothold_controller foothold_schemas)
