#pragma once

#include <optional>
#include <vector>

#include "client/others/crowd.hpp"
#include "client/others/prop_tracks.hpp"
#include "client/own/input_latch.hpp"
#include "client/own/predictor.hpp"
#include "client/timing/clocks.hpp"
#include "shared/protocol/control.hpp"
#include "shared/world/compiled_world.hpp"

namespace foothold {

/// One stay in a seat: snapshots and the time go in; input packets and what to draw come out.
class Match {
 public:
  /// `shown` is what to draw until prediction begins: the own character as it was before a resume.
  Match(const Arena& arena, const Welcome& welcome, const std::optional<PlayerView>& shown,
        std::vector<ClientEvent>& events, ClientStats& stats, ClientRecording* recording);

  /// False for a malformed message.
  bool receive(Bytes message, Time now, bool with_others);
  /// Predicts and draws. Returns the packet to send, which is empty when none is due.
  /// Unless `ahead`, the own character is drawn as late as the others.
  Bytes update(Time now, InputLatch& input, bool ahead);

  /// Takes back what the game was told of the others, and of ticks that the server never heard of.
  void abandon();

  [[nodiscard]] const std::optional<PlayerView>& self() const { return self_; }
  [[nodiscard]] bool predicting() const { return predictor_.has_value(); }
  [[nodiscard]] bool is_in(const World& world, Epoch epoch) const {
    return &CompiledWorld::of(world) == &CompiledWorld::of(arena_.world) && epoch == welcome_.epoch;
  }
  [[nodiscard]] std::optional<Point> confirmed_position() const;
  [[nodiscard]] const PropTracks& props() const { return props_; }
  [[nodiscard]] Crowd& crowd() { return crowd_; }
  [[nodiscard]] const Clocks& clocks() const { return clocks_; }
  [[nodiscard]] std::optional<Predictor>& predictor() { return predictor_; }
  /// The own character is drawn between its last two ticks, and the platforms with it.
  [[nodiscard]] double world_time() const {
    if (!clocks_.running()) return static_cast<double>(welcome_.tick.count);
    return ahead_ ? clocks_.prediction() - 1 : clocks_.display();
  }

 private:
  void note_own_state();
  bool note_switches();
  void predict(bool jumped, InputLatch& input);
  void draw(Time elapsed, std::uint16_t aim);
  Bytes write_packet(Time now, double wait);

  Arena arena_;
  Welcome welcome_;
  int tick_rate_;
  std::vector<ClientEvent>& events_;
  ClientStats& stats_;
  ClientRecording* recording_;

  Clocks clocks_;
  Crowd crowd_;
  PropTracks props_;
  std::optional<Predictor> predictor_;
  std::optional<PlayerView> self_;
  bool ahead_ = true;

  Snapshot snapshot_;
  std::optional<Verdict> verdict_;  // It waits until the prediction has reached the present.
  std::optional<Tick> switched_;    // The earliest that has been predicted without its switch.
  std::optional<OwnState> counted_;
  Tick own_final_;
  Tick sent_through_;  // The latest tick that an input was ever sent for. A clock may go back.
  InputPacket packet_;
  Buffer message_;
  std::optional<Time> last_update_;
  std::optional<Time> last_sent_;
};

}  // namespace foothold
