foothold_test(contact
  SOURCES room_scene.cpp ../controller/scene.cpp bodies_test.cpp crates_test.cpp room_tick_test.cpp triggers_test.cpp
  LIBRARIES foothold_timeline)
foothold_test(contact_properties OPTIMISE
  SOURCES ../controller/counted_new.cpp ../controller/oracle.cpp properties_test.cpp
  LIBRARIES foothold_random_level foothold_timeline)
# Inlined into the tests, its operator delete looks mismatched to GCC.
set_source_files_properties(../controller/counted_new.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
