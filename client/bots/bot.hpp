#pragma once

#include <cstdint>
#include <vector>

#include "foothold/input.hpp"
#include "shared/support/random.hpp"

namespace foothold {

enum class BotProfile : std::uint8_t {
  /// Holds left, right or nothing (45%, 45%, 10%) for 10 to 60 ticks. Every 20 to 80 ticks it holds jump
  /// for 5 to 20, one time in eight with down.
  standard,
  /// Holds each direction for 3 to 12 ticks, and also dashes, grabs and climbs.
  twitchy,
  /// The standard bot with a stick that eases towards its direction and trembles a little.
  analogue,
};

/// A player that never looks at the screen. A seed gives the same inputs on every platform.
class Bot {
 public:
  /// It also presses each of a game's first `buttons` every 30 to 120 ticks, with a new aim.
  Bot(std::uint64_t seed, BotProfile profile, int buttons = 0);

  /// The input for the next tick.
  Input next();

 private:
  struct Ticks {
    int least;
    int most;
  };

  /// A button that is pressed every so often, and held for a while.
  class Habit {
   public:
    Habit(Ticks period, Ticks hold, Random& random);

    /// True on the tick of a press.
    bool advance(Random& random);
    [[nodiscard]] bool held() const { return held_for_ > 0; }

   private:
    Ticks period_;
    Ticks hold_;
    int next_press_;
    int held_for_ = 0;
  };

  void choose_direction();
  void add_tricks(Input& input);
  void add_buttons(Input& input);
  std::int8_t eased_stick();

  Random random_;
  BotProfile profile_;
  Habit jump_;
  Habit dash_;
  Habit grab_;
  int direction_ = 0;
  int direction_ticks_ = 0;
  int stick_ = 0;
  int climb_ = 0;
  bool jump_with_down_ = false;
  Random button_random_;  // Its own, so that a game's buttons change no bot's way through the level.
  std::vector<Habit> buttons_;
  std::uint16_t aim_ = 0;
};

}  // namespace foothold
