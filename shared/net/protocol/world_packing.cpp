#include "shared/net/protocol/world_packing.hpp"

#include <zstd.h>

#include <algorithm>
#include <cstring>
#include <new>

#include "foothold/error.hpp"

namespace foothold {
namespace {

using Word = std::uint32_t;

constexpr int kWorldCompression = 3;
constexpr std::size_t kMaxWorldRatio = 128;
// Most of a large world is points of two words. Their differences repeat far more often than they do.
constexpr std::size_t kPointBytes = 2 * sizeof(Word);

Word word_at(const std::uint8_t* bytes) {
  Word word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

void set_word(std::uint8_t* bytes, Word word) { std::memcpy(bytes, &word, sizeof word); }

std::size_t least_packed_size(std::size_t block_bytes) { return block_bytes / kMaxWorldRatio + 1; }

}  // namespace

std::size_t pack_world_block(Bytes rest, Buffer& packed) {
  const Bytes block = rest.first(std::min(rest.size(), kWorldBlockBytes));
  Buffer differences(block.begin(), block.end());
  for (std::size_t at = kPointBytes; at + sizeof(Word) <= block.size(); at += sizeof(Word))
    set_word(&differences[at], word_at(&block[at]) - word_at(&block[at - kPointBytes]));

  Buffer frame(ZSTD_compressBound(block.size()));
  const std::size_t used =
      ZSTD_compress(frame.data(), frame.size(), differences.data(), differences.size(), kWorldCompression);
  if (ZSTD_isError(used) != 0) throw std::bad_alloc();
  frame.resize(used);
  frame.resize(std::max(used, least_packed_size(block.size())));
  packed.resize(packed.size() + sizeof(Word));
  set_word(&packed[packed.size() - sizeof(Word)], static_cast<Word>(frame.size()));
  packed.insert(packed.end(), frame.begin(), frame.end());
  return block.size();
}

Buffer pack_world(Bytes world) {
  Buffer packed;
  while (!world.empty()) world = world.subspan(pack_world_block(world, packed));
  return packed;
}

void WorldUnpacker::add(Bytes packed) {
  waiting_.insert(waiting_.end(), packed.begin(), packed.end());
  while (!is_whole() && unpack_block()) {
  }
  if (is_whole() && !waiting_.empty()) throw InputError("world", "it is longer than was announced");
}

bool WorldUnpacker::unpack_block() {
  if (waiting_.size() < sizeof(Word)) return false;
  const std::size_t block_bytes = std::min(world_bytes_ - world_.size(), kWorldBlockBytes);
  const std::size_t size = word_at(waiting_.data());
  if (size < least_packed_size(block_bytes) || size > ZSTD_compressBound(block_bytes))
    throw InputError("world", "a block's size is out of range");
  if (waiting_.size() - sizeof(Word) < size) return false;

  const std::uint8_t* const frame = &waiting_[sizeof(Word)];
  const std::size_t used = ZSTD_findFrameCompressedSize(frame, size);
  world_.resize(world_.size() + block_bytes);
  std::uint8_t* const block = &world_[world_.size() - block_bytes];
  if (ZSTD_isError(used) != 0 || ZSTD_decompress(block, block_bytes, frame, used) != block_bytes)
    throw InputError("world", "a block cannot be unpacked");
  for (std::size_t at = kPointBytes; at + sizeof(Word) <= block_bytes; at += sizeof(Word))
    set_word(block + at, word_at(block + at) + word_at(block + at - kPointBytes));
  waiting_.erase(waiting_.begin(), waiting_.begin() + static_cast<std::ptrdiff_t>(sizeof(Word) + size));
  return true;
}

double WorldUnpacker::progress() const {
  if (is_whole()) return 1;
  const auto block_bytes = static_cast<double>(std::min(world_bytes_ - world_.size(), kWorldBlockBytes));
  const double share_of_block =
      waiting_.size() > sizeof(Word)
          ? static_cast<double>(waiting_.size() - sizeof(Word)) / word_at(waiting_.data())
          : 0;
  return (static_cast<double>(world_.size()) + block_bytes * share_of_block) /
         static_cast<double>(world_bytes_);
}

}  // namespace foothold
