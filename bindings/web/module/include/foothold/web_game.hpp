// For a game that compiles its C++ abilities into the browser's client. docs/web.md has the command.
#pragma once

#include "foothold/ability.hpp"

namespace foothold {

/// The game defines it, with the same abilities as its server's. It is called once.
Abilities web_abilities();

}  // namespace foothold
