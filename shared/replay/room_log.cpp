#include "shared/replay/room_log.hpp"

#include <algorithm>
#include <utility>

#include "shared/net/protocol/room_codec.hpp"
#include "shared/support/require.hpp"

namespace foothold::replay {

void RoomLog::add(RoomRun run, const World& world) {
  require(world.settings().contact.enabled, "it has a whole room's ticks in a level without contact");
  std::optional<Tick> base;
  if (!runs_.empty()) base = runs_.back().last;
  if (!run.keyframe.empty()) {
    const Keyframe keyframe = decode_keyframe(run.keyframe, world);
    require(!base || keyframe.tick >= *base, "a room's ticks are out of order");
    if (keyframe.tick != base) seated_.clear();
    base = keyframe.tick;
    seated_.resize(keyframe.states.size());
    for (std::size_t pawn = 0; pawn < seated_.size(); ++pawn) {
      const PlayerId player = keyframe.room.players[pawn];
      if (!seated_[pawn] || stays_[*seated_[pawn]].player != player) seat(pawn, player, *base + 1);
    }
    runs_since_keyframe_ = 0;
  }
  require(base && ++runs_since_keyframe_ <= kMaxSegmentsPerState, "a room's keyframe is missing");

  const RoomTicks ticks = decode_room_ticks(run.ticks, seated_.size());
  require(ticks.count > 0 && ticks.count <= kMaxSegmentTicks, "a run has no ticks, or too many");
  require(ticks.first == *base + 1, "a room's ticks have a gap");
  for (const Command& command : ticks.commands) {
    const std::optional<std::size_t> stay = seated_[command.pawn];
    if (command.kind == Command::Kind::join || command.kind == Command::Kind::leave) {
      if (stay) stays_[*stay].last = command.tick - 1;
      seat(command.pawn, command.kind == Command::Kind::join ? command.player : PlayerId::none, command.tick);
    } else if (stay && !is_for_room(command)) {
      ++stays_[*stay].commands;
    }
  }
  for (const std::optional<std::size_t> stay : seated_) {
    if (stay) stays_[*stay].last = ticks.last();
  }
  runs_.push_back({std::move(run), ticks.first, ticks.last()});
}

void RoomLog::seat(std::size_t pawn, PlayerId player, Tick first) {
  seated_[pawn].reset();
  if (player == PlayerId::none) return;
  seated_[pawn] = newest_[player] = stays_.size();
  stays_.push_back({player, first, first - 1});
}

/// One who left before its first tick was final has no stay.
void RoomLog::add(RoomLeave leave) {
  if (const auto stay = newest_.find(leave.player); stay != newest_.end())
    stays_[stay->second].left = std::move(leave.reason);
}

void RoomLog::cut(Tick end) {
  std::erase_if(runs_, [&](const Run& run) { return run.first >= end; });
  if (!runs_.empty()) runs_.back().last = std::min(runs_.back().last, end - 1);
  for (Stay& stay : stays_) stay.last = std::min(stay.last, end - 1);
  std::erase_if(stays_, [](const Stay& stay) { return stay.last < stay.first; });
  seated_.clear();
  newest_.clear();
}

std::size_t RoomLog::run_reaching(Tick tick) const {
  const auto is_earlier = [&](const Run& run) { return run.last < tick; };
  return static_cast<std::size_t>(std::partition_point(runs_.begin(), runs_.end(), is_earlier) -
                                  runs_.begin());
}

}  // namespace foothold::replay
