// The layers below the game, which the two network targets reach in steps of their own.
#pragma once

#include "tests/fuzz/target.hpp"

namespace foothold::fuzz {

/// Opens a connection to a secure server with this message, and follows it with more. True if it got in.
bool open_handshake(Bytes opening, bool needs_token);
Buffer good_opening(bool with_token);

/// Answers a secure client with this message. True if it is well formed: no recording can be genuine.
bool answer_handshake(Bytes answer);
Buffer recorded_answer();

/// One datagram for each command that Foothold lets ENet send, and one with them all.
std::vector<Buffer> good_datagrams();

}  // namespace foothold::fuzz
