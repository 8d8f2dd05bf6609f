#pragma once

#include <foothold/client.hpp>
#include <memory>
#include <set>

#include "score.hpp"

namespace race {

/// A scripted player, which knows only what its screen would show. It jumps the pits and the guard.
class Racer {
 public:
  explicit Racer(std::unique_ptr<foothold::Transport> transport) : client_(std::move(transport)) {}

  /// Plays one frame, and prints what it scores.
  void update(foothold::Time now);

  [[nodiscard]] bool has_scored(Deed deed) const { return deeds_.contains(deed); }
  [[nodiscard]] const foothold::Client& client() const { return client_; }

 private:
  [[nodiscard]] foothold::Input decide(const foothold::PlayerView& self) const;

  foothold::Client client_;
  foothold::Input input_;
  std::set<Deed> deeds_;
};

}  // namespace race
