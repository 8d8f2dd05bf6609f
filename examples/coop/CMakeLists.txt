cmake_minimum_required(VERSION 3.18)
project(coop LANGUAGES CXX)
find_package(Foothold REQUIRED COMPONENTS client server tools OPTIONAL_COMPONENTS window)

add_library(coop_game STATIC bot.cpp game.cpp)
target_link_libraries(coop_game PUBLIC Foothold::client)

add_executable(coop main.cpp)
target_link_libraries(coop PRIVATE coop_game Foothold::tools $<TARGET_NAME_IF_EXISTS:Foothold::window>)

add_executable(coop_match match.cpp)
target_link_libraries(coop_match PRIVATE coop_game Foothold::server)
