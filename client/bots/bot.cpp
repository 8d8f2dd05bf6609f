#include "client/bots/bot.hpp"

#include <algorithm>

namespace foothold {
namespace {

constexpr int kStickTravel = 25;  // In one tick.
constexpr int kStickTremble = 2;

}  // namespace

Bot::Habit::Habit(Ticks period, Ticks hold, Random& random)
    : period_(period), hold_(hold), next_press_(random.between(period.least, period.most)) {}

bool Bot::Habit::advance(Random& random) {
  if (held_for_ > 0) --held_for_;
  if (--next_press_ > 0) return false;
  next_press_ = random.between(period_.least, period_.most);
  // Without a tick's release between them, two presses would be one.
  held_for_ = std::min(random.between(hold_.least, hold_.most), next_press_ - 1);
  return true;
}

Bot::Bot(std::uint64_t seed, BotProfile profile, int buttons)
    : random_(seed),
      profile_(profile),
      jump_({20, 80}, {5, 20}, random_),
      dash_({30, 120}, {2, 6}, random_),
      grab_({40, 120}, {10, 40}, random_),
      button_random_(~seed) {
  for (int i = 0; i < buttons; ++i) buttons_.push_back({{30, 120}, {2, 20}, button_random_});
}

Input Bot::next() {
  if (--direction_ticks_ <= 0) choose_direction();
  if (jump_.advance(random_)) jump_with_down_ = random_.between(1, 8) == 1;

  Input input;
  input.x = profile_ == BotProfile::analogue ? eased_stick() : static_cast<std::int8_t>(direction_);
  if (profile_ == BotProfile::twitchy) add_tricks(input);
  input.jump = jump_.held();
  if (input.jump && jump_with_down_) input.y = -kFullAxis;
  add_buttons(input);
  return input;
}

void Bot::add_buttons(Input& input) {
  for (std::size_t i = 0; i < buttons_.size(); ++i) {
    if (buttons_[i].advance(button_random_)) aim_ = static_cast<std::uint16_t>(button_random_.next());
    if (buttons_[i].held()) input.buttons |= static_cast<std::uint16_t>(1U << i);
  }
  input.aim = aim_;
}

void Bot::choose_direction() {
  const int percent = random_.between(1, 100);
  direction_ = percent <= 45 ? -kFullAxis : percent <= 90 ? kFullAxis : 0;
  direction_ticks_ = profile_ == BotProfile::twitchy ? random_.between(3, 12) : random_.between(10, 60);
}

void Bot::add_tricks(Input& input) {
  const bool dashes = dash_.advance(random_);
  const bool grabs = grab_.advance(random_);
  if (dashes || grabs) climb_ = random_.between(-1, 1) * kFullAxis;
  input.dash = dash_.held();
  input.grab = grab_.held();
  if (input.dash || input.grab) input.y = static_cast<std::int8_t>(climb_);
}

std::int8_t Bot::eased_stick() {
  stick_ += std::clamp(direction_ - stick_, -kStickTravel, kStickTravel);
  if (stick_ == 0) return 0;  // A released stick rests in its dead zone.
  const int trembling = stick_ + random_.between(-kStickTremble, kStickTremble);
  return static_cast<std::int8_t>(std::clamp<int>(trembling, -kFullAxis, kFullAxis));
}

}  // namespace foothold
