#pragma once

#include <bitset>
#include <optional>

#include "foothold/gizmos.hpp"
#include "tools/play/sources/source.hpp"
#include "tools/play/view/bodies.hpp"
#include "tools/play/view/camera.hpp"
#include "tools/play/view/dust.hpp"
#include "tools/play/view/impacts.hpp"
#include "tools/play/view/journal.hpp"
#include "tools/play/view/network_history.hpp"
#include "tools/play/view/scenery.hpp"

namespace foothold::play {

inline constexpr std::size_t kGizmoKinds = static_cast<std::size_t>(GizmoKind::hazard_box) + 1;

/// All that the window remembers from frame to frame about a source's scenes.
class View {
 public:
  /// Call it with every scene, and what the player holds if that is known. `real_seconds` pass during a pause
  /// too.
  void update(const Scene& scene, std::optional<Input> input, double real_seconds);

  /// The camera, the gizmos and the inspector follow this player, while it is there.
  void watch(PlayerId player) {
    chosen_ = player;
    roaming_.reset();
  }
  /// By id, round and round. `direction` is 1 or -1.
  void watch_next(const Scene& scene, int direction);
  void watch_at(const Scene& scene, Point metres);

  /// As of the last update. Empty while there is nobody.
  [[nodiscard]] const std::optional<PlayerView>& watched() const { return watched_; }
  [[nodiscard]] Outlook outlook() const { return {chosen_, roaming_}; }
  /// The watched player's.
  [[nodiscard]] std::span<const Gizmo> gizmos() const { return shown_gizmos_; }
  /// Of play, for animations.
  [[nodiscard]] double seconds() const { return seconds_; }

  Camera camera;
  std::optional<Scenery> scenery;
  Dust dust;
  Impacts impacts;
  Journal journal;
  NetworkHistory network;
  bool shows_gizmos = true;
  std::bitset<kGizmoKinds> hidden_gizmos;

 private:
  void choose_watched(const Scene& scene);
  void roam(Input input, const Bounds& level, double seconds);
  void aim_camera(const Scene& scene, const World& world, const PlayerView& player, const Bounds& level,
                  double seconds);
  void raise_dust(const Scene& scene, const World& world);
  void update_gizmos(const Scene& scene, const World& world, const PlayerView& player,
                     std::optional<Input> input);

  std::optional<PlayerId> chosen_;
  std::optional<Point> roaming_;  // Where a spectator has steered the camera.
  std::optional<PlayerView> watched_;
  std::optional<Controller> controller_;
  std::shared_ptr<const ShapeSwitches> switches_;
  Gizmos gizmos_;
  std::vector<Gizmo> shown_gizmos_;
  double seconds_ = 0;
};

/// In which a character is drawn.
Colour colour_of(PlayerId player, const Scene& scene);

}  // namespace foothold::play
