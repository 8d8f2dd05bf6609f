#pragma once

#include <map>
#include <optional>
#include <vector>

#include "shared/net/protocol/game_delta.hpp"

namespace foothold {

/// A room's props, and when each last changed as a client would notice.
class PropTable {
 public:
  struct Row {
    Prop prop;  ///< Its id is `none` in a free row.
    PropPose pose;
    Tick moved;   ///< Or was added, or removed.
    Tick rested;  ///< The last tick before its latest run of moves.
    Tick data_changed;
  };

  [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
  /// Null when there is none.
  [[nodiscard]] const Prop* find(PropId id) const;

  /// Empty when it is full. The position is within the world's rim, here and in `set`.
  std::optional<PropId> add(Prop prop, Tick now);
  bool set(const Prop& prop, Tick now);
  bool remove(PropId id, Tick now);
  /// No id is used again.
  void clear();

 private:
  std::vector<Row> rows_;
  std::map<PropId, std::size_t> rows_by_id_;
  std::uint32_t last_id_ = 0;
};

}  // namespace foothold
