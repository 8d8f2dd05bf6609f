cmake_minimum_required(VERSION 3.18)
project(race LANGUAGES CXX)
find_package(Foothold REQUIRED COMPONENTS client server tools OPTIONAL_COMPONENTS window)

add_library(race_game STATIC course.cpp rules.cpp score.cpp)
target_link_libraries(race_game PUBLIC Foothold::server)

add_executable(race_tools tools.cpp)
target_link_libraries(race_tools PRIVATE race_game Foothold::tools $<TARGET_NAME_IF_EXISTS:Foothold::window>)

add_executable(race main.cpp racer.cpp)
target_link_libraries(race PRIVATE race_game Foothold::client)
