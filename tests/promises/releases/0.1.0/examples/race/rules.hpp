#pragma once

#include <foothold/game.hpp>
#include <memory>

namespace race {

/// For `ServerOptions::make_game`, in a room that plays `course()`.
std::unique_ptr<foothold::Game> make_rules(foothold::GameRoom& room);

}  // namespace race
