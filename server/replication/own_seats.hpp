#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>

#include "server/players/party.hpp"
#include "server/players/roster.hpp"

namespace foothold {

/// The characters that one connection drives, and which of them each of its snapshots reports on.
class OwnSeats {
 public:
  struct Seat {
    Player* player = nullptr;
    SeatNumber number = 0;
    Slot slot = 0;
    std::optional<std::uint16_t> sequence{};  ///< Of the newest packet that spoke for it.
  };

  /// Takes the party's seats as they are from the tick `now`.
  void assign(const Party& party, const Roster& roster, Tick now, int history);

  [[nodiscard]] std::span<Seat> all() { return {several_ ? several_->seats.data() : &only_, count_}; }
  [[nodiscard]] std::span<const Seat> all() const {
    return {several_ ? several_->seats.data() : &only_, count_};
  }
  [[nodiscard]] SlotSet slots() const;
  [[nodiscard]] Seat* find(SeatNumber number) {
    for (Seat& seat : all()) {
      if (seat.number == number) return &seat;
    }
    return nullptr;
  }

  /// The one to report on after the tick `now`. Regular snapshots take them in turn, and any other takes one
  /// whose correction is due. Null if there is none.
  const Seat* choose(Tick now, bool is_regular) {
    if (several_) return choose_among_several(now, is_regular);
    return count_ == 1 && (is_regular || only_.player->inputs.is_correction_due()) ? &only_ : nullptr;
  }
  /// The one that the snapshot of a recent tick reported on. Null if the seats have changed since.
  [[nodiscard]] const Seat* reported_at(Tick tick) const;

 private:
  struct Several {
    std::array<Seat, kMaxLocalPlayers> seats;
    TickRing<std::size_t> reported;
    std::size_t turn = 0;
  };

  const Seat* choose_among_several(Tick now, bool is_regular);

  // Most connections have one, which is kept here so that a packet need not wait for more memory.
  Seat only_;
  std::size_t count_ = 0;
  std::unique_ptr<Several> several_;
  Tick since_;
};

}  // namespace foothold
