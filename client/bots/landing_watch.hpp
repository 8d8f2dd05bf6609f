#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <vector>

#include "foothold/client.hpp"

namespace foothold {

/// Counts a player's predicted landings on a head, and those of them that the server did not have within ten
/// ticks. A landing that reached the screen only through a rollback was not predicted.
class LandingWatch {
 public:
  /// After each frame.
  void note_frame(const PlayerView& self, std::span<const ClientEvent> events) {
    for (const auto& [kind, player, event] : events) {
      const bool is_landing = event.type == EventType::landed || event.type == EventType::stomped;
      if (player != self.id || !is_landing || event.other == PlayerId::none) continue;
      if (kind == ClientEvent::Kind::happened && event.tick > shown_) predicted_.push_back(event);
      if (kind == ClientEvent::Kind::confirmed) confirmed_.push_back(event);
    }
    shown_ = self.tick;
    while (!predicted_.empty() && shown_ - predicted_.front().tick > kVerdictTicks) {
      const Event& landing = predicted_.front();
      const auto bears_out = [&](const Event& real) {
        return real.other == landing.other && std::abs(real.tick - landing.tick) <= kTolerance;
      };
      ++landings_;
      if (std::none_of(confirmed_.begin(), confirmed_.end(), bears_out)) ++cancelled_;
      predicted_.erase(predicted_.begin());
    }
    std::erase_if(confirmed_, [&](const Event& real) { return shown_ - real.tick > 2 * kVerdictTicks; });
  }

  [[nodiscard]] std::uint64_t landings() const { return landings_; }
  [[nodiscard]] std::uint64_t cancelled() const { return cancelled_; }

 private:
  static constexpr int kTolerance = 10;
  static constexpr int kVerdictTicks = 240;  // By then the server's word has come, on any playable link.

  Tick shown_;
  std::vector<Event> predicted_;
  std::vector<Event> confirmed_;
  std::uint64_t landings_ = 0;
  std::uint64_t cancelled_ = 0;
};

}  // namespace foothold
