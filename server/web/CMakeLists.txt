if(NOT FOOTHOLD_WEB)
  foothold_library(web absent.cpp)
  target_link_libraries(foothold_web PUBLIC foothold_udp)
  return()
endif()

foothold_library(web dtls.cpp listen.cpp peer_connection.cpp remark.cpp sctp.cpp stun.cpp web_transport.cpp)
target_link_libraries(foothold_web PUBLIC foothold_udp PRIVATE foothold_asio Foothold::external_crypto
  Foothold::external_sodium Foothold::external_ssl Foothold::external_usrsctp Foothold::external_zlib)
foothold_optimise(2 foothold_web)
# Asio's headers are slow to compile, and only this file needs them.
set_source_files_properties(listen.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
