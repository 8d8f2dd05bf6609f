// The movement modes. Each has a file here that defines its `ModeRules`.
#pragma once

#include <array>

#include "shared/simulation/controller/motion/character.hpp"

namespace foothold {

struct ModeRules {
  /// Whether the mode takes this tick, by starting or by going on. If so, it has readied the state.
  bool (*claims)(Character&);
  /// Moves the character, and says which mode that leaves it in.
  Mode (*move)(Character&);
};

extern const ModeRules kDash;
extern const ModeRules kSwim;
extern const ModeRules kClimb;
extern const ModeRules kWallGrab;
extern const ModeRules kOnFoot;  ///< `idle`, `run` and `crouch`.
extern const ModeRules kWallSlide;
extern const ModeRules kAirborne;  ///< `jump` and `fall`.

inline constexpr std::array kModesByPriority{&kDash,   &kSwim,      &kClimb,   &kWallGrab,
                                             &kOnFoot, &kWallSlide, &kAirborne};

/// Gives the tick to the first mode that claims it.
void run_mode(Character& character);

/// The mode of a character that is doing nothing special.
Mode plain_mode(const Character& character);

/// `dead`: puts the character at its spawn point, or leaves it waiting while a solid covers that.
/// True when it is back.
bool try_respawn(Character& character);

/// Makes `state` that of a character which has just appeared, standing if there is ground under it.
void appear(Character& character, Position place, Velocity velocity);

}  // namespace foothold
