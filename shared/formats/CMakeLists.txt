set(playground ${PROJECT_SOURCE_DIR}/levels/playground.json)
set(embed ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
add_custom_command(OUTPUT playground.cpp DEPENDS ${playground} ${embed}
  COMMAND ${CMAKE_COMMAND} -DINPUT=${playground} -DOUTPUT=playground.cpp -DFUNCTION=playground_text -P ${embed}
  VERBATIM)

foothold_library(formats
  files.cpp input_script.cpp level_reader.cpp level_source.cpp level_writer.cpp scenario.cpp
  settings_reader.cpp ${CMAKE_CURRENT_BINARY_DIR}/playground.cpp)
target_link_libraries(foothold_formats PUBLIC foothold_documents foothold_importers foothold_world)
