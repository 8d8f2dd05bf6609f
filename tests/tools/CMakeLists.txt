foothold_test(tools SOURCES cli_test.cpp sim_test.cpp LIBRARIES foothold_cli)
target_include_directories(tools_test SYSTEM PRIVATE ${FOOTHOLD_JSON_INCLUDE_DIR})
add_dependencies(tools_test foothold)
