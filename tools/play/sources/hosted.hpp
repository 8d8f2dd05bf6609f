#pragma once

#include <memory>

#include "tools/play/sources/local_match.hpp"
#include "tools/play/sources/workshop.hpp"

namespace foothold::play {

/// A game with code of its own, on a server in this process. A change to its world starts a new match.
class Hosted final : public Source {
 public:
  /// Throws `InputError`.
  Hosted(const cli::WorldFlags& files, Setup setup, NetworkKnobs knobs);

  void update(Time elapsed, Input input) override;
  void set_second_input(Input input) override { second_input_ = input; }
  [[nodiscard]] const Scene& scene() const override { return scene_; }
  [[nodiscard]] Point draw_offset(ShapeId shape) const override {
    return match_->source().draw_offset(shape);
  }
  [[nodiscard]] bool is_on(ShapeId shape) const override { return match_->source().is_on(shape); }
  [[nodiscard]] const Client* client() const override { return match_->source().client(); }
  void look(const Outlook& outlook) override { match_->look(outlook); }
  Playhead* playhead() override { return &playhead_; }
  NetworkKnobs* network() override { return &knobs_; }
  Workshop* workshop() override { return &workshop_; }
  void retry() override;

 private:
  Setup setup_;
  NetworkKnobs knobs_;
  Workshop workshop_;
  std::unique_ptr<LocalMatch> match_;
  Playhead playhead_;
  Input second_input_;
  std::optional<Time> until_restart_;
  bool first_frame_ = true;
  Scene scene_;
};

}  // namespace foothold::play
