#pragma once

#include <bitset>
#include <optional>

#include "foothold/gizmos.hpp"
#include "tools/play/sources/source.hpp"
#include "tools/play/view/camera.hpp"
#include "tools/play/view/dust.hpp"
#include "tools/play/view/journal.hpp"
#include "tools/play/view/network_history.hpp"
#include "tools/play/view/scenery.hpp"

namespace foothold::play {

inline constexpr std::size_t kGizmoKinds = static_cast<std::size_t>(GizmoKind::ghost) + 1;

/// All that the window remembers from frame to frame about a source's scenes.
class View {
 public:
  /// Call it with every scene. `real_seconds` pass during a pause too.
  void update(const Scene& scene, Input input, double real_seconds);

  /// The camera, the gizmos and the inspector follow this player, while it is there.
  void watch(PlayerId player) { chosen_ = player; }
  /// By id, round and round. `direction` is 1 or -1.
  void watch_next(const Scene& scene, int direction);
  void watch_at(const Scene& scene, Point metres);

  /// As of the last update. Empty while there is nobody.
  [[nodiscard]] const std::optional<PlayerView>& watched() const { return watched_; }
  /// The watched player's.
  [[nodiscard]] std::span<const Gizmo> gizmos() const { return shown_gizmos_; }
  /// Of play, for animations.
  [[nodiscard]] double seconds() const { return seconds_; }

  Camera camera;
  std::optional<Scenery> scenery;
  Dust dust;
  Journal journal;
  NetworkHistory network;
  bool shows_gizmos = true;
  std::bitset<kGizmoKinds> hidden_gizmos;

 private:
  void choose_watched(const Scene& scene);
  void raise_dust(const Scene& scene, const World& world);
  void update_gizmos(const Scene& scene, const World& world, const PlayerView& player, Input input);

  std::optional<PlayerId> chosen_;
  std::optional<PlayerView> watched_;
  std::optional<Controller> controller_;
  std::shared_ptr<const ShapeSwitches> switches_;
  Gizmos gizmos_;
  std::span<const Gizmo> shown_gizmos_;
  double seconds_ = 0;
};

/// Null if the scene lacks that player.
const PlayerView* find_player(const Scene& scene, std::optional<PlayerId> id);

/// Width and height, in metres.
Point body_size(const World& world, const CharacterState& state);

}  // namespace foothold::play
