#pragma once

#include <optional>
#include <vector>

#include "client/own/predictor.hpp"
#include "shared/protocol/control.hpp"
#include "shared/replay/journal.hpp"

namespace foothold {

/// Writes down the own character as it was predicted, and all that was known at each correction.
class ClientRecording {
 public:
  using Steps = std::vector<replay::Step>;

  ClientRecording(Recorder& recorder, const Welcome& welcome, const Abilities& abilities,
                  const ClientStats& stats);

  void level_began(const Arena& arena, const Welcome& welcome);
  /// Of a switch that is news.
  void told(const ShapeSwitch& change);

  // Around each tick's first prediction.
  void predicting(const Pose& pose);
  void predicted(Input input, const Pose& pose);

  /// `applied` has the inputs that the server applied, as far as they are known.
  void corrected(Steps predicted, const Steps& applied, const Verdict& verdict, bool complete);
  /// The ticks up to `last` were predicted without a switch, which made a difference.
  void rethought(Steps predicted, Tick last);

 private:
  void add(replay::Correction correction, const Steps& applied);

  replay::Journal journal_;
  const ClientStats& stats_;
  PlayerId player_;
  bool has_game_;
  std::optional<Controller> controller_;
  std::optional<ShapeSwitch> last_switch_;
  bool has_track_ = false;
  Tick next_;
  std::uint64_t hash_ = 0;  // After the tick before `next_`.
  bool state_due_ = false;
  int unflushed_ticks_ = 0;
  std::uint64_t lost_inputs_ = 0;
};

}  // namespace foothold
