foothold_library(udp address.cpp datagram_filter.cpp enet_transport.cpp udp.cpp)
target_link_libraries(foothold_udp PUBLIC foothold_security PRIVATE PkgConfig::enet)
