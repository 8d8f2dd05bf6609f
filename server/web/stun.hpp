// The server's side of ICE-lite (RFC 8445): it answers a browser's connectivity checks, and remembers
// nothing.
#pragma once

#include <optional>

#include "foothold/network.hpp"
#include "shared/net/udp/address.hpp"
#include "shared/support/buffer.hpp"

namespace foothold::web {

/// Empty unless the datagram is a STUN binding request (RFC 8489) with our ICE credentials.
/// The answer is never longer than the request.
std::optional<Buffer> answer_binding_request(Bytes datagram, Address from);

}  // namespace foothold::web
