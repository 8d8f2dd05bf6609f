#pragma once

#include <memory>
#include <optional>

#include "client/prediction/input_latch.hpp"
#include "foothold/client.hpp"
#include "shared/net/protocol/protocol.hpp"

namespace foothold {

/// What passes between a game's `Client` and the prediction of its character. It outlasts a match, so the
/// last view bridges a resume or a new level.
struct OwnCharacter {
  InputLatch input;
  std::optional<PlayerView> view;
};

/// One of a connection's own players, and its place in the room.
struct OwnSeat {
  bool operator==(const OwnSeat&) const = default;

  PlayerId player;
  Slot slot;
  SeatNumber number;
  std::shared_ptr<OwnCharacter> character;
};

}  // namespace foothold
