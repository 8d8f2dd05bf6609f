// The window of `foothold-play`, for a game's own `main`. Link `Foothold::window`; docs/window.md has the
// keys and the flags.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "foothold/client.hpp"
#include "foothold/gizmos.hpp"
#include "foothold/server.hpp"

namespace foothold {

/// Draws over the level and the characters, in metres, for one frame. Text is never taken for a format.
class Overlay {
 public:
  /// Filled, between two opposite corners.
  virtual void box(Point corner, Point opposite, GizmoColour colour) = 0;
  /// It is never thinner than a pixel.
  virtual void line(Point from, Point to, double width, GizmoColour colour) = 0;
  /// Small, and the same size at any zoom.
  virtual void text(Point bottom_centre, const std::string& words, GizmoColour colour) = 0;
  /// Large, at the top of the window, each below the one before: a score, or what to do next.
  virtual void caption(const std::string& words, GizmoColour colour) = 0;
  /// The colour in which the window draws this character.
  [[nodiscard]] virtual GizmoColour colour_of(PlayerId character) const = 0;

 protected:
  ~Overlay() = default;
};

/// One bot's play. It is called once a frame while the bot's client is playing, so `self()` and `world()`
/// are not null, and `events()` are those of the frame before.
using BotBehaviour = std::function<Input(const Client&)>;

/// Every member may be left out.
struct WindowGame {
  /// For the server, every client and recordings.
  Abilities abilities{};
  /// In place of the built-in one. `--level` and `--config` each replace their half of it.
  std::optional<World> world{};
  /// As for `run_dedicated_server`, each time that the window starts a server. The options have `abilities`.
  std::function<void(World&, ServerOptions&)> set_up{};
  /// Called once for each bot of a match, with the order in which it joins: the players come first, so 0 is
  /// the bot of `--autoplay`. Without it, bots wander.
  std::function<BotBehaviour(int index)> make_bot{};
  int bots = 0;  ///< The default of `--bots`.
  /// What `Input::buttons` 0 to 3 do, such as "shoot", for the line of help. Only these get keys.
  std::vector<std::string> buttons{};
  /// Called once a frame with the player's client, whose `self()` and `world()` are not null. The window has
  /// drawn the level, the characters, crates and projectiles. A recording has no client, and so no call.
  std::function<void(const Client&, Overlay&)> draw{};
};

/// Hosts a match in this process, or with `--connect` joins one, until the window is closed. Returns the exit
/// status. An exception from `set_up`, `draw` or a bot's play ends it with a message.
int run_window(int argc, const char* const* argv, WindowGame game);

}  // namespace foothold
