foothold_test(tools SOURCES cli_test.cpp sim_test.cpp LIBRARIES foothold_cli Foothold::external_json)
add_dependencies(tools_test foothold)
