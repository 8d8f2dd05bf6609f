foothold_library(math decimal.cpp exact.cpp)
target_link_libraries(foothold_math PUBLIC foothold_support)
