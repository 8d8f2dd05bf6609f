#include "client/contact/room_inputs.hpp"

#include <algorithm>

namespace foothold {

RoomInputs::RoomInputs(const Environment& environment, const Keyframe& start)
    : tick_rate_(environment.tick_rate()),
      has_game_(environment.has_game),
      committed_(start.inputs.size(), 2 * history_ticks(tick_rate_), start.tick - 1),
      pressed_(committed_.pawns()) {
  skip_to(start);
}

bool RoomInputs::reaches(Tick tick) const {
  for (std::size_t pawn = 0; pawn < committed_.pawns(); ++pawn) {
    if (committed_.through(pawn) - tick >= committed_.capacity()) return false;
  }
  return tick >= floor_;
}

Input RoomInputs::at(Tick tick, std::size_t pawn) const {
  const std::int64_t beyond = tick - committed_.through(pawn);
  if (beyond <= 0) return committed_.at(tick, pawn);
  const std::optional<Presses>& own = pressed_[pawn];
  const Input* pressed = own && tick <= own->through ? own->inputs.find(tick) : nullptr;
  if (pressed != nullptr) return *pressed;
  return guessed_input(committed_.last(pawn),
                       static_cast<int>(std::min<std::int64_t>(beyond, tick_rate_ + 1)), tick_rate_);
}

std::span<const Command> RoomInputs::commands_after(Tick tick) const {
  const auto first = std::partition_point(commands_.begin(), commands_.end(),
                                          [tick](const Command& command) { return command.tick <= tick; });
  return std::span(commands_).subspan(first - commands_.begin());
}

void RoomInputs::add(const RoomEntries& entries, Tick final_tick) {
  if (!follows_on(entries.base)) return;
  for (std::size_t pawn = 0; pawn < committed_.pawns(); ++pawn) {
    const RoomEntries::Pawn& entry = entries.pawns[pawn];
    for_each_input(entries.changes_of(entry), entries.base, entry.through, committed_.at(entries.base, pawn),
                   [&](Tick tick, Input input) {
                     if (tick > committed_.through(pawn))
                       committed_.commit(pawn, as_simulated(input, has_game_));
                   });
  }
  add_commands(entries.commands, final_tick);
}

void RoomInputs::add(const RoomTicks& ticks) {
  if (!follows_on(ticks.first - 1)) return;
  auto change = ticks.changes.begin();
  for (Tick tick = ticks.first; tick <= ticks.last(); ++tick) {
    for (; change != ticks.changes.end() && change->tick == tick; ++change) {
      if (committed_.through(change->pawn) < tick)
        committed_.commit(change->pawn, as_simulated(change->input, has_game_));
    }
    for (std::size_t pawn = 0; pawn < committed_.pawns(); ++pawn) {
      if (committed_.through(pawn) < tick) committed_.commit(pawn, committed_.last(pawn));
    }
  }
  add_commands(ticks.commands, ticks.last());
}

void RoomInputs::add_commands(std::span<const Command> commands, Tick final_tick) {
  for (const Command& command : commands) {
    if (command.tick > known_) commands_.push_back(command);
  }
  known_ = std::max(known_, final_tick);
  // A hostile server cannot make it keep more.
  floor_ = commands_.size() > kMaxRoomCommands ? known_ : std::max(floor_, known_ - committed_.capacity());
  commands_.erase(commands_.begin(),
                  commands_.end() - static_cast<std::ptrdiff_t>(commands_after(floor_).size()));
}

void RoomInputs::skip_to(const Keyframe& keyframe) {
  for (std::size_t pawn = 0; pawn < committed_.pawns(); ++pawn) {
    if (committed_.through(pawn) < keyframe.tick)
      committed_.skip_to(keyframe.tick, pawn, as_simulated(keyframe.inputs[pawn], has_game_));
  }
  floor_ = known_ = keyframe.tick;
  commands_.clear();
}

int RoomInputs::sample(Slot own, Tick present, InputLatch& latch) {
  if (!pressed_[own]) pressed_[own] = Presses{TickRing<Input>(committed_.capacity()), present - 1};
  Presses& presses = *pressed_[own];
  const Tick from = std::clamp(presses.through, present - presses.inputs.capacity(), present);
  for (Tick tick = from + 1; tick <= present; ++tick) {
    presses.through = tick - 1;
    // The server has decided these ticks, or soon will, so a press that went to one of them would be lost.
    const bool is_past = tick <= committed_.through(own) || present - tick >= tick_rate_ / 10;
    presses.inputs.put(tick,
                       is_past ? at(tick, own) : as_simulated(latch.take(at(tick - 1, own)), has_game_));
  }
  presses.through = present;
  return static_cast<int>(present - from);
}

void RoomInputs::write_own(Slot own, int ticks, InputPacket& packet) const {
  packet.newest = pressed_[own].value().through;
  packet.inputs.clear();
  for (Tick tick = std::max(committed_.through(own), packet.newest - ticks) + 1; tick <= packet.newest;
       ++tick)
    packet.inputs.push_back(at(tick, own));
}

}  // namespace foothold
