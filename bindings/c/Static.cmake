# Foothold::c_static: libfoothold.a, for platforms such as iOS, where a game links its plug-ins statically.
#
# An engine often has its own Box2D, zlib or zstd, and in a plain archive ours would clash with them. So all is first
# linked into one object file, in which only the C API's symbols stay global.

# To CMake this is a program, so that it gives the linker every layer and the platform's flags.
add_executable(foothold_c_prelinked EXCLUDE_FROM_ALL)
target_link_libraries(foothold_c_prelinked PRIVATE foothold_c_objects)
target_link_options(foothold_c_prelinked PRIVATE -r -nostdlib)
set_target_properties(foothold_c_prelinked PROPERTIES MACOSX_BUNDLE OFF)

if(APPLE)
  target_link_options(foothold_c_prelinked PRIVATE LINKER:-exported_symbol,_foothold_*)
  set(hide_symbols)
else()
  # Otherwise the game's link could discard our copy of an inline function, after its symbol was made local.
  target_link_options(foothold_c_prelinked PRIVATE LINKER:--force-group-allocation)
  set(keep_only_api ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=foothold_* foothold.o)
  # GCC's "unique" symbols survive the first pass. They can be made local only after being made weak.
  set(hide_symbols
    COMMAND ${keep_only_api}
    COMMAND ${CMAKE_NM} --defined-only --extern-only --format=just-symbols foothold.o > globals.txt
    COMMAND ${CMAKE_OBJCOPY} --wildcard --weaken-symbols=globals.txt --weaken-symbol=!foothold_* foothold.o
    COMMAND ${keep_only_api})
endif()
add_custom_command(OUTPUT foothold.o DEPENDS foothold_c_prelinked VERBATIM
  COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:foothold_c_prelinked> foothold.o ${hide_symbols})

add_library(foothold_c_static STATIC ${CMAKE_CURRENT_BINARY_DIR}/foothold.o)
add_library(Foothold::c_static ALIAS foothold_c_static)
target_include_directories(foothold_c_static INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
set_target_properties(foothold_c_static PROPERTIES
  OUTPUT_NAME foothold LINKER_LANGUAGE C ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

# A game in C has no C++ compiler to add its runtime.
set(runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER runtime INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
target_link_libraries(foothold_c_static INTERFACE ${runtime} ${CMAKE_THREAD_LIBS_INIT})
