foothold_library(udp
  address.cpp address_limit.cpp datagram_filter.cpp enet_transport.cpp half_open_peers.cpp
  socket_options_${FOOTHOLD_SYSTEM}.cpp udp.cpp)
target_link_libraries(foothold_udp PUBLIC foothold_security PRIVATE Foothold::external_enet)
