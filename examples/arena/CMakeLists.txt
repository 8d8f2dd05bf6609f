cmake_minimum_required(VERSION 3.18)
project(arena LANGUAGES CXX)
find_package(Foothold REQUIRED COMPONENTS client server OPTIONAL_COMPONENTS window)

add_library(arena_game STATIC bot.cpp game.cpp)
target_link_libraries(arena_game PUBLIC Foothold::client)

add_executable(arena main.cpp)
target_link_libraries(arena PRIVATE arena_game Foothold::server)

if(TARGET Foothold::window)
  add_executable(arena_window window.cpp)
  target_link_libraries(arena_window PRIVATE arena_game Foothold::window)
endif()
