foothold_library(support error.cpp number.cpp text.cpp)
target_include_directories(foothold_support PUBLIC ${PROJECT_SOURCE_DIR}/shared/include)
# These two are only headers. Every layer may use them, and no game needs them.
target_link_libraries(foothold_support
  PUBLIC $<BUILD_INTERFACE:Foothold::external_json> $<BUILD_INTERFACE:Foothold::external_utf8cpp>)
foothold_optimise(1 foothold_support)

if(NOT FOOTHOLD_CORE_ONLY)
  foothold_library(base64 base64.cpp)
  target_link_libraries(foothold_base64 PUBLIC foothold_support PRIVATE Foothold::external_sodium)
endif()
