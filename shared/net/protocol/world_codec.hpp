// The server sends its level and settings as integers, so a client can never play different ones.
#pragma once

#include <cstdint>

#include "foothold/world.hpp"
#include "shared/net/protocol/protocol.hpp"

namespace foothold {

Buffer encode_world(const World& world);

/// It passes every check that a loaded level does. Throws `InputError`.
World decode_world(const Buffer& bytes);

/// 64-bit FNV-1a. It tells worlds apart; it is no defence against a hostile server.
std::uint64_t digest_of(Bytes bytes);

}  // namespace foothold
