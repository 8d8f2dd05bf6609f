# What neither the standard library nor Asio offers. Each header has a source file for each kind of system.
foothold_library(platform files_${FOOTHOLD_SYSTEM}.cpp process_${FOOTHOLD_SYSTEM}.cpp)
target_link_libraries(foothold_platform PUBLIC foothold_support PRIVATE Threads::Threads)
