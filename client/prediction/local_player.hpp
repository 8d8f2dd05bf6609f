#pragma once

#include <optional>
#include <utility>

#include "client/prediction/own_seat.hpp"
#include "client/prediction/predictor.hpp"
#include "client/timing/input_pacer.hpp"
#include "shared/net/protocol/snapshot.hpp"

namespace foothold {

/// One of a connection's own players. It takes the server's reports on it, keeps its prediction in step with
/// the clock, and says where to draw it.
class LocalPlayer {
 public:
  /// `recording` may be null.
  LocalPlayer(const Environment& environment, OwnSeat seat, InputPacer pacer,
              std::vector<ClientEvent>& events, ClientStats& stats, ClientRecording* recording)
      : environment_(environment),
        seat_(std::move(seat)),
        pacer_(pacer),
        events_(events),
        stats_(stats),
        recording_(recording) {}

  [[nodiscard]] const OwnSeat& seat() const { return seat_; }
  [[nodiscard]] InputPacer& pacer() { return pacer_; }
  [[nodiscard]] bool is_recorded() const { return recording_ != nullptr; }
  /// Empty until there is both a state to start from and a clock.
  [[nodiscard]] std::optional<Predictor>& predictor() { return predictor_; }
  [[nodiscard]] bool is_predicting() const { return predictor_.has_value(); }
  [[nodiscard]] std::optional<Point> confirmed_position() const;

  /// A snapshot that reports on this player.
  void receive(const Snapshot& snapshot);
  /// Goes back with a clock that has, and starts again from the server's state when that is quicker or
  /// needed.
  void follow_clock(Tick present);
  /// Cancels the events of ticks that the server never heard of.
  void abandon(std::int64_t round_trip_ticks);

  // These need it to be predicting.

  /// Predicts up to `present`, and reconciles. `switched` is the earliest tick that was predicted without a
  /// shape's switch. After the clock has `jumped`, the character glides on from where it was drawn.
  void predict(Tick present, std::optional<Tick> switched, bool jumped, Time elapsed);
  /// At the prediction `clock`; or at `late_clock`, without prediction, if given and the history reaches it.
  void draw(double clock, std::optional<double> late_clock);
  /// The first tick that the last `predict` ran for the first time, or would have.
  [[nodiscard]] Tick first_new_tick() const { return first_new_tick_; }
  /// Fills in the inputs that the server may still need.
  void write_inputs(int grace_ticks, InputPacket& packet) const;

 private:
  const Environment& environment_;
  OwnSeat seat_;
  InputPacer pacer_;
  std::vector<ClientEvent>& events_;
  ClientStats& stats_;
  ClientRecording* recording_;

  std::optional<Predictor> predictor_;
  std::optional<AuthoritativeState> authoritative_;  // It waits until the prediction has reached the present.
  std::optional<OwnState> last_report_;
  Tick final_tick_;  // The newest that the server has run for this character.
  Tick first_new_tick_;
  Tick sent_through_;  // By the predictors before this one.
};

}  // namespace foothold
