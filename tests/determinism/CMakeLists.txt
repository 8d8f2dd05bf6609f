foothold_library(golden_scenarios digest.cpp scenarios.cpp)
target_link_libraries(foothold_golden_scenarios PUBLIC foothold_formats foothold_timeline)

add_executable(print_hashes print_hashes.cpp)
foothold_configure(print_hashes)
target_link_libraries(print_hashes PRIVATE foothold_golden_scenarios)

if(NOT FOOTHOLD_CORE_ONLY)
  foothold_test(determinism SOURCES determinism_test.cpp LIBRARIES foothold_golden_scenarios)
endif()
