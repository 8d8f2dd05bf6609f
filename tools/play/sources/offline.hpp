#pragma once

#include <memory>

#include "tools/play/sources/local_match.hpp"
#include "tools/play/sources/sandbox.hpp"
#include "tools/play/sources/workshop.hpp"

namespace foothold::play {

/// A game in this process: in the sandbox, or through a local server while the knobs ask for a network.
class Offline final : public Source {
 public:
  /// Throws `InputError`.
  Offline(const cli::WorldFlags& files, Setup setup, NetworkKnobs knobs);

  void update(Time elapsed, Input input) override;
  void set_second_input(Input input) override { second_input_ = input; }
  [[nodiscard]] const Scene& scene() const override { return scene_; }
  [[nodiscard]] Point draw_offset(ShapeId shape) const override;
  [[nodiscard]] bool is_on(ShapeId shape) const override;
  Playhead* playhead() override { return &playhead_; }
  NetworkKnobs* network() override { return &knobs_; }
  Workshop* workshop() override { return &workshop_; }
  void retry() override;

 private:
  [[nodiscard]] bool needs_server() const;
  void leave_match();
  void play_match(double seconds, Input input);

  Setup setup_;
  Workshop workshop_;
  Sandbox sandbox_;
  std::unique_ptr<LocalMatch> match_;
  Playhead playhead_;
  NetworkKnobs knobs_;
  Input second_input_;
  Time until_settled_{};
  bool first_frame_ = true;
  Scene scene_;
};

}  // namespace foothold::play
