// A token is a secret for the client, and the claims with that same secret sealed for the server.
// The sealed part crosses the network in the clear; the secret never does, and keys the handshake.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "foothold/token.hpp"
#include "shared/net/security/secrets.hpp"

namespace foothold {

/// An open server's clients use the empty one.
struct ClientToken {
  Key secret{};
  Buffer sealed{};
};

/// Throws `InputError`, which never quotes the token.
ClientToken parse_token(std::string_view text);

struct OpenedToken {
  TokenClaims claims;
  Key secret{};
  std::array<std::uint8_t, 24> id{};
};

/// Empty unless one of the keys sealed it.
std::optional<OpenedToken> open_token(Bytes sealed, std::span<const TokenKey> keys);

}  // namespace foothold
