set(schemas control replay room snapshot state world)
list(TRANSFORM schemas APPEND .fbs OUTPUT_VARIABLE sources)
list(TRANSFORM schemas APPEND _generated.h OUTPUT_VARIABLE headers)
set(generated ${CMAKE_CURRENT_BINARY_DIR}/include)
list(TRANSFORM headers PREPEND ${generated}/)

add_custom_command(
  OUTPUT ${headers}
  COMMAND ${flatc} --cpp --scoped-enums -o ${generated} ${sources}
  DEPENDS ${sources} ${flatc_dependencies}
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  COMMENT "Generating code from the schemas")

add_library(foothold_schemas INTERFACE ${headers})
target_include_directories(foothold_schemas SYSTEM INTERFACE ${generated})
target_link_libraries(foothold_schemas INTERFACE Foothold::external_flatbuffers)
