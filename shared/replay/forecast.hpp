// Why a client's own character was corrected in a room with contact.
//
// Many things change in one rollback: several players' inputs, commands, switches. Most of them never reach
// the own character. So the ticks are run again on a scratch timeline with one of them corrected at a time,
// and the one that gives the corrected state is named. That happens here, where the game's abilities are, so
// that explaining needs none.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "shared/replay/block.hpp"
#include "shared/simulation/timeline/timeline.hpp"

namespace foothold::replay {

/// The ticks after `base` as a client had them at one time.
struct Forecast {
  /// `timeline` remembers both ticks.
  void take(const Timeline& timeline, std::size_t own_pawn, Tick from, Tick to);

  [[nodiscard]] Tick last() const { return base + static_cast<std::int64_t>(states.size()); }
  [[nodiscard]] const FullState& state_at(Tick tick) const { return states[row(tick)]; }
  [[nodiscard]] Input input_at(Tick tick, std::size_t pawn) const { return inputs[row(tick) * pawns + pawn]; }

  Tick base;
  std::size_t own = 0;
  std::size_t pawns = 0;
  std::vector<FullState> states{};  ///< The own character's.
  std::vector<Input> inputs{};      ///< Everyone's, tick by tick.
  std::vector<Command> commands{};

 private:
  [[nodiscard]] std::size_t row(Tick tick) const { return static_cast<std::size_t>(tick - base - 1); }
};

/// Empty if `timeline`, which remembers all of the forecast's ticks and its base, has the own character end
/// as forecast. `environment` has the switches that the forecast knew, and `late` are those heard of since.
std::optional<RoomCorrection> find_correction(const Forecast& forecast, const Timeline& timeline,
                                              const Environment& environment,
                                              std::span<const ShapeSwitch> late);

}  // namespace foothold::replay
