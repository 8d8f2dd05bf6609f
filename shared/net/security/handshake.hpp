#pragma once

#include <optional>

#include "foothold/network.hpp"
#include "shared/net/wire/version.hpp"
#include "shared/support/buffer.hpp"

namespace foothold {

/// The first message each way on an encrypted connection.
struct Handshake {
  std::uint32_t version = kProtocolVersion;
  Buffer noise{};
  Buffer token{};
};

Buffer encode(const Handshake& handshake);
/// Nothing for a malformed message.
std::optional<Handshake> decode_handshake(Bytes message);

}  // namespace foothold
