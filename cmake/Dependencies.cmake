set(FOOTHOLD_BOX2D_SOURCE "" CACHE PATH "Box2D 2.4's source, for a platform that has no compiled Box2D")
if(FOOTHOLD_BOX2D_SOURCE)
  # Only the tree, which is all that the core uses.
  add_library(foothold_box2d_tree STATIC
    ${FOOTHOLD_BOX2D_SOURCE}/src/collision/b2_dynamic_tree.cpp
    ${FOOTHOLD_BOX2D_SOURCE}/src/common/b2_math.cpp
    ${FOOTHOLD_BOX2D_SOURCE}/src/common/b2_settings.cpp)
  target_include_directories(foothold_box2d_tree SYSTEM PUBLIC ${FOOTHOLD_BOX2D_SOURCE}/include)
  add_library(box2d::box2d ALIAS foothold_box2d_tree)
else()
  find_package(box2d CONFIG REQUIRED)
endif()

if(FOOTHOLD_CORE_ONLY)
  return()
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(enet REQUIRED IMPORTED_TARGET libenet)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
find_package(Threads REQUIRED)

if(NOT FOOTHOLD_HOST)
  return()
endif()

pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
find_package(spdlog CONFIG REQUIRED)

find_path(ASIO_INCLUDE_DIR asio.hpp REQUIRED)
add_library(foothold_asio INTERFACE)
target_include_directories(foothold_asio SYSTEM INTERFACE ${ASIO_INCLUDE_DIR})
target_link_libraries(foothold_asio INTERFACE Threads::Threads)
# GCC warns that ThreadSanitizer ignores Asio's fences. That can only add reports, and its queues take locks too.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
  target_compile_options(foothold_asio INTERFACE -Wno-tsan)
endif()
