#pragma once

#include <map>

#include "foothold/replay.hpp"
#include "tools/play/sources/object_tracks.hpp"
#include "tools/play/sources/source.hpp"

namespace foothold::play {

/// A recording. It pauses at its end.
class Playback final : public Source {
 public:
  /// Throws `InputError`.
  explicit Playback(const std::string& path, const Abilities& abilities = {});

  void update(Time elapsed, Input input) override;
  [[nodiscard]] const Scene& scene() const override { return scene_; }
  [[nodiscard]] Point draw_offset(ShapeId shape) const override;
  [[nodiscard]] bool is_on(ShapeId shape) const override;
  Playhead* playhead() override { return &playhead_; }

 private:
  void go_to(Tick tick);
  /// False at the end.
  bool step();
  void track_objects(bool after_cut);
  void fill_scene();
  void add_notices();

  Replay replay_;
  Playhead playhead_;
  std::map<PlayerId, Point> before_;  // Where each is drawn from, during the last tick.
  ObjectTracks objects_;
  double phase_ = 0;  // Of the next tick.
  double shown_share_ = 1;
  Time age_{};
  std::optional<Time> diverged_at_;
  Scene scene_;
};

}  // namespace foothold::play
