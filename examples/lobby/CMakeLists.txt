cmake_minimum_required(VERSION 3.18)
project(lobby LANGUAGES CXX)
find_package(Foothold REQUIRED COMPONENTS tools OPTIONAL_COMPONENTS window)

add_executable(lobby main.cpp)
target_link_libraries(lobby PRIVATE Foothold::tools $<TARGET_NAME_IF_EXISTS:Foothold::window>)
