#pragma once

#include "shared/protocol/protocol.hpp"
#include "shared/replay/block.hpp"

namespace foothold::replay {

Buffer encode(const Block& block);

/// Checks all that can be checked without the blocks before it. Throws `InputError`.
Block decode_block(const Buffer& bytes);

/// Throws `InputError` with `cause` unless `condition` holds.
void require(bool condition, const char* cause);

}  // namespace foothold::replay
