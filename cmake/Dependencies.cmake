# Makes a target, Foothold::external_NAME, for each library that the chosen options need.

set(FOOTHOLD_BOX2D_SOURCE "" CACHE PATH "Box2D 2.4's source, for a platform that has no compiled Box2D")

set(needed box2d json toml utf8cpp)
if(NOT FOOTHOLD_CORE_ONLY)
  find_package(Threads REQUIRED)
  list(APPEND needed enet flatbuffers pugixml sodium zlib zstd)
  if(FOOTHOLD_HOST)
    list(APPEND needed asio cli11 httplib spdlog)
  endif()
endif()

include(${CMAKE_CURRENT_LIST_DIR}/dependencies/Fetched.cmake)
if(FOOTHOLD_BOX2D_SOURCE)
  foothold_build_box2d(${FOOTHOLD_BOX2D_SOURCE})
  list(REMOVE_ITEM needed box2d)
endif()

if(FOOTHOLD_FETCH_DEPENDENCIES)
  if(NOT FOOTHOLD_CORE_ONLY)
    enable_language(C)
    if(FOOTHOLD_TESTS)
      list(APPEND needed googletest)
    endif()
  endif()
  foreach(name IN LISTS needed)
    foothold_fetch(${name})
    cmake_language(CALL foothold_build_${name} ${FOOTHOLD_${name}_SOURCE})
  endforeach()
else()
  include(${CMAKE_CURRENT_LIST_DIR}/dependencies/System.cmake)
  foothold_find_libraries(problems ${needed})
  if(problems)
    message(FATAL_ERROR "${problems}"
      "Install a supported version, and name its prefix in CMAKE_PREFIX_PATH if it is not the system's. "
      "Or configure with -DFOOTHOLD_FETCH_DEPENDENCIES=ON, which downloads and builds the right versions.")
  endif()
endif()

if(FOOTHOLD_CORE_ONLY)
  return()
endif()

include(${CMAKE_CURRENT_LIST_DIR}/dependencies/Flatc.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/dependencies/Package.cmake)

if(FOOTHOLD_PLAY)
  # The window's libraries are always the system's.
  include(${CMAKE_CURRENT_LIST_DIR}/dependencies/System.cmake)
  foothold_find_libraries(problems imgui sdl stb)
  if(problems)
    message(FATAL_ERROR "${problems}The window needs them; -DFOOTHOLD_PLAY=OFF leaves it out.")
  endif()
endif()

if(FOOTHOLD_WEB AND FOOTHOLD_HOST)
  # These too are always the system's, which keeps them patched.
  include(${CMAKE_CURRENT_LIST_DIR}/dependencies/System.cmake)
  foothold_find_libraries(problems crypto ssl usrsctp)
  if(problems)
    message(FATAL_ERROR "${problems}A server needs them for browsers; -DFOOTHOLD_WEB=OFF leaves those out.")
  endif()
endif()

if(FOOTHOLD_HOST)
  add_library(foothold_asio INTERFACE)
  target_link_libraries(foothold_asio INTERFACE Foothold::external_asio Threads::Threads)
  # GCC warns that ThreadSanitizer ignores Asio's fences. That can only add reports, and its queues take locks too.
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
    target_compile_options(foothold_asio INTERFACE -Wno-tsan)
  endif()
endif()
