#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/recording/contact_recording.hpp"
#include "foothold/client.hpp"
#include "shared/net/protocol/control.hpp"
#include "shared/replay/block_writer.hpp"
#include "shared/simulation/timeline/timeline.hpp"

namespace foothold {

/// Writes down one own character at a time as it was predicted, and all that was known at each correction.
class ClientRecording {
 public:
  ClientRecording(Recorder& recorder, const Welcome& welcome, const Abilities& abilities,
                  const ClientStats& stats);

  [[nodiscard]] const std::string& room() const { return room_; }

  void named(PlayerId player, const std::string& name, Tick tick);
  void level_began(const Environment& environment, const Welcome& welcome);
  /// For a switch that was not known before.
  void switched(const ShapeSwitch& change);
  /// Null without contact. With it, this takes the place of all that follows, until the next level.
  [[nodiscard]] ContactRecording* contact() { return contact_ ? &*contact_ : nullptr; }

  // Before and after each tick's first prediction.
  void predicting(PlayerId player, const Timeline& timeline);
  void predicted(const Timeline& timeline);

  /// The ticks that are about to be corrected: from `base`, or else the oldest that there is, to `last`.
  static replay::Correction begin_correction(const Timeline& timeline, Tick base, Tick last);
  /// Stores one. By now `timeline` has the inputs that the server applied, as far as they are known.
  void add(replay::Correction correction, const Timeline& timeline);
  /// The same for one that an authoritative state caused.
  void corrected(replay::Correction correction, const Timeline& timeline, std::span<const Command> commands,
                 bool was_overridden);

 private:
  replay::BlockWriter writer_;
  const ClientStats& stats_;
  std::string room_;
  PlayerId player_{};
  std::optional<Environment> environment_;
  std::optional<ContactRecording> contact_;
  std::size_t switches_ = 0;  // In this level.
  std::size_t names_ = 0;
  bool has_track_ = false;
  Tick next_;
  std::uint64_t hash_ = 0;  // After the tick before `next_`.
  bool state_due_ = false;
  int unflushed_ticks_ = 0;
  std::uint64_t lost_inputs_ = 0;
};

}  // namespace foothold
