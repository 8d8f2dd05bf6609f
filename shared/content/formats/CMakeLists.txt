set(embed ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
set(embedded)
foreach(file playground.json terrain.json terrain.toml)
  string(REPLACE . _ name ${file})
  set(input ${PROJECT_SOURCE_DIR}/levels/${file})
  add_custom_command(OUTPUT ${name}.cpp DEPENDS ${input} ${embed}
    COMMAND ${CMAKE_COMMAND} -DINPUT=${input} -DOUTPUT=${name}.cpp -DFUNCTION=${name} -P ${embed}
    VERBATIM)
  list(APPEND embedded ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
endforeach()

foothold_library(formats
  crowding.cpp files.cpp input_script.cpp level_reader.cpp level_source.cpp scenario.cpp scenario_moment.cpp
  scenario_room.cpp settings_reader.cpp ${embedded})
target_link_libraries(foothold_formats PUBLIC foothold_documents foothold_importers foothold_contact)
foothold_optimise(2 foothold_formats)

if(NOT FOOTHOLD_CORE_ONLY)
  foothold_library(writers level_writer.cpp settings_writer.cpp)
  target_link_libraries(foothold_writers PUBLIC foothold_formats)
  foothold_optimise(1 foothold_writers)
endif()
