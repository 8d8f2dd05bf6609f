foothold_test(tools SOURCES cli_test.cpp trace_test.cpp LIBRARIES foothold_cli foothold_tools Foothold::external_json)
if(NOT WIN32)
  # It needs a POSIX shell. tests/windows/programs.sh compares the two systems' output instead.
  target_sources(tools_test PRIVATE sim_test.cpp)
  add_dependencies(tools_test foothold)
endif()
