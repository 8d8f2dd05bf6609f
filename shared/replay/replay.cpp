#include "foothold/replay.hpp"

#include <iterator>
#include <stdexcept>
#include <utility>

#include "shared/content/documents/text_file.hpp"
#include "shared/replay/container.hpp"
#include "shared/replay/explain.hpp"
#include "shared/replay/playback.hpp"

namespace foothold {
namespace {

replay::Recording load(const std::string& path) {
  const std::string bytes = formats::read_file(formats::path_from(path), replay::kMaxRecordingBytes);
  return replay::read_recording({reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()}, path);
}

ReplayInfo info_of(const replay::Recording& recording, const Abilities& abilities) {
  const replay::Header& header = recording.header;
  const bool given = has_any(abilities);
  const bool same = given == header.has_abilities && (!given || abilities.version == header.game_version);
  return {header.room,      header.release,      header.game_version, !same,
          header.by_client, recording.cut_short, recording.first,     recording.last};
}

}  // namespace

ReplayInternals::ReplayInternals(replay::Recording whole, Abilities abilities)
    : recording(std::move(whole)),
      info(info_of(recording, abilities)),
      playback(recording, std::move(abilities)) {}

Replay::Replay(const std::string& path, Abilities abilities)
    : internals_(std::make_unique<ReplayInternals>(load(path), std::move(abilities))) {}

Replay::~Replay() = default;
Replay::Replay(Replay&&) noexcept = default;
Replay& Replay::operator=(Replay&&) noexcept = default;

const ReplayInfo& Replay::info() const { return internals_->info; }

bool Replay::step() { return internals_->playback.step(); }

void Replay::seek(Tick tick) { internals_->playback.seek(tick); }

std::optional<Divergence> Replay::verify() { return internals_->playback.verify(); }

Tick Replay::tick() const { return internals_->playback.tick(); }

const World& Replay::world() const { return internals_->playback.world(); }

std::shared_ptr<const ShapeSwitches> Replay::switches() const { return internals_->playback.switches(); }

std::span<const ReplayCharacter> Replay::characters() const { return internals_->playback.characters(); }

std::span<const Crate> Replay::crates() const { return internals_->playback.room().crates; }

std::span<const Projectile> Replay::projectiles() const { return internals_->playback.room().projectiles; }

const RoomData& Replay::room_data() const { return internals_->playback.room().game_data(); }

std::span<const AttendanceNote> Replay::attendance() const { return internals_->recording.attendance; }

std::string_view Replay::name_of(PlayerId id) const {
  const auto found = internals_->recording.names.find(id);
  if (found == internals_->recording.names.end()) return {};
  // A character may run its first ticks a little before the room's clock notes it.
  const auto later = found->second.upper_bound(tick());
  return (later == found->second.begin() ? later : std::prev(later))->second;
}

std::optional<Divergence> Replay::divergence() const { return internals_->playback.divergence(); }

std::vector<Explanation> Replay::explain() const {
  std::vector<Explanation> explanations;
  for (const replay::Stage& stage : internals_->recording.stages) {
    for (const replay::Correction& each : stage.corrections)
      explanations.push_back(replay::explain(stage, each));
    for (const replay::RoomCorrection& each : stage.room_corrections)
      explanations.push_back(replay::explain(stage, each));
  }
  return explanations;
}

std::string Replay::scenario(std::size_t correction) const {
  for (const replay::Stage& stage : internals_->recording.stages) {
    if (correction < stage.corrections.size()) return scenario_of(stage, stage.corrections[correction]);
    correction -= stage.corrections.size();
    if (correction < stage.room_corrections.size())
      return scenario_of(stage, stage.room_corrections[correction], internals_->playback.abilities());
    correction -= stage.room_corrections.size();
  }
  throw std::out_of_range("the recording has fewer corrections");
}

}  // namespace foothold
