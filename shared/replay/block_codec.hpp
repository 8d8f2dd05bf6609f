#pragma once

#include "shared/net/protocol/protocol.hpp"
#include "shared/replay/block.hpp"

namespace foothold::replay {

Buffer encode(const Block& block);

/// Checks all that can be checked without the blocks before it. Throws `InputError`.
Block decode_block(const Buffer& bytes);

}  // namespace foothold::replay
