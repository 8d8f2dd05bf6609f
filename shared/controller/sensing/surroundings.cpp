#include "shared/controller/sensing/surroundings.hpp"

namespace foothold {

void Surroundings::focus(const Box& reach) {
  cache.cover(world, reach);
  count_ = 0;
  roles_in_focus_ = {};
  cache.for_each(world, reach, [&](const Piece& piece) {
    const Piece placed = piece.moved(world.offset_before(piece, now));
    if (!placed.box.touches(reach)) return;
    if (count_ < kCapacity) near_[count_] = placed;
    ++count_;
    roles_in_focus_ = roles_in_focus_ | piece.role;
  });
  focus_ = count_ <= kCapacity ? reach : kNowhere;
}

void Surroundings::for_each_out_of_focus(Role roles, const Box& box, FunctionRef<const Piece&> visit) const {
  cache.for_each(world, box, [&](const Piece& piece) {
    if (!is_any(piece.role, roles)) return;
    const Piece placed = piece.moved(world.offset_before(piece, now));
    if (placed.box.touches(box)) visit(placed);
  });
}

}  // namespace foothold
