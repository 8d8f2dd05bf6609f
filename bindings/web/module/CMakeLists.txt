# The WebAssembly module of the npm package: the client's part of the C API, and what only a page needs.
set(own abilities.cpp data_channels.cpp no_compressor.cpp random.cpp routes.cpp worlds.cpp)
set(externals Foothold::external_sodium Foothold::external_zstd)

if(NOT EMSCRIPTEN)
  # For editors and clang-tidy.
  foreach(target module example)
    add_library(foothold_web_${target} OBJECT EXCLUDE_FROM_ALL)
    foothold_configure(foothold_web_${target})
    target_include_directories(foothold_web_${target} PRIVATE include ../../c/include)
    target_link_libraries(foothold_web_${target} PRIVATE Foothold::client Foothold::server ${externals})
  endforeach()
  target_sources(foothold_web_module PRIVATE ${own} no_abilities.cpp)
  target_sources(foothold_web_example PRIVATE ${PROJECT_SOURCE_DIR}/examples/web/coop_abilities.cpp)
  return()
endif()

set(FOOTHOLD_WEB_GAME "" CACHE STRING "A game's sources, which define foothold::web_abilities, for game.wasm")

set(c_api arguments.cpp errors.cpp handles.cpp values.cpp api/ability.cpp api/base.cpp api/client.cpp
  api/controller.cpp api/room_tick.cpp api/transport.cpp api/units.cpp api/world.cpp)
list(TRANSFORM c_api PREPEND ../../c/)
add_library(foothold_web_module OBJECT ${own} ${c_api})
foothold_configure(foothold_web_module)
target_include_directories(foothold_web_module PUBLIC include PRIVATE ../../c/include ${PROJECT_BINARY_DIR}/bindings/c)
target_link_libraries(foothold_web_module
  PUBLIC foothold_client foothold_formats foothold_security foothold_server PRIVATE ${externals})

# Sizes have 32 bits here. The core is written for that, and the layers above it bound their sizes far lower.
foreach(layer client protocol recording server web_module)
  target_compile_options(foothold_${layer} PRIVATE
    -Wno-shorten-64-to-32 -Wno-c++11-narrowing -include${CMAKE_CURRENT_SOURCE_DIR}/bit_cast.hpp)
endforeach()

# The server inside a page has one room and no hooks, so what fails in it may as well go straight to the page.
target_compile_options(foothold_server PRIVATE -fignore-exceptions)
file(GLOB hooks ${PROJECT_SOURCE_DIR}/server/game/*.cpp)
set_source_files_properties(${hooks} TARGET_DIRECTORY foothold_server PROPERTIES HEADER_FILE_ONLY ON)
# A tick allocates nothing, so it has nothing to free when an ability throws.
foreach(layer contact controller timeline)
  target_compile_options(foothold_${layer} PRIVATE -fignore-exceptions)
endforeach()
# Every browser with WebAssembly's exceptions has these. The linker gives them to all the code.
target_compile_options(foothold_web_module PRIVATE -mbulk-memory -mnontrapping-fptoint -msign-ext)

file(STRINGS exports.txt exports)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS exports.txt)
list(APPEND exports malloc free)
list(TRANSFORM exports PREPEND _)
list(JOIN exports , exports)

# Makes NAME.wasm in the build folder. It needs none of Emscripten's JavaScript: the package gives it its imports. What
# writes recordings and runs a server's hooks is left undefined, since a page has no way to ask for either.
function(foothold_wasm name)
  add_executable(${name}_wasm ${ARGN})
  set_target_properties(${name}_wasm PROPERTIES
    OUTPUT_NAME ${name} SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_libraries(${name}_wasm PRIVATE foothold_web_module)
  target_link_options(${name}_wasm PRIVATE --no-entry -sSTANDALONE_WASM -sWASM_BIGINT -sEXPORTED_FUNCTIONS=${exports}
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=8MB -sTOTAL_STACK=1MB -sERROR_ON_UNDEFINED_SYMBOLS=0
    -sWARN_ON_UNDEFINED_SYMBOLS=0)
endfunction()

foothold_wasm(foothold no_abilities.cpp)
if(FOOTHOLD_WEB_GAME)
  foothold_wasm(game ${FOOTHOLD_WEB_GAME})
endif()
