#include "tools/play/sources/playback.hpp"

#include "tools/play/sources/blend.hpp"

namespace foothold::play {
namespace {

constexpr Time kNoticeTime = std::chrono::seconds(10);
constexpr int kLeadInSeconds = 2;

}  // namespace

Playback::Playback(const std::string& path, const Abilities& abilities) : replay_(path, abilities) {
  playhead_.range = {replay_.info().first, replay_.info().last};
  playhead_.tick = replay_.tick();
  track_objects(true);
}

void Playback::update(Time elapsed, Input /*input*/) {
  age_ += elapsed;
  scene_.events.clear();
  const std::optional<Tick> seek = std::exchange(playhead_.seek, std::nullopt);
  if (seek) go_to(*seek);
  const int tick_rate = replay_.world().settings().tick_rate;
  const double ticks = playhead_.take_ticks(seek ? Time{} : elapsed, tick_rate);
  for (phase_ += ticks; phase_ >= 1; phase_ -= 1) step();
  if (replay_.tick() >= replay_.info().last) playhead_.paused = true;
  playhead_.tick = replay_.tick();
  shown_share_ = playhead_.paused || before_.empty() ? 1 : phase_;

  fill_scene();
  scene_.seconds = ticks / tick_rate;
  scene_.cut = seek || scene_.new_level;

  add_notices();
}

void Playback::go_to(Tick tick) {
  const Tick goal = std::clamp(tick, replay_.info().first, replay_.info().last);
  // By way of the seconds before it, so that the inspector has their events.
  replay_.seek(goal - kLeadInSeconds * replay_.world().settings().tick_rate);
  while (replay_.tick() < goal && step()) {
  }
  // Stepping skips the ticks in which the room was empty.
  if (replay_.tick() != goal) {
    replay_.seek(goal);
    scene_.events.clear();
  }
  before_.clear();
  track_objects(true);
  phase_ = 0;
}

void Playback::track_objects(bool after_cut) {
  if (after_cut) objects_.clear();
  objects_.add_tick(replay_.crates(), replay_.projectiles(), replay_.world().settings().tick_rate);
}

bool Playback::step() {
  const World world = replay_.world();
  before_.clear();
  std::map<PlayerId, CharacterState> states;
  for (const ReplayCharacter& character : replay_.characters()) states[character.id] = character.state;
  if (!replay_.step()) return false;
  const bool new_level = &world.level() != &replay_.world().level();
  track_objects(new_level);
  if (new_level) {
    states.clear();
    scene_.events.clear();
  }

  for (const ReplayCharacter& character : replay_.characters()) {
    for (const Event& event : character.events)
      scene_.events.push_back({ClientEvent::Kind::happened, character.id, event});
    if (const auto was = states.find(character.id); was != states.end())
      before_[character.id] = start_of_blend(world, was->second, character.state, character.events);
  }
  return true;
}

void Playback::fill_scene() {
  scene_.new_level = scene_.set_world(replay_.world());
  scene_.switches = replay_.switches();
  scene_.place =
      (replay_.info().by_client ? "A client's recording of " : "A recording of ") + replay_.info().room;
  scene_.objects = objects_.at(shown_share_);
  scene_.players.clear();
  scene_.roster.clear();
  for (const ReplayCharacter& character : replay_.characters()) {
    scene_.roster.push_back({character.id, std::string(replay_.name_of(character.id))});
    const Point feet = to_metres(character.state.position);
    const auto before = before_.find(character.id);
    scene_.players.push_back({character.id,
                              before == before_.end() ? feet : between(before->second, feet, shown_share_),
                              replay_.tick(), character.state, character.ground, !replay_.info().by_client,
                              character.game, character.input.aim});
  }
}

void Playback::add_notices() {
  scene_.notices.clear();
  const auto warn = [&](std::string title, std::string reason) {
    scene_.notices.push_back({Notice::Tone::warning, std::move(title), std::move(reason)});
  };
  const ReplayInfo& info = replay_.info();
  if (info.cut_short && (age_ < kNoticeTime || replay_.tick() >= info.last)) {
    warn("Cut short", "the recording was never closed, and plays as far as it is whole");
  }
  const std::optional<Divergence> divergence = replay_.divergence();
  if (!divergence) return;
  diverged_at_ = diverged_at_.value_or(age_);
  scene_.place += ", not exact";
  if (age_ - *diverged_at_ > kNoticeTime) return;
  warn("Not exactly as it was played",
       "by tick " + std::to_string(divergence->last.count) + " the simulation differed" +
           (info.lacks_abilities ? ", since this window lacks the game's abilities" : "") +
           ". It snaps to each stored state.");
}

Point Playback::draw_offset(ShapeId shape) const {
  return offset_between_ticks(replay_.world(), *replay_.switches(), shape, replay_.tick(), shown_share_);
}

bool Playback::is_on(ShapeId shape) const { return scene_.switches->is_on(shape, replay_.tick()); }

}  // namespace foothold::play
