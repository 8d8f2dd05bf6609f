#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "client/contact/room_predictor.hpp"
#include "client/contact/room_scene.hpp"
#include "client/timing/clocks.hpp"
#include "client/timing/input_delay.hpp"
#include "shared/net/protocol/control.hpp"

namespace foothold {

/// A client's side of a room with contact. It takes what the server sends, keeps the prediction in step with
/// the clock, and says what to draw and what to send.
class PredictedRoom {
 public:
  /// One of the connection's own players.
  struct Own {
    OwnSeat seat;
    bool has_appeared = false;
    int inputs_taken = 0;  ///< By the last `update`.
    std::optional<RoomSummary> last_summary{};
  };

  PredictedRoom(const Environment& environment, std::optional<int> input_delay, const RoomOutputs& outputs);

  /// The players that it drives. Those in `party` are no `others`, whether or not it drives them.
  void reseat(std::span<const OwnSeat> seats, const Seating& party);

  // These are false for something malformed.
  bool receive(const Snapshot& snapshot);
  bool receive(const RoomChunk& chunk);

  /// Takes the players' inputs that are due, predicts and draws. `switched` is the earliest tick that was
  /// predicted without a shape's switch. Unless `ahead`, the room is shown at the display clock.
  void update(const Clocks& clocks, std::optional<Tick> switched, Time elapsed, bool ahead);
  /// Fills in the acknowledgement and any request.
  void write_acknowledgement(Tick welcomed, InputPacket& packet) const;
  /// Takes back what the game was told of the others, and of ticks that are not confirmed.
  void abandon();

  [[nodiscard]] std::span<const Own> own() const { return own_; }
  /// Empty until the first keyframe.
  [[nodiscard]] std::optional<RoomPredictor>& predictor() { return predictor_; }
  [[nodiscard]] const std::optional<RoomPredictor>& predictor() const { return predictor_; }
  [[nodiscard]] const std::vector<PlayerView>& others() const { return others_; }
  [[nodiscard]] const RoomScene& scene() const { return scene_; }
  [[nodiscard]] double input_delay() const { return delay_.ticks(); }
  /// The moment that was last drawn, in ticks. Empty before the first.
  [[nodiscard]] std::optional<double> world_time() const { return world_time_; }

 private:
  bool take_whole(Bytes bytes, bool is_keyframe);
  void seat_predictor();
  void draw(double clock, Time elapsed, std::size_t first_event);
  void report_presence(std::size_t first_event);

  const Environment& environment_;
  RoomOutputs outputs_;
  InputDelay delay_;
  std::optional<RoomPredictor> predictor_;
  RoomScene scene_;
  std::vector<Own> own_;
  Seating party_;
  // Those who have left the party may still be in the predicted room, where they must not enter as strangers.
  std::map<PlayerId, Tick> departing_;

  Buffer download_;
  std::uint8_t keyframes_ = 0;  // That have come. It wraps.
  std::vector<std::uint16_t> aims_;

  std::optional<double> world_time_;
  std::vector<PlayerView> others_;
  std::vector<PlayerId> entered_;
};

}  // namespace foothold
