#include "shared/replay/container.hpp"

#include <zstd.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <new>
#include <string>

#include "shared/net/protocol/world_codec.hpp"
#include "shared/support/require.hpp"

namespace foothold::replay {
namespace {

// As in PNG, a transfer that changes line ends or drops the eighth bit spoils it.
constexpr std::array<std::uint8_t, 8> kSignature{0x89, 'F', 'H', 'R', '\r', '\n', 0x1A, '\n'};
constexpr std::size_t kPreambleBytes = kSignature.size() + sizeof kFormatVersion;
// A block that would shrink further is padded, so no small file unpacks into a huge one.
constexpr std::size_t kMaxRatio = 64;
constexpr int kCompressionLevel = 6;

struct Frame {
  std::uint32_t size;
  std::uint32_t size_inverted;  // It tells a damaged size from a file that ends early.
  std::uint32_t checksum;
};

std::uint32_t checksum_of(Bytes bytes) { return static_cast<std::uint32_t>(digest_of(bytes)); }

bool is_blank(Bytes bytes) {
  return std::all_of(bytes.begin(), bytes.end(), [](std::uint8_t byte) { return byte == 0; });
}

}  // namespace

Buffer preamble() {
  Buffer bytes(kPreambleBytes);
  std::memcpy(bytes.data(), kSignature.data(), kSignature.size());
  std::memcpy(&bytes[kSignature.size()], &kFormatVersion, sizeof kFormatVersion);
  return bytes;
}

Packer::Packer() : context_(ZSTD_createCCtx(), ZSTD_freeCCtx) {
  if (!context_) throw std::bad_alloc();
}

Buffer Packer::pack(Bytes block) {
  Buffer bytes(sizeof(Frame) + ZSTD_compressBound(block.size()));
  const std::size_t packed =
      ZSTD_compressCCtx(context_.get(), &bytes[sizeof(Frame)], bytes.size() - sizeof(Frame), block.data(),
                        block.size(), kCompressionLevel);
  if (ZSTD_isError(packed) != 0) throw std::bad_alloc();
  const auto size = static_cast<std::uint32_t>(std::max(packed, block.size() / kMaxRatio + 1));
  bytes.resize(sizeof(Frame) + packed);
  bytes.resize(sizeof(Frame) + size);
  const Frame frame{size, ~size, checksum_of(Bytes(bytes).subspan(sizeof(Frame)))};
  std::memcpy(bytes.data(), &frame, sizeof frame);
  return bytes;
}

Unpacker::Unpacker(Bytes file) : file_(file), offset_(kPreambleBytes) {
  const Bytes start = file.first(std::min(file.size(), kSignature.size()));
  require(std::equal(start.begin(), start.end(), kSignature.begin()), "it is not a Foothold recording");
  require(file.size() >= kPreambleBytes, "it was cut short before its first tick");
  std::uint32_t version = 0;
  std::memcpy(&version, &file[kSignature.size()], sizeof version);
  require(version != 0, "it is damaged: there is no format version 0");
  if (version > kFormatVersion) {
    throw InputError({}, "its format version is " + std::to_string(version) + ", newer than this release's " +
                             std::to_string(kFormatVersion));
  }
}

std::optional<Buffer> Unpacker::next() {
  const Bytes rest = file_.subspan(offset_);
  // After a power cut, a file may end in zeros.
  if (rest.size() < sizeof(Frame) || is_blank(rest)) return std::nullopt;
  Frame frame{};
  std::memcpy(&frame, rest.data(), sizeof frame);
  require(frame.size == ~frame.size_inverted, "a block's size is spoilt");
  if (frame.size > rest.size() - sizeof frame) return std::nullopt;
  const Bytes packed = rest.subspan(sizeof frame, frame.size);
  require(checksum_of(packed) == frame.checksum, "a block's checksum is wrong");

  const auto size = ZSTD_getFrameContentSize(packed.data(), packed.size());
  const std::size_t used = ZSTD_findFrameCompressedSize(packed.data(), packed.size());
  require(ZSTD_isError(used) == 0 && size / kMaxRatio <= packed.size(), "a block cannot be unpacked");
  require(size <= kMaxRecordingBytes - unpacked_, "it unpacks to more than 1 GiB");
  Buffer block(size);
  require(ZSTD_decompress(block.data(), block.size(), packed.data(), used) == size,
          "a block cannot be unpacked");
  unpacked_ += size;
  offset_ += sizeof frame + frame.size;
  return block;
}

}  // namespace foothold::replay
