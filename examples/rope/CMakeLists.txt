cmake_minimum_required(VERSION 3.18)
project(rope LANGUAGES CXX)
find_package(Foothold REQUIRED)

add_executable(rope main.cpp)
target_link_libraries(rope PRIVATE Foothold::client Foothold::server)
