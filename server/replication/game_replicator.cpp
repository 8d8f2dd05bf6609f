#include "server/replication/game_replicator.hpp"

#include <algorithm>

#include "shared/simulation/math/box.hpp"

namespace foothold {
namespace {

constexpr int kUnitsPerStep = kMetre.raw / kPropStepsPerMetre;

Position place_of(const PropTable::Row& row) {
  return {{row.pose.place.x * kUnitsPerStep}, {row.pose.place.y * kUnitsPerStep}};
}

int age_of(Tick tick, Tick now) { return static_cast<int>(std::min<std::int64_t>(now - tick, kMaxPropAge)); }

}  // namespace

GameReplicator::GameReplicator(const RoomRules& rules, SwitchLog& switches, const PropTable& props,
                               bool uses_view)
    : rules_(rules),
      switches_(switches, rules.tick_rate),
      props_(props),
      uses_view_(uses_view),
      sent_(history_ticks(rules.tick_rate)) {}

void GameReplicator::acknowledge(const Acks& acks) {
  Tick tick = acks.newest;
  for (unsigned bits = acks.earlier * 2U + 1; bits != 0 && tick > acknowledged_; bits /= 2, tick = tick - 1) {
    if (const Sent* sent = bits % 2 == 1 ? sent_.find(tick) : nullptr) take_acknowledgement(tick, *sent);
  }
  acknowledged_ = acks.newest;
}

void GameReplicator::take_acknowledgement(Tick tick, const Sent& sent) {
  switches_.acknowledge(sent.switches);
  for (std::size_t slot = 0; slot < copies_.size(); ++slot) {
    ClientCopy& copy = copies_[slot];
    if (!sent.props[slot] || tick < copy.since || copy.phase == Phase::unseen) continue;
    copy.phase = copy.phase == Phase::leaving ? Phase::unseen : Phase::shown;
    copy.known = std::max(copy.known, tick);
  }
}

void GameReplicator::write_switches(Tick now, const GameState* own, const Viewpoints& view,
                                    std::size_t max_bytes, GameDeltaWriter& writer) {
  const Position viewpoint = inside_the_rim(view.first());
  const Vector<std::int32_t> origin{viewpoint.x.raw / kUnitsPerStep, viewpoint.y.raw / kUnitsPerStep};
  writer.start(now, own, origin);
  const std::optional<SwitchReplicator::Sent> written = switches_.write(now, max_bytes, writer);
  if (!written) writer.start(now, own, origin);
  sent_.put(now, {}).switches = written ? *written : switches_.write_batch(now, writer);
}

/// Moves a copy on to the phase that it should be in. True if the slot needs an entry.
bool GameReplicator::review(ClientCopy& copy, const PropTable::Row& row, const Viewpoints& view,
                            Tick now) const {
  const bool seen = copy.phase == Phase::entering || copy.phase == Phase::shown;
  if (row.prop.id == PropId::none || (uses_view_ && !view.has_in_view(rules_, place_of(row), seen))) {
    if (seen) copy = {copy.id, Phase::leaving, now, {}, copy.last_sent};
    return copy.phase == Phase::leaving;
  }
  if (!seen || copy.id != row.prop.id) copy = {row.prop.id, Phase::entering, now, {}, now - 1};
  // The client knows that a prop has stopped only once it has acknowledged a snapshot from after its last
  // move.
  const bool has_changed =
      copy.phase == Phase::entering || copy.known <= row.moved || copy.known < row.data_changed;
  if (!has_changed) copy.last_sent = now;
  return has_changed;
}

PropEntry GameReplicator::entry_for(std::uint16_t slot, Tick now) const {
  const ClientCopy& copy = copies_[slot];
  const PropTable::Row& row = props_.rows()[slot];
  if (copy.phase == Phase::leaving)
    return {slot, true, age_of(row.prop.id == copy.id ? copy.since : row.moved, now)};

  const bool is_new = copy.phase == Phase::entering;
  PropEntry entry{slot, false, age_of(row.moved, now), row.pose, is_new ? copy.id : PropId::none};
  if (is_new || copy.known <= row.rested) entry.moving_for = age_of(row.rested, row.moved);
  if (is_new || copy.known < row.data_changed) entry.data = row.prop.data;
  return entry;
}

void GameReplicator::write_props(Tick now, const Viewpoints& view, std::size_t max_bytes,
                                 GameDeltaWriter& writer) {
  copies_.resize(props_.rows().size());
  candidates_.clear();
  for (std::size_t slot = 0; slot < copies_.size(); ++slot) {
    const PropTable::Row& row = props_.rows()[slot];
    if (!review(copies_[slot], row, view, now)) continue;
    candidates_.push_back(
        {view.priority_of(now - copies_[slot].last_sent, place_of(row)), static_cast<std::uint16_t>(slot)});
  }
  std::sort(candidates_.begin(), candidates_.end(), [](const Candidate& a, const Candidate& b) {
    return a.priority != b.priority ? a.priority > b.priority : a.slot < b.slot;
  });
  for (const Candidate& candidate : candidates_) {
    if (!writer.add(entry_for(candidate.slot, now), max_bytes)) return;
    sent_[now].props[candidate.slot] = true;
    copies_[candidate.slot].last_sent = now;
  }
}

}  // namespace foothold
