#include "server/replication/prop_table.hpp"

#include <algorithm>
#include <cmath>

namespace foothold {
namespace {

PropPose pose_of(const Prop& prop) {
  const auto steps = [](double metres) {
    return static_cast<std::int32_t>(std::lround(metres * kPropStepsPerMetre));
  };
  const long angle = std::lround(std::fmod(prop.angle, 360) / 360 * kPropStepsPerTurn);
  return {{steps(prop.position.x), steps(prop.position.y)},
          static_cast<int>((angle + kPropStepsPerTurn) % kPropStepsPerTurn)};
}

}  // namespace

const Prop* PropTable::find(PropId id) const {
  const auto found = rows_by_id_.find(id);
  return found == rows_by_id_.end() ? nullptr : &rows_[found->second].prop;
}

std::optional<PropId> PropTable::add(Prop prop, Tick now) {
  if (rows_by_id_.size() == kMaxProps) return std::nullopt;
  do {
    prop.id = static_cast<PropId>(++last_id_);
  } while (prop.id == PropId::none || rows_by_id_.contains(prop.id));

  auto row =
      std::find_if(rows_.begin(), rows_.end(), [](const Row& each) { return each.prop.id == PropId::none; });
  if (row == rows_.end()) row = rows_.emplace(row);
  *row = {prop, pose_of(prop), now, now, now};
  rows_by_id_[prop.id] = row - rows_.begin();
  return prop.id;
}

bool PropTable::set(const Prop& prop, Tick now) {
  const auto found = rows_by_id_.find(prop.id);
  if (found == rows_by_id_.end()) return false;
  Row& row = rows_[found->second];
  if (prop.data != row.prop.data) row.data_changed = now;
  if (const PropPose pose = pose_of(prop); pose != row.pose) {
    if (row.moved < now - 1) row.rested = now - 1;
    row.moved = now;
    row.pose = pose;
  }
  row.prop = prop;
  return true;
}

bool PropTable::remove(PropId id, Tick now) {
  const auto found = rows_by_id_.extract(id);
  if (!found) return false;
  rows_[found.mapped()].prop.id = PropId::none;
  rows_[found.mapped()].moved = now;
  return true;
}

void PropTable::clear() {
  rows_.clear();
  rows_by_id_.clear();
}

}  // namespace foothold
