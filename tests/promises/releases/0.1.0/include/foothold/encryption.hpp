// The handshake, encryption and connect tokens of udp.hpp, for a game's own transport.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "foothold/token.hpp"
#include "foothold/transport.hpp"

namespace foothold {

/// It adds 20 bytes to each message. Throws `InputError` for a malformed token.
std::unique_ptr<Transport> encrypt_client(std::unique_ptr<Transport> inner, const std::string& token = {});

/// With no keys anyone may join. A token that names a server is good only for that one.
std::unique_ptr<Transport> encrypt_server(std::unique_ptr<Transport> inner, std::vector<TokenKey> keys = {},
                                          std::string server_name = {});

}  // namespace foothold
