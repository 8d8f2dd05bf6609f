#pragma once

#include <list>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "client/contact/predicted_room.hpp"
#include "client/prediction/local_player.hpp"
#include "client/remote/prop_tracks.hpp"
#include "client/remote/remote_players.hpp"
#include "client/switch_receiver.hpp"
#include "client/timing/clocks.hpp"
#include "shared/net/protocol/control.hpp"
#include "shared/simulation/world/compiled_world.hpp"
#include "shared/support/function_ref.hpp"

namespace foothold {

/// One connection's stay in one level. Snapshots and the time go in; input packets and what to draw come out.
/// The clocks, the acknowledgements and the view of the others serve all its own players, who may come and
/// go. With none it is a spectator's, and shows everything at the display clock.
class Match {
 public:
  /// `recording` may be null. `input_delay` is for a room with contact.
  Match(Environment environment, const Welcome& welcome, std::optional<int> input_delay, RoomOutputs outputs,
        ClientRecording* recording);
  Match(const Match&) = delete;
  Match& operator=(const Match&) = delete;

  /// `seats` are those of `party` that it still drives. Call it before anything else.
  void reseat(std::span<const OwnSeat> seats, const Seating& party);
  /// False for a malformed message.
  bool receive(Bytes message, Time now);
  /// False if the switches cannot be known any more.
  bool receive(const SwitchChunk& chunk, Time now);
  /// Predicts, draws, and gives `send` the packets that are due. Unless `ahead`, the own characters are drawn
  /// as late as the others. `focus` counts while there are none.
  void update(Time now, bool ahead, const Focus& focus, FunctionRef<Bytes> send);
  /// Takes back what the game was told of the others, and of ticks that the server never heard of.
  void abandon();

  /// Null without contact. With it there is no `player`.
  [[nodiscard]] PredictedRoom* room() const { return room_.get(); }
  /// Null unless it drives that one.
  [[nodiscard]] LocalPlayer* player(PlayerId id);
  [[nodiscard]] bool is_predicting(PlayerId id) const;
  /// Whether there is anything to draw yet.
  [[nodiscard]] bool is_showing() const { return is_showing_; }
  [[nodiscard]] bool is_in(const World& world, Epoch epoch) const {
    return &CompiledWorld::of(world) == &CompiledWorld::of(environment_.world) && epoch == welcome_.epoch;
  }
  [[nodiscard]] const PropTracks& props() const { return props_; }
  /// Without the connection's own.
  [[nodiscard]] const std::vector<PlayerView>& others() const {
    return room_ ? room_->others() : others_.views();
  }
  [[nodiscard]] const Clocks& clocks() const { return clocks_; }
  /// The own characters are drawn between their last two ticks, and the platforms with them.
  [[nodiscard]] double world_time() const {
    if (room_) return room_->world_time().value_or(static_cast<double>(welcome_.tick.count));
    if (!clocks_.running()) return static_cast<double>(welcome_.tick.count);
    return ahead_ ? clocks_.prediction() - 1 : clocks_.display();
  }

 private:
  /// A snapshot that has come before a batch of switches that it needs.
  struct EarlySnapshot {
    Buffer message;
    std::uint32_t batches;
    Time arrival;
  };

  struct Frame {
    Time now;
    Time elapsed;
    bool jumped;        // The prediction clock has.
    double last_shown;  // The display clock of the frame before.
  };

  void update_characters(const Frame& frame, FunctionRef<Bytes> send);
  void update_room(const Frame& frame, FunctionRef<Bytes> send);
  [[nodiscard]] double wait_of(Tick input, const Frame& frame) const;
  void send_empty_packet(Time now, FunctionRef<Bytes> send);
  Bytes write_packet(Time now, double wait);

  Environment environment_;
  Welcome welcome_;
  int tick_rate_;
  RoomOutputs outputs_;
  ClientRecording* recording_;

  SnapshotSchedule schedule_;
  Clocks clocks_;
  LossEstimate loss_;
  std::uint8_t seating_version_ = 0;
  std::list<LocalPlayer> players_;
  RemotePlayers others_;
  std::unique_ptr<PredictedRoom> room_;
  PropTracks props_;
  SwitchReceiver switches_;
  bool ahead_ = true;
  bool is_showing_ = false;

  Snapshot snapshot_;
  std::optional<EarlySnapshot> early_;
  InputPacket packet_;
  Buffer message_;
  std::optional<Time> last_update_;
  std::optional<Time> last_empty_packet_;
};

}  // namespace foothold
