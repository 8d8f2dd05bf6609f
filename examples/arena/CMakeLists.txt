cmake_minimum_required(VERSION 3.18)
project(arena LANGUAGES CXX)
find_package(Foothold REQUIRED COMPONENTS client server tools OPTIONAL_COMPONENTS window)

add_library(arena_game STATIC bot.cpp game.cpp)
target_link_libraries(arena_game PUBLIC Foothold::client)

add_executable(arena main.cpp)
target_link_libraries(arena PRIVATE arena_game Foothold::tools $<TARGET_NAME_IF_EXISTS:Foothold::window>)

add_executable(arena_match match.cpp)
target_link_libraries(arena_match PRIVATE arena_game Foothold::server)
