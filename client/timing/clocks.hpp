#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "client/timing/estimate.hpp"
#include "shared/protocol/snapshot.hpp"

namespace foothold {

/// A client's two clocks, in ticks with a fraction. One runs ahead of the server by just enough for inputs
/// to arrive in time; the other runs behind the snapshots by just enough to have something to show.
///
/// Each sample measures the network's delay, not the clock's error, so steering cannot chase its own tail.
class Clocks {
 public:
  Clocks(int tick_rate, int snapshot_rate);

  /// `wait` is how many ticks the packet's oldest new input had been due for.
  void note_sent(std::uint16_t sequence, Time now, double wait);
  void note_snapshot(const SnapshotHeader& header, Time now);

  /// Moves both clocks on to `now`. True if the prediction clock had to jump.
  bool advance(Time now);

  [[nodiscard]] bool running() const { return running_; }
  /// A tick is predicted as this reaches its number. It is never behind the newest snapshot.
  [[nodiscard]] double prediction() const { return prediction_; }
  /// The moment at which the others are shown. It never goes back.
  [[nodiscard]] double display() const { return display_; }
  /// The server's clock, if the two ways take equally long.
  [[nodiscard]] double server() const;
  [[nodiscard]] double round_trip() const { return round_trip_.level(); }

 private:
  struct Sent {
    std::uint16_t sequence;
    double at;
    double due;
  };

  [[nodiscard]] double ticks_in(double seconds) const { return seconds * tick_rate_; }
  double local(Time now);
  [[nodiscard]] double steered(double clock, double target, double elapsed) const;

  int tick_rate_;
  double snapshot_interval_;
  std::optional<Time> origin_;
  std::array<std::optional<Sent>, 1'024> sent_;
  std::optional<Tick> fresh_snapshot_;
  Tick newest_snapshot_;

  Estimate uplink_;    // The tick in time for which a packet arrives, less the local time it was due.
  Estimate downlink_;  // A snapshot's tick, less the local time it arrives.
  Estimate round_trip_;
  bool running_ = false;
  double now_ = 0;
  double prediction_ = 0;
  double display_ = 0;
};

/// How long the others carry on with their last input when nothing comes: a Wi-Fi stall at each end.
inline constexpr double kMaxGuessSeconds = 0.32;

}  // namespace foothold
