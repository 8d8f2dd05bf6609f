#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <vector>

#include "server/room/prop_table.hpp"
#include "server/room/rules.hpp"
#include "server/room/switch_log.hpp"
#include "shared/protocol/history.hpp"
#include "shared/protocol/input_packet.hpp"

namespace foothold {

/// What one client knows of its room's switches and props. Each is repeated until it is acknowledged.
class GameFeed {
 public:
  GameFeed(const RoomRules& rules, const SwitchLog& switches, const PropTable& props);

  void acknowledge(const Acks& acks);

  /// Begins this tick's news with the switches that fit. False if one that is already in force does not:
  /// the client could then not replay anyone.
  bool write_switches(Tick now, const GameState* own, Position eye, std::size_t max_bytes,
                      GameNewsWriter& writer);
  /// Ends it with the most urgent props that fit.
  void write_props(Tick now, Position eye, std::size_t max_bytes, GameNewsWriter& writer);

 private:
  enum class Phase : std::uint8_t { unseen, entering, shown, leaving };

  struct Watch {
    PropId id = PropId::none;
    Phase phase = Phase::unseen;
    Tick since{};  // Snapshots before this one spoke of an earlier phase.
    Tick known{};  // Shown: the newest snapshot with it that the client has had.
    Tick last_sent{};
  };

  struct Sent {
    std::bitset<kMaxProps> props;
    std::uint64_t switches = 0;  // The number of the last.
  };

  struct Claim {
    double urgency;
    std::uint16_t slot;
  };

  void take_acknowledgement(Tick tick, const Sent& sent);
  bool review(Watch& watch, const PropTable::Row& row, Position eye, Tick now) const;
  [[nodiscard]] PropEntry entry_for(std::uint16_t slot, Tick now) const;

  const RoomRules& rules_;
  const SwitchLog& switches_;
  const PropTable& props_;
  std::optional<Tick> acknowledged_;
  std::uint64_t switches_known_ = 0;
  std::vector<Watch> watches_;
  std::vector<Claim> claims_;
  History<Sent> sent_;
};

}  // namespace foothold
