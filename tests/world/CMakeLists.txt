foothold_test(world SOURCES math_test.cpp world_test.cpp LIBRARIES foothold_world)
