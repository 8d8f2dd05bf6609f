#pragma once

#include <functional>

#include "foothold/client.hpp"

namespace foothold {

/// One bot's play. It is called once a frame while the bot has a character, so `self()` and `world()` are not
/// null, and `events()` are those of the frame before. It may `send`, but must not `update`.
using BotBehaviour = std::function<Input(Client&)>;

}  // namespace foothold
