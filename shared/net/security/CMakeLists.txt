foothold_library(security
  cipher.cpp encryption.cpp handshake.cpp key_file.cpp noise.cpp secrets.cpp secure_client.cpp secure_server.cpp
  secure_transport.cpp token.cpp)
target_link_libraries(foothold_security
  PUBLIC foothold_base64 foothold_transport PRIVATE foothold_documents foothold_schemas Foothold::external_sodium)
