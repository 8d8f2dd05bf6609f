// A world on its way to a client: blocks that are each compressed alone, so that neither end has to do all at
// once.
#pragma once

#include <cstddef>

#include "shared/net/protocol/protocol.hpp"

namespace foothold {

inline constexpr std::size_t kWorldBlockBytes = std::size_t{256} << 10;

/// Appends the block that `rest` of an encoded world begins with. Returns how many of its bytes that took.
std::size_t pack_world_block(Bytes rest, Buffer& packed);
/// All its blocks.
Buffer pack_world(Bytes world);

/// Memory grows with what has come, and not with what was announced: to 128 times as much at most.
class WorldUnpacker {
 public:
  explicit WorldUnpacker(std::size_t world_bytes = 0) : world_bytes_(world_bytes) {}

  /// Takes the next bytes, cut anywhere. Throws `InputError`.
  void add(Bytes packed);

  [[nodiscard]] bool is_whole() const { return world_.size() == world_bytes_; }
  /// From 0 to 1.
  [[nodiscard]] double progress() const;
  [[nodiscard]] const Buffer& world() const { return world_; }

 private:
  /// False if it has yet to come whole.
  bool unpack_block();

  std::size_t world_bytes_;
  Buffer world_;
  Buffer waiting_;
};

}  // namespace foothold
