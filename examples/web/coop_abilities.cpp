// Compiles the co-op sample's C++ into the browser's client, with ../coop/game.cpp.
#include <foothold/web_game.hpp>

#include "../coop/game.hpp"

foothold::Abilities foothold::web_abilities() { return coop::abilities(); }
