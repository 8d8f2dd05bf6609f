# The README's client is compiled from the README itself, so it cannot go stale.
set(readme ${PROJECT_SOURCE_DIR}/README.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${readme})
file(READ ${readme} text)
if(NOT text MATCHES "```cpp\n([^`]+)```")
  message(FATAL_ERROR "README.md has no C++ example")
endif()
set(example "${CMAKE_MATCH_1}")
file(CONFIGURE OUTPUT readme_client.cpp CONTENT "@example@" @ONLY)

add_executable(readme_client ${CMAKE_CURRENT_BINARY_DIR}/readme_client.cpp)
foothold_configure(readme_client)
target_link_libraries(readme_client PRIVATE Foothold::client)
