#pragma once

#include <array>

#include "tools/play/sources/source.hpp"

namespace foothold::play {

/// The last half minute of a connection, for graphs.
class NetworkHistory {
 public:
  static constexpr double kSampleSeconds = 0.25;
  /// The newest is last.
  using Series = std::array<float, 120>;

  /// Without a network, zeros are recorded.
  void update(const Scene& scene);

  Series round_trip_ms{};
  Series lead_ms{};
  Series corrections{};  ///< In each sample's time.
  Series bytes_down{};   ///< A second.
  Series bytes_up{};

 private:
  ClientStats last_;
  double waited_ = 0;
};

}  // namespace foothold::play
