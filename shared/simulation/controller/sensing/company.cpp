#include "shared/simulation/controller/sensing/company.hpp"

#include <algorithm>

#include "shared/simulation/math/fixed.hpp"

namespace foothold {

void Company::for_each(const Box& box, FunctionRef<const Piece&> visit) const {
  bodies_.around(box).for_each([&](std::size_t other) {
    if (!bodies_[other].end.touches(box) || !meets(other)) return;
    Piece piece = world_.piece(world_.body_piece(other));
    piece.box = bodies_[other].end;
    piece.role = bodies_.block(other, self_) ? Role::body : Role::head;
    visit(piece);
  });
}

Position Company::travel(PieceId id) const {
  const std::size_t other = world_.body_of(id);
  const bool moves = limits_ != nullptr && other < kMaxBodies && bodies_.all().has(other) && meets(other);
  return moves ? bodies_[other].travel() : Position{};
}

Lift Company::lift(const Box& body, Length least) const {
  Lift lift{least};
  if (limits_ == nullptr) return lift;
  const Box reach = body.swept({{}, least});
  bodies_.around(reach).for_each([&](std::size_t other) {
    const Box& end = bodies_[other].end;
    const Length height = end.max.y - body.min.y;
    if (height > lift.height && end.overlaps_along<Axis::x>(body) && bodies_[other].swept().touches(reach) &&
        meets(other))
      lift = {height, world_.body_piece(other)};
  });
  return lift;
}

bool Company::is_propped(const Box& body, int direction, Length reach) const {
  bool propped = false;
  bodies_.around(body.swept({reach * direction, {}})).for_each([&](std::size_t other) {
    const Box& box = limits_ != nullptr ? bodies_[other].start : bodies_[other].end;
    const Length gap = direction > 0 ? box.min.x - body.max.x : body.min.x - box.max.x;
    propped = propped || (gap >= Length{} && gap < reach && box.overlaps_along<Axis::y>(body) &&
                          bodies_[other].grounded && bodies_.block(other, self_));
  });
  return propped;
}

Length Company::room_across(const Box& body, int direction, Length distance) const {
  if (limits_ == nullptr) return distance;
  const std::optional<Length>& limit = direction > 0 ? limits_->most : limits_->least;
  return limit ? std::min(distance, (*limit - (body.min.x - bodies_[self_].start.min.x)) * direction)
               : distance;
}

Length Company::room_above(const Box& body, Length distance) const {
  return has_roof() ? std::min(distance, *limits_->roof - body.max.y) : distance;
}

Length Company::allowed(const Box& body, Length move) const {
  return std::max(room_across(body, sign(move), abs(move)), Length{}) * sign(move);
}

}  // namespace foothold
