#pragma once

#include <cstdint>
#include <vector>

#include "server/players/roster.hpp"
#include "shared/net/protocol/control.hpp"

namespace foothold {

/// What a room's clients have been told of who is in each slot. They are all told the same, reliably.
class RosterReplicator {
 public:
  /// The messages that a newcomer needs before the next changes.
  [[nodiscard]] std::vector<Buffer> whole() const;
  /// Those for what has changed since the last call.
  std::vector<Buffer> changes(const Roster& roster);

 private:
  std::vector<RosterChanges::Entry> told_;  // By slot.
  std::uint64_t version_ = 0;
};

}  // namespace foothold
