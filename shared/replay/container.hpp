// A recording's bytes: a signature and a version, and then blocks that are each compressed and checked alone.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "shared/net/protocol/protocol.hpp"

struct ZSTD_CCtx_s;

namespace foothold::replay {

inline constexpr std::uint32_t kFormatVersion = 2;
/// Of a file, and of all its blocks once unpacked.
inline constexpr std::size_t kMaxRecordingBytes = std::size_t{1} << 30;

/// What every file begins with.
Buffer preamble();

class Packer {
 public:
  Packer();
  /// The bytes to append to a file.
  Buffer pack(Bytes block);

 private:
  std::shared_ptr<ZSTD_CCtx_s> context_;
};

class Unpacker {
 public:
  /// Throws `InputError` unless this release can read the file.
  explicit Unpacker(Bytes file);

  /// Empty at the end, and where the rest is not whole. Throws `InputError` for a damaged block.
  std::optional<Buffer> next();
  /// Where the next block begins.
  [[nodiscard]] std::size_t offset() const { return offset_; }

 private:
  Bytes file_;
  std::size_t offset_;
  std::size_t unpacked_ = 0;
};

}  // namespace foothold::replay
