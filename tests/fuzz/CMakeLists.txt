# Every build compiles the targets, so that they cannot rot. Only the `fuzz` preset links them.
add_library(foothold_fuzz_targets OBJECT
  entry.cpp handshakes.cpp target.cpp
  client_target.cpp level_target.cpp map_targets.cpp replay_target.cpp
  server_target.cpp settings_target.cpp token_target.cpp)
foothold_configure(foothold_fuzz_targets)
# Each file has its own `run` and `seeds`.
set_target_properties(foothold_fuzz_targets PROPERTIES UNITY_BUILD OFF)
target_compile_definitions(foothold_fuzz_targets PRIVATE FOOTHOLD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(foothold_fuzz_targets PUBLIC
  foothold_client foothold_formats foothold_replay foothold_schemas foothold_server foothold_udp Foothold::external_enet Foothold::external_sodium)

if(FOOTHOLD_WEB)
  target_sources(foothold_fuzz_targets PRIVATE web_target.cpp)
  target_link_libraries(foothold_fuzz_targets PUBLIC foothold_web Foothold::external_ssl)
  set_source_files_properties(entry.cpp PROPERTIES COMPILE_DEFINITIONS FOOTHOLD_WEB)
endif()

if(FOOTHOLD_LIBFUZZER)
  foothold_program(foothold-fuzz)
  target_link_libraries(foothold-fuzz PRIVATE foothold_fuzz_targets)
  target_link_options(foothold-fuzz PRIVATE -fsanitize=fuzzer)
else()
  # Nothing runs this copy.
  target_compile_options(foothold_fuzz_targets PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
endif()
