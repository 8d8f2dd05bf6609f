#pragma once

#include <vector>

#include "tools/play/sources/source.hpp"

namespace foothold::play {

/// The latest stomps, hits and landings on a body, and whether a correction has undone them.
class Impacts {
 public:
  struct Impact {
    PlayerId player;
    Event event;
    Point position;
    bool cancelled = false;
    double age = 0;  ///< Seconds since it happened, or since it was undone.
  };

  /// Long enough for word from the server to come.
  static constexpr double kKeptSeconds = 1;
  static constexpr std::size_t kMaxImpacts = 256;

  void update(const Scene& scene);

  [[nodiscard]] const std::vector<Impact>& all() const { return impacts_; }

 private:
  std::vector<Impact> impacts_;
};

}  // namespace foothold::play
