foothold_test(web SOURCES parsing_test.cpp transport_test.cpp LIBRARIES foothold_web Foothold::external_ssl)

add_executable(flapping_server flapping_server.cpp)
foothold_configure(flapping_server)
foothold_optimise(0 flapping_server)
target_link_libraries(flapping_server PRIVATE Foothold::host)
