#include "racer.hpp"

#include <iostream>

namespace race {

using namespace foothold;

void Racer::update(Time now) {
  client_.update(now);
  const PlayerView* self = client_.self();
  if (self == nullptr) return;

  for (const auto& message : client_.messages()) {
    const std::optional<Score> score = decode(message);
    if (!score || score->player != self->id || score->deed == Deed::none) continue;
    deeds_.insert(score->deed);
    std::cout << "racer " << static_cast<std::uint64_t>(self->id) << ": " << name_of(score->deed) << ", "
              << score->points << " points\n";
  }
  input_ = has_scored(Deed::finish) ? Input{} : decide(*self);
  client_.set_input(input_);
}

Input Racer::decide(const PlayerView& self) const {
  Input input{.x = kFullAxis};
  bool wants_to_jump = self.ground.edge == Side::right || self.ground.can_coyote_jump;

  for (const PlayerView& other : client_.others()) {
    const double ahead = other.position.x - self.position.x;
    if (is_ai(other.id) && ahead > 0 && ahead < 2.5) wants_to_jump = true;
  }

  // Held for the whole rise, and then let go for the next press.
  input.jump = input_.jump ? self.state.mode != Mode::fall : wants_to_jump && self.state.mode != Mode::fall;
  return input;
}

}  // namespace race
