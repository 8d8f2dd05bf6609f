#include "shared/simulation/controller/sensing/company.hpp"

#include <algorithm>

#include "shared/simulation/math/fixed.hpp"

namespace foothold {

Company::Company(const CompiledWorld& world, const Bodies& bodies, std::size_t self, const Limits& limits)
    : world_(world),
      bodies_(bodies),
      self_(self),
      limits_(&limits),
      window_(bodies[self].start.grown(kMetre * 3 / 8)) {
  const Position outside = window_.min - Position{kUnit, kUnit};
  met_ = {outside, outside};
  // Those under it began no higher than a step above its feet.
  const Box below{window_.min, {window_.max.x, bodies[self].start.min.y + bodies[self].step_height}};
  bodies.around(below).for_each([&](std::size_t other) {
    if (!meets(other)) return;
    const Box way = bodies[other].swept();
    if (!way.touches(window_)) return;
    met_ = in_window_.any() ? met_.joined(way) : way;
    in_window_.add(other);
  });
}

/// Every body that it meets whose way touches `box`, and some others that it meets.
template <class Visit>
void Company::for_each_met(const Box& box, Visit visit) const {
  if (window_.contains(box)) return in_window_.for_each(visit);
  bodies_.around(box).for_each([&](std::size_t other) {
    if (meets(other)) visit(other);
  });
}

void Company::visit_met(const Box& box, FunctionRef<const Piece&> visit) const {
  const Box wanted = seen(box);
  for_each_met(wanted, [&](std::size_t other) {
    if (!bodies_[other].end.touches(wanted)) return;
    Piece piece = world_.piece(world_.body_piece(other));
    piece.box = seen(bodies_[other].end);
    piece.role = bodies_.block(other, self_) ? Role::body : Role::head;
    visit(piece);
  });
}

Position Company::travel(PieceId id) const {
  const std::size_t other = world_.body_of(id);
  const bool moves = limits_ != nullptr && other < kMaxBodies && bodies_.all().has(other) && meets(other);
  return moves ? bodies_[other].travel() : Position{};
}

Lift Company::highest_head(const Box& body, Length least) const {
  Lift lift{least};
  const Box reach = body.swept({{}, least});
  for_each_met(reach, [&](std::size_t other) {
    const Box& end = bodies_[other].end;
    const Length height = end.max.y - body.min.y;
    if (height > lift.height && end.overlaps_along<Axis::x>(body) && bodies_[other].swept().touches(reach))
      lift = {height, world_.body_piece(other)};
  });
  return lift;
}

bool Company::is_propped(const Box& body, int direction, Length reach) const {
  bool propped = false;
  bodies_.around(seen(body).swept({reach * direction, {}})).for_each([&](std::size_t other) {
    const Box box = limits_ != nullptr ? bodies_[other].start : seen(bodies_[other].end);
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
