# Both are used as headers only: toml.cpp needs toml++ without the assertions of its shared library.
find_path(FOOTHOLD_JSON_INCLUDE_DIR nlohmann/json.hpp REQUIRED)
find_path(FOOTHOLD_TOML_INCLUDE_DIR toml++/toml.h REQUIRED)

set(playground ${PROJECT_SOURCE_DIR}/levels/playground.json)
set(embed ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
add_custom_command(OUTPUT playground.cpp DEPENDS ${playground} ${embed}
  COMMAND ${CMAKE_COMMAND} -DINPUT=${playground} -DOUTPUT=playground.cpp -DFUNCTION=playground_text -P ${embed}
  VERBATIM)

foothold_library(formats
  document.cpp files.cpp input_script.cpp json.cpp level_reader.cpp scenario.cpp settings_reader.cpp
  spelling.cpp text_file.cpp toml.cpp ${CMAKE_CURRENT_BINARY_DIR}/playground.cpp)
target_link_libraries(foothold_formats PUBLIC foothold_world)
target_include_directories(foothold_formats SYSTEM PRIVATE ${FOOTHOLD_JSON_INCLUDE_DIR} ${FOOTHOLD_TOML_INCLUDE_DIR})
