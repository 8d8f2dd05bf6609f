// The part of a snapshot that only a room with a game has, and that differs from client to client.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "foothold/game_state.hpp"
#include "foothold/prop.hpp"
#include "shared/net/wire/bits.hpp"

namespace foothold {

struct ShapeSwitch {
  ShapeId shape{};
  Tick from{};
  bool on = false;
};

inline constexpr int kPropStepsPerMetre = 256;
inline constexpr int kPropStepsPerTurn = 1'024;
/// Ages are cut to this many ticks.
inline constexpr int kMaxPropAge = 255;

struct PropPose {
  Vector<std::int32_t> place;
  int angle = 0;

  friend bool operator==(const PropPose&, const PropPose&) = default;
};

struct PropEntry {
  std::uint16_t slot = 0;
  bool gone = false;  ///< Out of the room, or of the view. Only `age` is set.
  int age = 0;        ///< How many ticks before the snapshot it came to this pose, or went.
  PropPose pose{};
  PropId id = PropId::none;  ///< Until the client is known to have it.
  /// It rested until this many ticks before that, as the client last knew it.
  std::optional<int> moving_for{};
  std::optional<PropData> data{};
};

struct GameDelta {
  GameState own;  ///< It goes with the snapshot's own state.
  std::vector<ShapeSwitch> switches;
  std::vector<PropEntry> props;
  std::uint32_t batches =
      0;  ///< How many batches of switches the client must have before it takes the snapshot.
};

/// No bytes give an empty delta. False when they are malformed, or name a shape that is not under `shapes`.
bool decode(Bytes bytes, Tick tick, std::size_t shapes, GameDelta& delta);

/// Takes switches, and then props, for as long as they fit. Reuse one: it never allocates.
class GameDeltaWriter {
 public:
  /// `own` may be null. Props are placed relative to `origin`.
  void start(Tick tick, const GameState* own, Vector<std::int32_t> origin);
  /// At most once, before anything is added.
  void require_batches(std::uint32_t batches);
  /// False, with nothing added, if the whole would then be over `max_bytes`.
  bool add(const ShapeSwitch& change, std::size_t max_bytes);
  bool add(const PropEntry& prop, std::size_t max_bytes);
  /// Empty when nothing was added.
  Bytes finish();

 private:
  bool take(const BitWriter& entry, std::size_t max_bytes);

  BitWriter bits_;
  Tick tick_;
  Vector<std::int32_t> origin_;
  ShapeSwitch last_switch_;
  bool has_props_ = false;
  bool has_content_ = false;
};

}  // namespace foothold
