find_package(GTest CONFIG REQUIRED)

# foothold_test(NAME SOURCES files... LIBRARIES targets...) makes the program tests/NAME_test in the build
# folder, and the ctest entry NAME. One entry a program is far quicker than a process for each case.
function(foothold_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name}_test ${arg_SOURCES})
  foothold_configure(${name}_test)
  target_link_libraries(${name}_test PRIVATE ${arg_LIBRARIES} GTest::gmock_main)
  target_compile_definitions(${name}_test PRIVATE
    FOOTHOLD_SOURCE_DIR="${PROJECT_SOURCE_DIR}" FOOTHOLD_BIN_DIR="${PROJECT_BINARY_DIR}/bin")
  # Optimising assertion macros fully takes longer than running them.
  target_compile_options(${name}_test PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O1>)
  set_target_properties(${name}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  add_test(NAME ${name} COMMAND ${name}_test --gtest_brief=1)
endfunction()

add_subdirectory(support)
add_subdirectory(bench)
add_subdirectory(controller)
add_subdirectory(determinism)
add_subdirectory(end_to_end)
add_subdirectory(formats)
add_subdirectory(fuzz)
add_subdirectory(importers)
add_subdirectory(operations)
add_subdirectory(play)
add_subdirectory(protocol)
add_subdirectory(netcode)
add_subdirectory(security)
add_subdirectory(server)
add_subdirectory(readme)
add_subdirectory(tools)
add_subdirectory(world)
