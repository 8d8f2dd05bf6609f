// Clock synchronisation. The client never sets its clock to the server's. It keeps two of its own, in ticks
// with a fraction, and steers each towards a target.
//
// The prediction clock must run ahead of the server by just enough that an input arrives before its tick is
// run. Each snapshot echoes the newest input packet, and says at which server tick that arrived. That tick,
// less the local time at which the packet was due, is one sample of the uplink: the offset between the two
// clocks and the one-way delay, in a single number. The target is the local time plus the uplink, plus a
// margin for jitter.
//
// The display clock, at which the others are drawn, must run behind the snapshots by just enough that the
// next has usually come. A snapshot's tick, less the local time at which it arrives, is one sample of the
// downlink. The target is the local time plus the downlink, less one interval between snapshots and a margin
// for jitter.
//
// Neither sample depends on where the steered clocks stand, so steering cannot feed back into itself, and the
// two directions need not be equally slow. `Estimate` filters the samples. A clock near its target runs up to
// 4.5% fast or slow, which the eye does not notice. One that is far off jumps, except that the display clock
// waits rather than go back. The round trip is measured too, but only for reports and for leaving a
// connection.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "client/timing/estimate.hpp"
#include "shared/net/protocol/snapshot.hpp"

namespace foothold {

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
  bool display_waits_ = false;
  double now_ = 0;
  double prediction_ = 0;
  double display_ = 0;
};

/// How long the others carry on with their last input when nothing comes: a Wi-Fi stall at each end.
inline constexpr double kMaxExtrapolationSeconds = 0.32;

}  // namespace foothold
