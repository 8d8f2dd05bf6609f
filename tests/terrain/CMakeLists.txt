foothold_test(terrain
  SOURCES ../contact/room_scene.cpp ../controller/scene.cpp belts_test.cpp crouch_test.cpp feel_test.cpp paths_test.cpp
          primitives_test.cpp rooms_test.cpp water_test.cpp zones_test.cpp
  LIBRARIES foothold_timeline)
foothold_test(terrain_properties OPTIMISE
  SOURCES ../controller/counted_new.cpp ../controller/oracle.cpp properties_test.cpp
  LIBRARIES foothold_random_level)
# Inlined into the tests, its operator delete looks mismatched to GCC.
set_source_files_properties(../controller/counted_new.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
