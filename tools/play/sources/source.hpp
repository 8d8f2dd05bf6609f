// What the window shows, wherever it comes from.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "foothold/client.hpp"
#include "foothold/simulated_network.hpp"
#include "tools/play/sources/playhead.hpp"

namespace foothold::play {

class Workshop;

/// Something that the player must be told.
struct Notice {
  enum class Tone : std::uint8_t { news, warning, failure };

  Tone tone = Tone::news;
  std::string title;
  std::string reason;
};

/// One frame's worth.
struct Scene {
  std::string place;  ///< Such as "Offline".
  std::vector<Notice> notices;

  std::optional<World> world;
  std::shared_ptr<const ShapeSwitches> switches;
  bool new_level = false;  ///< The shapes are not those of the frame before.
  bool cut = false;        ///< This frame does not follow from the one before.
  double seconds = 0;      ///< Of play since the frame before.

  std::vector<PlayerView> players;
  std::vector<RoomPlayer> roster;  ///< With names. It may have more than those in view, or be empty.
  std::vector<Prop> props;
  std::vector<ObjectView> objects;
  std::vector<ClientEvent> events;
  std::optional<PlayerId> self;    ///< Whom the input moves.
  std::optional<PlayerId> second;  ///< The other player at this keyboard.
  bool is_spectating = false;
  std::optional<Point> confirmed_position;
  std::optional<ClientStats> stats;  ///< Empty while no network is involved.

  /// False if it had that world already.
  bool set_world(const World& next) {
    // Copies of a world share its level, and the copy here keeps that address from being used again.
    if (world && &world->level() == &next.level()) return false;
    world = next;
    return true;
  }
};

/// Where a spectator looks: at a place, or else at a player.
struct Outlook {
  std::optional<PlayerId> player;
  std::optional<Point> place;
};

struct NetworkKnobs {
  Link link{};
  bool prediction = true;
};

/// The pointers lead to what the player may change, and are null where a source has no such thing.
/// A change takes effect in the next `update`.
class Source {
 public:
  virtual ~Source() = default;

  /// `elapsed` is the real time since the last call.
  virtual void update(Time elapsed, Input input) = 0;
  /// What `Scene::second` holds in the next `update`.
  virtual void set_second_input(Input /*input*/) {}
  /// For a server that tells a spectator only of what is near.
  virtual void look(const Outlook& /*outlook*/) {}

  [[nodiscard]] virtual const Scene& scene() const = 0;
  /// Metres from its place in the level.
  [[nodiscard]] virtual Point draw_offset(ShapeId shape) const = 0;
  [[nodiscard]] virtual bool is_on(ShapeId /*shape*/) const { return true; }
  /// The one that the scene came from, if any.
  [[nodiscard]] virtual const Client* client() const { return nullptr; }

  virtual Playhead* playhead() { return nullptr; }
  virtual NetworkKnobs* network() { return nullptr; }
  virtual Workshop* workshop() { return nullptr; }
  /// Reads the files again, or connects again after the connection has ended.
  virtual void retry() {}
};

/// Null if the scene lacks that player.
inline const PlayerView* find_player(const Scene& scene, std::optional<PlayerId> id) {
  for (const PlayerView& player : scene.players) {
    if (player.id == id) return &player;
  }
  return nullptr;
}

/// The point `share` of the way between two.
constexpr Point between(Point from, Point to, double share) {
  return {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

/// Where a shape is, `share` of the way through `tick`.
inline Point offset_between_ticks(const World& world, const ShapeSwitches& switches, ShapeId shape, Tick tick,
                                  double share) {
  return between(to_metres(switches.offset(world, shape, std::max(tick - 1, Tick{-1}))),
                 to_metres(switches.offset(world, shape, tick)), share);
}

}  // namespace foothold::play
