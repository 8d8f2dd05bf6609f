cmake_minimum_required(VERSION 3.18)
project(coop LANGUAGES CXX)
find_package(Foothold REQUIRED COMPONENTS client server OPTIONAL_COMPONENTS window)

add_library(coop_game STATIC bot.cpp game.cpp)
target_link_libraries(coop_game PUBLIC Foothold::client)

add_executable(coop main.cpp)
target_link_libraries(coop PRIVATE coop_game Foothold::server)

if(TARGET Foothold::window)
  add_executable(coop_window window.cpp)
  target_link_libraries(coop_window PRIVATE coop_game Foothold::window)
endif()
