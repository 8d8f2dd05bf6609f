#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "tools/play/sources/source.hpp"

namespace foothold::play {

/// Each player's latest events.
class Journal {
 public:
  struct Entry {
    Event event;
    bool cancelled = false;  ///< A correction undid it.
  };

  static constexpr std::size_t kEntries = 12;

  void update(const Scene& scene);
  /// The newest is first.
  [[nodiscard]] std::span<const Entry> of(PlayerId player) const;

 private:
  std::map<PlayerId, std::vector<Entry>> entries_;
};

/// Such as "landed on wood at 14.1 m/s".
std::string describe(const Event& event, const Settings& settings);

/// "You", "Player 7" or "AI 2".
std::string player_name(PlayerId player, const Scene& scene);

}  // namespace foothold::play
