#include "foothold/web_game.hpp"

foothold::Abilities foothold::web_abilities() { return {}; }
