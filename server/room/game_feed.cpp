#include "server/room/game_feed.hpp"

#include <algorithm>

#include "server/room/view.hpp"
#include "shared/math/box.hpp"

namespace foothold {
namespace {

constexpr int kUnitsPerStep = kMetre.raw / kPropStepsPerMetre;

Position place_of(const PropTable::Row& row) {
  return {{row.pose.place.x * kUnitsPerStep}, {row.pose.place.y * kUnitsPerStep}};
}

int age_of(Tick tick, Tick now) { return static_cast<int>(std::min<std::int64_t>(now - tick, kMaxPropAge)); }

}  // namespace

GameFeed::GameFeed(const RoomRules& rules, const SwitchLog& switches, const PropTable& props)
    : rules_(rules), switches_(switches), props_(props), sent_(history_ticks(rules.tick_rate)) {}

void GameFeed::acknowledge(const Acks& acks) {
  Tick tick = acks.newest;
  for (unsigned bits = acks.earlier * 2U + 1; bits != 0 && tick > acknowledged_; bits /= 2, tick = tick - 1) {
    if (const Sent* sent = bits % 2 == 1 ? sent_.find(tick) : nullptr) take_acknowledgement(tick, *sent);
  }
  acknowledged_ = acks.newest;
}

void GameFeed::take_acknowledgement(Tick tick, const Sent& sent) {
  switches_known_ = std::max(switches_known_, sent.switches);
  for (std::size_t slot = 0; slot < watches_.size(); ++slot) {
    Watch& watch = watches_[slot];
    if (!sent.props[slot] || tick < watch.since || watch.phase == Phase::unseen) continue;
    watch.phase = watch.phase == Phase::leaving ? Phase::unseen : Phase::shown;
    watch.known = std::max(watch.known, tick);
  }
}

bool GameFeed::write_switches(Tick now, const GameState* own, Position eye, std::size_t max_bytes,
                              GameNewsWriter& writer) {
  eye = inside_the_rim(eye);
  writer.start(now, own, {eye.x.raw / kUnitsPerStep, eye.y.raw / kUnitsPerStep});
  Sent& sent = sent_.put(now, {});
  std::span<const SwitchLog::Line> unknown = switches_.after(switches_known_);
  for (; !unknown.empty() && writer.add(unknown.front().change, max_bytes); unknown = unknown.subspan(1)) {
    sent.switches = unknown.front().number;
  }
  return std::none_of(unknown.begin(), unknown.end(),
                      [&](const SwitchLog::Line& line) { return line.change.from <= now; });
}

/// Brings a watch up to date. True if the client should hear of that slot.
bool GameFeed::review(Watch& watch, const PropTable::Row& row, Position eye, Tick now) const {
  const bool seen = watch.phase == Phase::entering || watch.phase == Phase::shown;
  if (row.prop.id == PropId::none || !is_in_view(rules_, place_of(row), eye, seen)) {
    if (seen) watch = {watch.id, Phase::leaving, now, {}, watch.last_sent};
    return watch.phase == Phase::leaving;
  }
  if (!seen || watch.id != row.prop.id) watch = {row.prop.id, Phase::entering, now, {}, now - 1};
  // It takes a snapshot from after its last move to show that it has stopped.
  const bool has_news =
      watch.phase == Phase::entering || watch.known <= row.moved || watch.known < row.data_changed;
  if (!has_news) watch.last_sent = now;
  return has_news;
}

PropEntry GameFeed::entry_for(std::uint16_t slot, Tick now) const {
  const Watch& watch = watches_[slot];
  const PropTable::Row& row = props_.rows()[slot];
  if (watch.phase == Phase::leaving)
    return {slot, true, age_of(row.prop.id == watch.id ? watch.since : row.moved, now)};

  const bool is_new = watch.phase == Phase::entering;
  PropEntry entry{slot, false, age_of(row.moved, now), row.pose, is_new ? watch.id : PropId::none};
  if (is_new || watch.known <= row.rested) entry.moving_for = age_of(row.rested, row.moved);
  if (is_new || watch.known < row.data_changed) entry.data = row.prop.data;
  return entry;
}

void GameFeed::write_props(Tick now, Position eye, std::size_t max_bytes, GameNewsWriter& writer) {
  watches_.resize(props_.rows().size());
  claims_.clear();
  for (std::size_t slot = 0; slot < watches_.size(); ++slot) {
    const PropTable::Row& row = props_.rows()[slot];
    if (!review(watches_[slot], row, eye, now)) continue;
    claims_.push_back(
        {urgency_of(now - watches_[slot].last_sent, place_of(row), eye), static_cast<std::uint16_t>(slot)});
  }
  std::sort(claims_.begin(), claims_.end(), [](const Claim& a, const Claim& b) {
    return a.urgency != b.urgency ? a.urgency > b.urgency : a.slot < b.slot;
  });
  for (const Claim& claim : claims_) {
    if (!writer.add(entry_for(claim.slot, now), max_bytes)) return;
    sent_[now].props[claim.slot] = true;
    watches_[claim.slot].last_sent = now;
  }
}

}  // namespace foothold
