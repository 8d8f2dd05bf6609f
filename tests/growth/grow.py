"""Usage: grow.py ROOT. Adds one of each kind of thing to that copy of the source, as docs/architecture.md says.

Holding `grab` while falling becomes a glide, and a server can turn a character round.
"""

import re
import sys
from pathlib import Path

ROOT = Path(sys.argv[1])
PUBLIC = "shared/include/foothold/"
CONTROLLER = "shared/simulation/controller/"
WORLD = "shared/simulation/world/"
C_HEADER = "bindings/c/include/foothold/c/character.h"


def insert(path, after, text):
    """Adds the text after the first match of a pattern."""
    source = (ROOT / path).read_text()
    end = re.search(after, source, re.DOTALL).end()
    (ROOT / path).write_text(source[:end] + text + source[end:])


def append(path, opening, item):
    """Adds an item to the end of a list in braces."""
    insert(path, opening + r" ?\{.*?[\w\"}](?=,?( *///<[^\n]*)?\s*\};)", ", " + item)


# A setting. It comes in the middle of the list, and a tick uses it.
insert(PUBLIC + "settings.hpp", r"struct Jump \{", "double glide_speed = 0;")
insert(WORLD + "setting_table.hpp", r"s\.jump\.height\);",
       'visit(SettingKey{"jump.glide_speed", 0, 9}, s.jump.glide_speed);')
insert(WORLD + "tuning.hpp", r"Speed max_fall;", "Speed glide_speed;")
insert(WORLD + "tuning.cpp", r"jump\.max_fall\);", 'tuning_.glide_speed = speed("jump.glide_speed", jump.glide_speed);')

# A state field.
insert(PUBLIC + "state.hpp", r"(?=\n  friend constexpr bool operator==)", "std::int32_t glides = 0;\n")
insert(CONTROLLER + "state/state.hpp", r"void for_each_field.*?(?=\n\})", 'visit("glides", states.glides...);')

# An event.
append(PUBLIC + "event.hpp", "enum class EventType : std::uint8_t", "glided")
append(PUBLIC + "event.hpp", "kEventNames", '"glided"')
append(C_HEADER, r"enum(?= \{\s*FOOTHOLD_EVENT_)", "FOOTHOLD_EVENT_GLIDED")

# A mode.
append(PUBLIC + "state.hpp", "enum class Mode : std::uint8_t", "glide")
append(PUBLIC + "state.hpp", "kModeNames", '"glide"')
append(C_HEADER, r"enum(?= \{\s*FOOTHOLD_MODE_)", "FOOTHOLD_MODE_GLIDE")
insert(CONTROLLER + "modes/modes.hpp", r"extern const ModeRules kDash;", "extern const ModeRules kGlide;")
insert(CONTROLLER + "modes/modes.hpp", r"(?=&kAirborne)", "&kGlide, ")
(ROOT / CONTROLLER / "modes/glide.cpp").write_text(
    """#include "shared/simulation/controller/modes/modes.hpp"
#include "shared/simulation/controller/motion/fly.hpp"
namespace foothold {
namespace {
bool claims_glide(Character& character) {
  const CharacterState& state = character.state;
  return character.tuning.glide_speed > Speed{} && character.input.grab && state.velocity.y < Speed{} &&
         state.support == PieceId::none;
}
Mode move_glide(Character& character) {
  if (character.state.mode != Mode::glide) character.emit(EventType::glided), ++character.state.glides;
  steer_and_fall(character, character.tuning.glide_speed);
  fly(character);
  return character.state.grounded ? plain_mode(character) : Mode::glide;
}
}
const ModeRules kGlide{claims_glide, move_glide};
}
"""
)

# A command, and the call with which a game gives it.
append(CONTROLLER + "game/command.hpp", "enum class Kind : std::uint8_t", "turn")
append(CONTROLLER + "game/command.cpp", "kCommandTypes", 'CommandType{"turn", CommandType::Argument::none, apply_turn}')
insert(
    CONTROLLER + "game/command.cpp",
    r"\nnamespace \{\n",
    "bool apply_turn(CommandTarget& target, const Command&) { return (target.state.facing *= -1) != 0; }\n",
)
insert("server/include/foothold/game.hpp", r"bool respawn\(PlayerId id\);", "bool turn(PlayerId id);")
insert(
    "server/game/game_room.cpp",
    r"(?=bool GameRoom::respawn)",
    "bool GameRoom::turn(PlayerId id) { return give(host_, id, {{}, Kind::turn}); }\n",
)
