#include "tools/play/sources/offline.hpp"

#include <cmath>

namespace foothold::play {

Offline::Offline(const cli::WorldFlags& files, Setup setup, NetworkKnobs knobs)
    : setup_(std::move(setup)),
      workshop_(files, setup_.game.world, setup_.characters()),
      sandbox_(workshop_.world(), setup_),
      knobs_(knobs) {
  sandbox_.advance(0, {}, true, scene_);
}

bool Offline::needs_server() const {
  const Link& link = knobs_.link;
  const bool is_delayed = setup_.input_delay > 0 && workshop_.world().settings().contact.enabled;
  return !knobs_.prediction || link.rtt > Time{} || link.jitter > Time{} || link.loss > 0 || is_delayed;
}

void Offline::update(Time elapsed, Input input) {
  const Workshop::Changes changes = workshop_.update(elapsed);
  const bool new_world = changes.level || changes.settings;
  until_settled_ = new_world ? kSettleTime : std::max(until_settled_ - elapsed, Time{});
  const bool served = needs_server() && until_settled_ == Time{};
  const bool had_match = match_ != nullptr;
  if (match_ && !served) leave_match();
  if (new_world) sandbox_.change_world(workshop_.world(), !changes.level);

  const int tick_rate = workshop_.world().settings().tick_rate;
  const double ticks = playhead_.take_ticks(elapsed, tick_rate);
  // Joining takes time, which must not pass during a pause.
  if (served && !match_ && ticks > 0) {
    sandbox_.advance(0, {}, true, scene_);
    match_ =
        std::make_unique<LocalMatch>(workshop_.world(), setup_, knobs_, scene_.players, sandbox_.tick() + 1);
  }
  if (match_) {
    play_match(ticks / tick_rate, input);
  } else {
    scene_.notices.clear();
    sandbox_.advance(ticks, {input, second_input_}, playhead_.paused, scene_);
    playhead_.tick = sandbox_.tick();
  }

  scene_.place = match_ ? "Offline, through a local server" : "Offline";
  scene_.seconds = ticks / tick_rate;
  scene_.new_level = std::exchange(first_frame_, false) || changes.level;
  scene_.cut = scene_.new_level || had_match != (match_ != nullptr);
  for (Notice& notice : workshop_.notices()) scene_.notices.push_back(std::move(notice));
}

void Offline::play_match(double seconds, Input input) {
  match_->advance(Time{std::llround(seconds * 1e6)}, input, second_input_, knobs_);
  scene_ = match_->source().scene();
  if (scene_.self) playhead_.tick = match_->tick();
}

void Offline::leave_match() {
  sandbox_.resume_from(scene_.players, playhead_.tick);
  match_.reset();
  scene_ = {};
}

Point Offline::draw_offset(ShapeId shape) const {
  return match_ ? match_->source().draw_offset(shape) : sandbox_.draw_offset(shape);
}

bool Offline::is_on(ShapeId shape) const {
  return match_ ? match_->source().is_on(shape) : sandbox_.is_on(shape);
}

void Offline::retry() {
  // A connection that has ended comes first: reloading would also undo the tuning.
  if (!match_ || match_->source().scene().notices.empty()) workshop_.reload();
  until_settled_ = kSettleTime;
}

}  // namespace foothold::play
