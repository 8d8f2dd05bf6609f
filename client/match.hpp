#pragma once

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
/// The clocks, the acknowledgements and the view of the others serve all its own players, of which it may
/// have any number.
class Match {
 public:
  /// `own` is in the order that the server has them. The first is drawn as `shown` until prediction begins,
  /// which bridges a resume, and is the one that `recording` follows, unless that is null.
  Match(Environment environment, const Welcome& welcome, std::span<const Seating> own,
        const std::optional<PlayerView>& shown, std::vector<ClientEvent>& events, ClientStats& stats,
        ClientRecording* recording);
  /// For a room with contact, where it has one own player.
  Match(Environment environment, const Welcome& welcome, const std::optional<PlayerView>& shown,
        std::optional<int> input_delay, RoomOutputs outputs, ClientRecording* recording);
  Match(const Match&) = delete;
  Match& operator=(const Match&) = delete;

  /// False for a malformed message.
  bool receive(Bytes message, Time now, bool with_others);
  /// False if the switches cannot be known any more.
  bool receive(const SwitchChunk& chunk, Time now, bool with_others);
  /// Predicts, draws, and gives `send` the packets that are due. There is an input for each own player.
  /// Unless `ahead`, the own characters are drawn as late as the others.
  void update(Time now, std::span<InputLatch> inputs, bool ahead, FunctionRef<Bytes> send);
  /// Takes back what the game was told of the others, and of ticks that the server never heard of.
  void abandon();

  /// Null without contact. With it there is no `player`, and there are no `others`.
  [[nodiscard]] PredictedRoom* room() const { return room_.get(); }
  /// Of the first own character.
  [[nodiscard]] const std::optional<PlayerView>& view() const {
    return room_ ? room_->view() : player().view();
  }
  [[nodiscard]] LocalPlayer& player(std::size_t index = 0) { return players_[index]; }
  [[nodiscard]] const LocalPlayer& player(std::size_t index = 0) const { return players_[index]; }
  [[nodiscard]] bool is_predicting() const;
  [[nodiscard]] bool is_in(const World& world, Epoch epoch) const {
    return &CompiledWorld::of(world) == &CompiledWorld::of(environment_.world) && epoch == welcome_.epoch;
  }
  [[nodiscard]] const PropTracks& props() const { return props_; }
  [[nodiscard]] const RemotePlayers& others() const { return others_; }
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

  void update_room(Time now, Time elapsed, bool jumped, InputLatch& input, FunctionRef<Bytes> send);
  Bytes write_empty_packet(Time now);
  Bytes write_packet(Time now, double wait);

  Environment environment_;
  Welcome welcome_;
  int tick_rate_;
  ClientStats& stats_;

  Clocks clocks_;
  std::vector<LocalPlayer> players_;
  RemotePlayers others_;
  std::unique_ptr<PredictedRoom> room_;
  PropTracks props_;
  SwitchReceiver switches_;
  bool ahead_ = true;

  Snapshot snapshot_;
  std::optional<EarlySnapshot> early_;
  InputPacket packet_;
  Buffer message_;
  std::optional<Time> last_update_;
  std::optional<Time> last_sent_;
};

}  // namespace foothold
