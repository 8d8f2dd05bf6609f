// What a server does to a character, as data: clients and recordings repeat it, and get the same bits.
#pragma once

#include <cstdint>
#include <span>

#include "foothold/controller.hpp"

namespace foothold {

struct Command {
  /// The numbers are part of the protocol.
  enum class Kind : std::uint8_t {
    teleport,
    launch,
    push,
    freeze,
    respawn,
    set_spawn,
    set_profile,
    set_game_state
  };

  Tick tick;  ///< It acts just before this tick.
  Kind kind = Kind::respawn;
  Position position{};  ///< Of `teleport` and `set_spawn`.
  Velocity velocity{};  ///< Of `launch` and `push`.
  Tick until{};         ///< Of `freeze`.
  ProfileId profile = ProfileId::standard;
  decltype(GameState::bytes) bytes{};
  /// The part of `bytes` that is set, within it. The rest is known to be as it was, so it need not travel.
  std::size_t first_byte = 0;
  std::size_t byte_count = kGameStateBytes;

  friend bool operator==(const Command&, const Command&) = default;
};

/// Takes any position, velocity, tick or profile at all. False, with nothing changed, when it cannot be done.
bool obey(Controller& controller, CharacterState& state, GameState& game, const Command& command,
          Events& events);

/// Obeys those of `commands` that are for `tick`, in order, and runs it. Their events come first.
StepResult step_with(Controller& controller, CharacterState& state, GameState& game, Input input, Tick tick,
                     std::span<const Command> commands);

}  // namespace foothold
