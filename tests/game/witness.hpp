#pragma once

#include <map>
#include <utility>

#include "tests/game/table.hpp"

namespace foothold::test {

/// Every tick that a client shows as exact must be the server's own, game state and all.
class Witness {
 public:
  explicit Witness(Table& table) {
    table.each_step = [this](GameRoom&, const CharacterView& view) {
      truth_[{view.id, view.tick.count}] = hash_of(view.state, view.game);
    };
  }

  void watch(Actor& actor) {
    actor.after_frame = [this, &actor] {
      for (const PlayerView& view : actor.client.others()) {
        const auto known = truth_.find({view.id, view.tick.count});
        if (!view.exact || known == truth_.end()) continue;
        ++(known->second == hash_of(view.state, view.game) ? right : wrong);
      }
    };
  }

  int right = 0;
  int wrong = 0;

 private:
  std::map<std::pair<PlayerId, std::int64_t>, std::uint64_t> truth_;
};

}  // namespace foothold::test
