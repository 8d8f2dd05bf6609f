#pragma once

#include <span>
#include <vector>

#include "client/drawing/error_smoothing.hpp"
#include "client/drawing/interpolation.hpp"
#include "shared/net/protocol/game_delta.hpp"

namespace foothold {

/// The props in view. A client cannot compute them, so each is drawn between the poses that it was sent.
class PropTracks {
 public:
  explicit PropTracks(int tick_rate) : tick_rate_(tick_rate) {}

  void receive(Tick tick, std::span<const PropEntry> entries);
  void show(const FrameTime& time);

  [[nodiscard]] const std::vector<Prop>& views() const { return views_; }

 private:
  struct Sample {
    Tick tick;
    PropPose pose;
    PropData data;
    bool moving = false;
  };

  struct Track {
    PropId id;
    std::vector<Sample> samples{};  // Never empty.
    std::optional<Tick> gone_at{};
    ErrorSmoothing smoothing{};
  };

  void add_samples(Track& track, Tick tick, const PropEntry& entry) const;
  void retire(std::optional<Track>& track, Tick tick);
  [[nodiscard]] Prop at(const Track& track, double clock) const;
  void show(Track& track, const FrameTime& time);

  int tick_rate_;
  std::vector<std::optional<Track>> slots_;
  std::vector<Track> leaving_;  // Still shown for a moment, when their slots may be others'.
  double shown_ = 0;
  std::vector<Prop> views_;
};

}  // namespace foothold
