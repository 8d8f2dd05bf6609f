set(playground ${PROJECT_SOURCE_DIR}/levels/playground.json)
set(embed ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
add_custom_command(OUTPUT playground.cpp DEPENDS ${playground} ${embed}
  COMMAND ${CMAKE_COMMAND} -DINPUT=${playground} -DOUTPUT=playground.cpp -DFUNCTION=playground_text -P ${embed}
  VERBATIM)

foothold_library(formats
  crowding.cpp files.cpp input_script.cpp level_reader.cpp level_source.cpp scenario.cpp scenario_moment.cpp
  scenario_room.cpp settings_reader.cpp ${CMAKE_CURRENT_BINARY_DIR}/playground.cpp)
target_link_libraries(foothold_formats PUBLIC foothold_documents foothold_importers foothold_contact)
foothold_optimise(2 foothold_formats)

if(NOT FOOTHOLD_CORE_ONLY)
  foothold_library(writers level_writer.cpp settings_writer.cpp)
  target_link_libraries(foothold_writers PUBLIC foothold_formats)
  foothold_optimise(1 foothold_writers)
endif()
