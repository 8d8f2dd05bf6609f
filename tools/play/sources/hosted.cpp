#include "tools/play/sources/hosted.hpp"

#include <cmath>

namespace foothold::play {

Hosted::Hosted(const cli::WorldFlags& files, Setup setup, NetworkKnobs knobs)
    : setup_(std::move(setup)),
      knobs_(knobs),
      workshop_(files, setup_.game.world, setup_.characters()),
      match_(std::make_unique<LocalMatch>(workshop_.world(), setup_, knobs_)) {}

void Hosted::update(Time elapsed, Input input) {
  const Workshop::Changes changes = workshop_.update(elapsed);
  if (changes.level || changes.settings) until_restart_ = kSettleTime;
  if (until_restart_ && (*until_restart_ -= elapsed) <= Time{}) {
    match_ = std::make_unique<LocalMatch>(workshop_.world(), setup_, knobs_);
    until_restart_.reset();
    first_frame_ = true;
  }

  const int tick_rate = workshop_.world().settings().tick_rate;
  const double seconds = playhead_.take_ticks(elapsed, tick_rate) / tick_rate;
  match_->advance(Time{std::llround(seconds * 1e6)}, input, second_input_, knobs_);
  playhead_.tick = match_->tick();

  scene_ = match_->source().scene();
  scene_.place = "On a local server";
  scene_.new_level = std::exchange(first_frame_, false) || scene_.new_level;
  scene_.cut = scene_.new_level;
  for (Notice& notice : workshop_.notices()) scene_.notices.push_back(std::move(notice));
}

void Hosted::retry() {
  // A connection that has ended comes first: reloading would also undo the tuning.
  if (match_->source().scene().notices.empty()) workshop_.reload();
  until_restart_ = Time{};
}

}  // namespace foothold::play
