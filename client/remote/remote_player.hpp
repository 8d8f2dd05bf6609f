#pragma once

#include <optional>
#include <vector>

#include "client/drawing/error_smoothing.hpp"
#include "client/drawing/interpolation.hpp"
#include "client/drawing/leap_history.hpp"
#include "foothold/client.hpp"
#include "shared/net/protocol/snapshot.hpp"
#include "shared/simulation/timeline/timeline.hpp"
#include "shared/support/tick_ring.hpp"

namespace foothold {

/// Another player, simulated from a keyframe and the inputs since, so each tick is the one the server
/// computed. While inputs are missing it is extrapolated, and when they come its timeline goes back to the
/// last exact tick.
class RemotePlayer {
 public:
  /// `first` is a keyframe.
  RemotePlayer(const Environment& environment, const Snapshot& snapshot, const Entry& first,
               std::vector<ClientEvent>& events, ClientStats& stats);

  [[nodiscard]] PlayerId id() const { return id_; }
  [[nodiscard]] const Timeline& timeline() const { return timeline_; }
  /// Its inputs have a gap, or its checksum was wrong, so it needs a keyframe.
  [[nodiscard]] bool needs_state() const { return needs_state_; }

  /// Takes an entry of inputs, or a keyframe.
  void receive(const Snapshot& snapshot, const Entry& entry);
  /// The server says that the state after this tick has this checksum.
  void expect(Tick tick, std::uint16_t checksum);
  /// No more inputs will come. It is removed once those that have are shown.
  void retire(ClientEvent::Kind departure) { departure_ = departure; }

  /// Adds it to `views`, if it is to be seen at this time. False once it has gone for good.
  bool show(const FrameTime& time, std::vector<PlayerView>& views);
  /// Tells the game that it has gone, if the game was told of it.
  void report_departure();

 private:
  struct Keyframe {
    Tick tick;
    FullState state;
  };
  struct Check {
    Tick tick;
    std::uint16_t checksum;
  };

  [[nodiscard]] bool is_extrapolating() const { return timeline_.now() > exact_; }
  [[nodiscard]] Position position() const { return timeline_.pawn().state.character.position; }
  void take_commands(std::span<const Command> commands);
  bool step_exactly();
  bool catch_up(Tick tick);
  void extrapolate_to(Tick tick);
  void advance(Tick tick);
  Point ride_offset(const FrameTime& time);

  PlayerId id_;
  const Environment& environment_;
  std::vector<ClientEvent>& events_;
  ClientStats& stats_;

  TickRing<Input> inputs_;  // As received. The display clock reaches them a little later.
  std::uint16_t aim_ = 0;
  Tick known_through_;
  Tick newest_keyframe_;
  std::vector<Keyframe> keyframes_;
  std::optional<Check> check_;
  bool needs_state_ = false;
  std::optional<ClientEvent::Kind> departure_;

  Timeline timeline_;
  LeapHistory leaps_;
  Tick exact_;  // The last tick that was run with the server's input. Any later ones are extrapolated.
  Position exact_move_;  // How far that tick moved it.
  bool entered_ = false;
  ShapeId ridden_ = ShapeId::none;
  ErrorSmoothing smoothing_;
};

}  // namespace foothold
