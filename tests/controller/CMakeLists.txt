foothold_test(controller
  SOURCES scene.cpp ability_test.cpp bounce_test.cpp forgiveness_test.cpp ground_test.cpp jump_test.cpp
          meeting_test.cpp moves_test.cpp platform_test.cpp timeline_test.cpp
  LIBRARIES foothold_bot foothold_random_level foothold_timeline)
foothold_test(controller_properties OPTIMISE
  SOURCES oracle.cpp tile_map.cpp extremes_test.cpp safety_test.cpp sameness_test.cpp steadiness_test.cpp
  LIBRARIES foothold_random_level)
# A program of its own, since it replaces operator new.
foothold_test(controller_allocation SOURCES counted_new.cpp allocation_test.cpp LIBRARIES foothold_random_level)
