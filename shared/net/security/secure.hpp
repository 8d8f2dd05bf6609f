// Encryption, as a layer over any transport. A peer is `connected` only once the handshake is done.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "foothold/transport.hpp"
#include "shared/net/security/token.hpp"

namespace foothold {

std::unique_ptr<Transport> secure_client(std::unique_ptr<Transport> inner, ClientToken token = {});

struct Gate {
  std::vector<TokenKey> keys{};  ///< With none, anyone may come in.
  std::string server_name{};
  std::function<std::chrono::system_clock::time_point()> wall_clock = std::chrono::system_clock::now;
};

/// It checks a token's seal. Whether the token is spent or expired is for the server, since a player who
/// resumes shows the same one again.
std::unique_ptr<Transport> secure_server(std::unique_ptr<Transport> inner, Gate gate = {});

}  // namespace foothold
