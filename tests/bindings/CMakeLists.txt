# The list of functions comes from the headers, so that no new one escapes the sweep.
file(GLOB headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/bindings/c/include/foothold/c/*.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
set(functions)
# Those run whole programs, so dedicated.sh and tools.sh test them.
list(FILTER headers EXCLUDE REGEX dedicated.h)
foreach(header IN LISTS headers)
  file(STRINGS ${header} declarations REGEX "^FOOTHOLD_API foothold_result ")
  string(REGEX MATCHALL "foothold_[a-z_]+\\(" names "${declarations}")
  list(APPEND functions ${names})
endforeach()
list(TRANSFORM functions REPLACE "(.*)\\(" "FUNCTION(\\1)\n")
string(JOIN "" functions ${functions})
file(CONFIGURE OUTPUT c_functions.inc CONTENT "@functions@" @ONLY)

foothold_test(c_api
  SOURCES calls_test.cpp contact_test.cpp online_test.cpp people_test.cpp studio_test.cpp sweep_test.cpp terrain_test.cpp
  LIBRARIES Foothold::c Threads::Threads)
target_include_directories(c_api_test PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

enable_language(C)
if(NOT WIN32)
  add_test(NAME c_surface COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/surface.sh
    $<TARGET_FILE:foothold_c> $<TARGET_FILE:foothold_c_dedicated>)
  add_executable(c_dedicated dedicated_game.c)
  target_link_libraries(c_dedicated PRIVATE Foothold::c_dedicated)
  # The sanitizers are among the C++ flags, and the program must load their runtime first.
  set_target_properties(c_dedicated PROPERTIES LINKER_LANGUAGE CXX)
  add_test(NAME c_dedicated COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/dedicated.sh
    $<TARGET_FILE:foothold-bots> $<TARGET_FILE:c_dedicated>)

  add_executable(c_tools tools_game.c)
  target_link_libraries(c_tools PRIVATE $<IF:$<BOOL:${FOOTHOLD_PLAY}>,Foothold::c_window,Foothold::c_dedicated>)
  set_target_properties(c_tools PROPERTIES LINKER_LANGUAGE CXX)
  add_test(NAME c_tools COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/tools.sh $<TARGET_FILE:c_tools> $<TARGET_FILE:foothold>)
endif()

# For editors and clang-tidy; `./run test package` builds and runs it against the installed package.
add_executable(c_only EXCLUDE_FROM_ALL ../package/c_only/version.c)
target_link_libraries(c_only PRIVATE foothold_c)
