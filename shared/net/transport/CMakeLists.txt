foothold_library(transport
  link_names.cpp memory_network.cpp reason.cpp simulated_link.cpp socket_per_dial.cpp transport_set.cpp)
target_link_libraries(foothold_transport PUBLIC foothold_support)
