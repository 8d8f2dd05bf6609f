#pragma once

#include <foothold/client.hpp>
#include <random>

namespace arena {

/// An archer that knows only what its screen shows. It goes for the nearest foe, and like a person it changes
/// its mind only a few times a second.
class Bot {
 public:
  explicit Bot(int seed) : random_(seed + 1) {}

  /// Once a frame, while the client is playing.
  foothold::Input operator()(const foothold::Client& client);

 private:
  foothold::Input attack(const foothold::PlayerView& self, const foothold::PlayerView& foe);
  bool one_in(unsigned times) { return random_() % times == 0; }

  std::mt19937 random_;
  foothold::Input input_;
  foothold::Tick next_thought_;
};

}  // namespace arena
