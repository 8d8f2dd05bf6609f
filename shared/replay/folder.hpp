#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "foothold/network.hpp"
#include "foothold/transport.hpp"

namespace foothold::replay {

/// The files of a `Recorder`, and their cap. It holds none open, so a thousand rooms use up no descriptors.
class Folder {
 public:
  /// Throws `InputError`.
  Folder(const std::string& path, std::uint64_t max_bytes);

  // These throw `std::runtime_error` with the cause.

  /// A new file, whatever `label` holds: it only helps people to find it.
  std::filesystem::path create(std::string_view label, Bytes start);
  void append(const std::filesystem::path& file, Bytes bytes);

 private:
  void measure();
  void spend(std::uint64_t bytes);

  std::filesystem::path path_;
  std::uint64_t max_bytes_;
  std::uint64_t used_ = 0;
  std::uint64_t files_made_ = 0;
  std::chrono::steady_clock::time_point measured_;
};

}  // namespace foothold::replay
