#pragma once

#include <optional>
#include <vector>

#include "client/drawing.hpp"
#include "foothold/client.hpp"
#include "shared/controller/game/arena.hpp"
#include "shared/protocol/history.hpp"
#include "shared/protocol/snapshot.hpp"

namespace foothold {

/// Another player, replayed from a state and the inputs since, so each tick is the one the server computed.
class RemotePlayer {
 public:
  /// `first` is a keyframe.
  RemotePlayer(const Arena& arena, const Snapshot& snapshot, const Entry& first,
               std::vector<ClientEvent>& events, ClientStats& stats);

  [[nodiscard]] PlayerId id() const { return id_; }
  /// It has lost the thread, and needs a keyframe.
  [[nodiscard]] bool needs_state() const { return needs_state_; }

  /// Takes an entry of inputs, or a keyframe.
  void receive(const Snapshot& snapshot, const Entry& entry);
  /// The server says that the state after this tick has this checksum.
  void expect(Tick tick, std::uint16_t checksum);
  /// Nothing more will come; it goes once all that has come is shown.
  void retire(ClientEvent::Kind farewell) { farewell_ = farewell; }

  /// Adds it to `views`, if it is to be seen at this time. False once it has gone for good.
  bool show(const FrameTime& time, std::vector<PlayerView>& views);
  /// Tells the game that it has gone, if the game was told of it.
  void say_farewell();

 private:
  struct Keyframe {
    Tick tick;
    CharacterState state;
    GameState game;
  };
  struct Check {
    Tick tick;
    std::uint16_t checksum;
  };

  void take_commands(std::span<const Command> commands);
  bool step_exactly();
  bool catch_up(Tick tick);
  void guess_up_to(Tick tick);
  void advance(Tick tick);
  Point ride_offset(const FrameTime& time);

  PlayerId id_;
  Controller controller_;
  std::vector<ClientEvent>& events_;
  ClientStats& stats_;

  History<Input> inputs_;
  std::vector<Command> commands_;  // Those still to be replayed.
  std::uint16_t aim_ = 0;
  Tick known_through_;
  Tick newest_keyframe_;
  std::vector<Keyframe> keyframes_;
  std::optional<Check> check_;
  bool needs_state_ = false;
  std::optional<ClientEvent::Kind> farewell_;

  Pose exact_;
  std::optional<Pose> guess_;  // Ahead of `exact_`, while inputs are missing.
  bool entered_ = false;
  ShapeId ridden_ = ShapeId::none;
  Fade fade_;
};

}  // namespace foothold
