# All the examples. Each folder is also a project of its own, to copy and start from.
cmake_minimum_required(VERSION 3.18)
project(FootholdExamples LANGUAGES CXX)

add_subdirectory(arena)
add_subdirectory(client)
add_subdirectory(client_c)
add_subdirectory(controller)
add_subdirectory(coop)
add_subdirectory(double_jump)
add_subdirectory(hosting)
add_subdirectory(lobby)
add_subdirectory(race)
add_subdirectory(rope)
